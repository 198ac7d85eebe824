"""The options of `check`, with the real compilers."""
import csv
import io
import json
import shutil

from harness import ROOT, SOLUTIONS, check, output, run

RIGHT = ROOT / "examples/solutions/two-piles/10835.c"
TIES = SOLUTIONS / "two-piles/WA/ties-score.c"


def test_the_readmes_transcript_is_real():
    for readme, flag in (("README.md", ""), ("README.ko.md", " --lang ko")):
        command = f"check 10835 examples/wrong.py{flag}"
        result = run(*command.split(), cwd=ROOT)
        transcript = f"{command}\n{result.stdout}```"
        assert transcript in (ROOT / readme).read_text()


def test_the_result_does_not_depend_on_jobs():
    slip = SOLUTIONS / "two-piles/WA/slip-ties-late.c"
    assert check("10835", slip, "--jobs", 1) == check("10835", slip, "--jobs", 5)


def test_a_class_does_not_depend_on_jobs():
    files = [RIGHT, TIES, SOLUTIONS / "two-piles/TLE/slip-loops.c",
             SOLUTIONS / "two-piles/CE/slip-line-2.c", SOLUTIONS / "two-piles/RE/slip-null.c"]
    alone, together = (run("check", "10835", *files, "--json", "--no-sandbox", "--cases", 20,
                           "--time-limit", 0.3, "--jobs", jobs) for jobs in (1, 4))
    assert (alone.returncode, alone.stdout) == (together.returncode, together.stdout)
    assert [json.loads(line)["verdict"] for line in alone.stdout.splitlines()] == [
        "AC", "WA", "TLE", "CE", "RE"]


def test_a_large_counterexample_goes_to_a_file(tmp_path):
    source = tmp_path / "small.c"
    source.write_text(RIGHT.read_text().replace("to_come[0][0]", "to_come[0][0] + (n > 300)"))
    result = run("check", "10835", source, cwd=tmp_path)
    saved = "cardgame-counterexamples/small.c.in"
    assert saved in result.stdout and len(result.stdout) < 3000
    assert output("solve", "10835", tmp_path / saved) == (
        (tmp_path / saved).with_suffix(".out").read_text())


def test_save_never_overwrites_and_tests_reads_it_back(tmp_path):
    (tmp_path / "ties-score.c.in").write_text("1\n1234\n1234\n")
    check("10835", TIES, "--save", tmp_path)
    assert (tmp_path / "ties-score.c.in").read_text() == "1\n1234\n1234\n"
    assert (tmp_path / "ties-score.c-2.in").read_text() == "1\n1\n1\n"
    assert check("10835", RIGHT, "--cases", 1, "--tests", tmp_path)["cases"] == 3


def test_command_runs_any_language(tmp_path):
    script = tmp_path / "it's 영.sh"
    script.write_text("echo 0\n")
    report = check("10835", script, "--command", "sh {}")
    assert report["counterexample"]["deal"] == {"left": [2], "right": [1]}
    assert run("check", "10835", script).returncode == 2
    assert run("check", "10835", script, "--command", "no-such-tool {}").returncode == 3


def test_style_overrides_the_choice():
    helper = SOLUTIONS / "two-piles/AC/helper-called-solution.py"
    assert check("10835", helper, "--style", "function")["verdict"] == "RE"
    assert check("10835", RIGHT, "--style", "function")["verdict"] == "CE"


def test_a_class_shows_each_files_style():
    both = SOLUTIONS / "two-piles/WA/slip-bug-in-main.cpp"
    table = run("check", "42896", both, RIGHT, "--no-sandbox", "--cases", 3).stdout.splitlines()
    assert [row.split()[1:3] for row in table[1:3]] == [["AC", "function"], ["AC", "program"]]


def test_each_game_has_its_judges_time_limit():
    assert "of 1 s" in output("check", "10835", RIGHT, "--cases", 1)
    for name in ("258707.c", "258707.py"):
        assert "of 10 s" in output("check", "258707", ROOT / "examples/solutions/n-plus-one" / name,
                                   "--cases", 1)


def test_a_missing_toolchain_names_its_package(tmp_path):
    result = run("check", "10835", SOLUTIONS / "two-piles/AC/10835.java",
                 env={"PATH": str(tmp_path)})
    assert (result.returncode, "default-jdk" in result.stderr) == (3, True)


def test_a_class_of_files(tmp_path):
    shutil.copy(RIGHT, tmp_path / "=1+1.c")
    shutil.copy(SOLUTIONS / "two-piles/WA/marker-leaks.c", tmp_path / '가, "나".c')
    (tmp_path / "broken.c").write_bytes(bytes(range(256)))
    (tmp_path / "notes.txt").write_text("not a solution")
    files = ["=1+1.c", "broken.c", "missing.c", '가, "나".c']

    result = run("check", "10835", *files, "--csv", "--no-sandbox", cwd=tmp_path)
    assert result.returncode == 2 and result.stdout.startswith("\ufeff")
    rows = list(csv.DictReader(io.StringIO(result.stdout[1:])))
    assert [(row["solution"], row["verdict"], row["actual"]) for row in rows] == [
        ("'=1+1.c", "AC", ""), ("broken.c", "CE", ""), ("missing.c", "", ""),
        ('가, "나".c', "WA", "'-1")]

    result = run("check", "10835", tmp_path, "--no-sandbox")
    assert result.returncode == 1 and "1 of 3 passed" in result.stdout
    assert "notes.txt" in result.stderr

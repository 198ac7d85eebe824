"""`check` on a problem's folder, with real programs."""
import json
import os
import shutil
import signal
import subprocess

import pytest
from folders import EXAMPLES, cache, words_of, write  # noqa: F401 (a fixture)
from harness import CARDGAME, SCALE, check, environment, has_hangul, output, run
from school import rows_of

RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
NO_NEGATIVES = "input()\nprint(sum(max(0, int(x)) for x in input().split()))\n"
GENERATOR = """import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 6)
print(n)
print(*[random.randint(-50, 50) for _ in range(n)])
"""
VALIDATOR = r"""#include <stdio.h>
int main(void) {
  long long n, x;
  if (scanf("%lld", &n) != 1 || n < 1 || n > 5000 || getchar() != '\n') return puts("bad n");
  while (n--)
    if (scanf("%lld", &x) != 1 || x < -1e9 || x > 1e9 || getchar() != (n ? ' ' : '\n')) return 1;
  return getchar() != EOF;
}
"""
SAMPLE = {"sample.in": "3\n1 2 3\n", "sample.out": "6\n"}
PLAIN = {**SAMPLE, "correct.py": RIGHT, "generator.py": GENERATOR}
FEW = "--cases", 6


@pytest.fixture
def call(tmp_path):
    """The operands for a folder of those files, and a solution."""
    def operands(files, source=RIGHT, name="a.py"):
        return write(tmp_path / "sum", files), write(tmp_path, {name: source}) / name
    return operands


@pytest.mark.parametrize("solution, verdict, mistakes, line, shown", [
    ("best-stretch/correct.py", "AC", [], None, ""),
    ("best-stretch/rejected_empty_stretch.py", "WA", [], None, "1\n-1\n"),
    ("best-stretch/rejected_overflow.cpp", "WA", ["signed-overflow"], 10, ""),
    ("two-coins/rejected_same_coin.js", "WA", [], None, "2 2\n"),
    ("ponds/submissions/wrong_answer/Diagonals.java", "WA", [], None, "2 2\n.~\n~.\n"),
])
def test_the_examples(solution, verdict, mistakes, line, shown):
    report = check(EXAMPLES / solution.split("/")[0], EXAMPLES / solution, "--cases", 30)
    assert (report["verdict"], report["mistakes"], report["line"]) == (verdict, mistakes, line)
    assert (report["counterexample"] or {"input": ""})["input"].startswith(shown)


def test_growing_finds_what_small_inputs_miss_and_shrinking_finds_its_edge(call):
    files = {**PLAIN, "validator.c": VALIDATOR}
    short = ("#include <stdio.h>\nint main() { long long n, x, s = 0; scanf(\"%lld\", &n);\n"
             "for (int i = 0; i < n && i < 40; i++) scanf(\"%lld\", &x), s += x;\n"
             "printf(\"%lld\", s); }")
    report = check(*call(files, short, "a.c"), *FEW)
    assert report["counterexample"]["input"].startswith("41\n")
    assert "grown" in report["counterexample"]["origin"]
    recursive = ("input()\nall = [*map(int, input().split())]\n"
                 "def f(i): return all[i] + f(i + 1) if i < len(all) else 0\nprint(f(0))\n")
    report = check(*call(files, recursive), *FEW)
    assert (report["verdict"], report["mistakes"], report["line"]) == ("RE", ["deep-recursion"], 3)


def test_without_a_validator_no_input_is_edited_and_the_report_says_so(call):
    operands = call(PLAIN, NO_NEGATIVES)
    failure = check(*operands, *FEW)["counterexample"]
    seed = failure["origin"].removeprefix("generator.py, seed ")
    assert failure["input"] == output(operands[0] / "generator.py", seed, program="python3")
    assert int(failure["expected"]) < int(failure["actual"])
    words = words_of(*operands, *FEW, "--reveal", "fix")
    assert "There is no validator" in words and f"Your output: {failure['actual'].strip()}" in words
    assert "deal" not in words.replace("--deal", "")
    assert has_hangul(words_of(*operands, *FEW, "--lang", "ko").partition("generator.py")[2])


def test_a_failed_sample_needs_no_generator(call):
    prompting = "print('n?', end=' ')\n" + RIGHT
    report = check(*call({**PLAIN, "generator.py": "raise SystemExit(1)"}, prompting))
    assert (report["verdict"], report["mistakes"], report["score"]) == ("WA", ["debug-output"], 0)


def test_extra_output_hides_no_wrong_answer(call):
    report = check(*call(PLAIN, "print('start')\n" + NO_NEGATIVES + "print('done')\n"), *FEW)
    assert (report["mistakes"], report["line"]) == (["debug-output"], 1)
    assert report["mended"]["verdict"] == "WA" and report["mended"]["examples_passed"] == 1


def test_a_debug_list_is_not_taken_for_the_answer(call):
    files = {"1.in": "3 1 2\n", "1.out": "1 2 3\n", "2.in": "5 4\n", "2.out": "4 5\n"}
    report = check(*call(files, "a = input().split()\nprint(*a)\nprint('sorted:', *sorted(a))\n"))
    assert report["mistakes"] == ["debug-output"]
    assert report["line"] is None and "mended" not in report


def test_files_as_windows_saves_them(call):
    files = {"sample.in": "\ufeff3 \r\n1 2 3 \r\n\r\n".encode(), "sample.out": "6".encode("utf-16"),
             "correct.py.txt": ("# 합\r\n" + RIGHT).encode("cp949"), "validator.c": VALIDATOR}
    strict = RIGHT.replace("split()", "split(' ')")
    assert check(*call(files, strict))["verdict"] == "AC"


def test_a_long_output_is_compared_whole_and_costs_no_memory(call):
    lines = "".join(f"{number}\n" for number in range(150_000 * SCALE))
    copier = ("#include <stdio.h>\nint main() { for (int n; scanf(\"%d\", &n) > 0;)"
              " printf(\"%d\\n\", n + (n == WRONG)); }")
    files = {"1.in": lines, "1.out": lines, "metadata.yaml": "memoryLimitMb: 16\ntimeLimitMs: 9000"}
    assert check(*call(files, copier.replace("WRONG", "-1"), "a.c"))["verdict"] == "AC"
    wrong = 70_000 * SCALE
    words = words_of(*call(files, copier.replace("WRONG", str(wrong)), "a.c"))
    assert f"line {wrong + 1}, word 1: expected `{wrong}`, but got `{wrong + 1}`" in words


CHECKED = {**SAMPLE, "correct.py": RIGHT}


@pytest.mark.parametrize("files, words", [
    ({**PLAIN, "sample.out": "7"}, "correct.py is not accepted on the input from sample.in"),
    ({**PLAIN, "correct.py": NO_NEGATIVES, "2.in": "1\n-1", "2.out": "-1"}, "from 2.in"),
    ({**PLAIN, "correct.py": "1 / 0"}, "ZeroDivisionError"),
    ({**PLAIN, "correct.py": "def"}, "correct.py does not compile"),
    ({**PLAIN, "correct_2.py": NO_NEGATIVES}, "two right solutions disagree"),
    ({**PLAIN, "generator.py": "1 / 0"}, "generator.py 1`"),
    ({**PLAIN, "generator.py": ""}, "prints nothing"),
    ({**PLAIN, "generator.py": "print(0)", "validator.c": VALIDATOR}, "seed 1 is not legal"),
    ({**CHECKED, "checker.py": "1 / 0"}, "checker.py fails"),
    ({**CHECKED, "checker.py": ""}, "accepts any output"),
    ({**CHECKED, "checker.py": "exit(3)"}, "exit code 3"),
    ({**CHECKED, "metadata.yaml": "title: [A\nx: :"}, "metadata.yaml, line"),
])
def test_the_folders_fault_is_no_verdict(call, files, words):
    result = run("check", *call(files), *FEW)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in " ".join(result.stderr.split())


def test_a_checker_that_fails_on_one_answer_gives_it_no_verdict(call):
    checker = "import sys\nsys.exit(int(open(sys.argv[2]).read()) != 6)"
    result = run("check", *call({**CHECKED, "checker.py": checker}, "print(input(), 'x')"))
    assert (result.returncode, result.stdout) == (2, "") and "ValueError" in result.stderr


def test_a_time_out_counts_only_where_the_right_solution_is_in_time(call):
    busy = ("#include <stdio.h>\n#include <time.h>\n"
            "int main() { getchar(); while (clock() < CLOCKS_PER_SEC * %s); puts(\"6\"); }")
    files = {**SAMPLE, "metadata.yaml": "timeLimitMs: 200", "correct.c": busy % 0}
    assert check(*call(files, busy % 0.5, "a.c"))["verdict"] == "TLE"
    result = run("check", *call({**files, "correct.c": busy % 0.3}, busy % 0.5, "a.c"))
    assert result.returncode == 3 and "TLE" not in result.stdout


def test_an_unsure_time_out_hides_no_wrong_answer_and_puts_the_marks_in_doubt(call):
    busy = ("#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf(\"%%d\", &n);\n"
            "while (n == 1 && clock() < CLOCKS_PER_SEC * 0.3); printf(\"%%d\", %s); }")
    files = {"1.in": "1", "2.in": "20", "3.in": "300", "metadata.yaml": "timeLimitMs: 200",
             "correct.c": busy % "n"}
    report = check(*call(files, busy % "n % 100", "a.c"))
    assert (report["verdict"], report["score"]) == ("WA", 33) and "too low" in report["doubt"]


def test_a_grown_input_on_which_the_right_solution_overflows_fails_nobody(call):
    in_an_int = ("#include <stdio.h>\nint main() { int n, x, s = 0; scanf(\"%d\", &n);\n"
                 "while (n--) scanf(\"%d\", &x), s += x;\nprintf(\"%d\", s); }")
    brute = in_an_int.replace("while", "for (volatile int spin = 0; n > 3;) spin = 0;\nwhile")
    files = {**SAMPLE, "correct_brute.c": brute, "correct_fast.c": in_an_int,
             "validator.c": VALIDATOR, "metadata.yaml": "timeLimitMs: 300"}
    report = check(*call(files))
    assert report["verdict"] == "AC" and "They do not count" in " ".join(report["notes"])


def test_what_may_be_another_slip_is_not_named(call):
    files = {"sample.in": "2", "2.in": "3", "3.in": "4",
             "correct.py": "print(*range(1, int(input()) + 1), sep='\\n')"}
    assert check(*call(files, files["correct.py"].replace("(1,", "(0,")))["mistakes"] == []
    hashing = ("#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);\n"
               "volatile int hash = n * 2000000000;\nputs(\"0\"); }")
    report = check(*call(files, hashing, "a.c"))
    assert report["mistakes"] == [] and "Line 3: A signed overflow" in " ".join(report["notes"])


def test_an_icpc_checker_gets_its_flags_and_gives_its_reason(call):
    checker = """import sys
near = abs(int(sys.stdin.read()) - int(open(sys.argv[2]).read())) <= int(sys.argv[4])
open(sys.argv[3] + "judgemessage.txt", "w").write("too far")
sys.exit(42 if near else 43)
"""
    files = {"problem.yaml": "validation: custom\nvalidator_flags: 1", "data/sample/1.ans": "6",
             "data/sample/1.in": "3\n1 2 3", "output_validators/near/check.py": checker,
             "submissions/accepted/python2.py": "print 6", "submissions/accepted/sum.py": RIGHT}
    assert check(*call(files, "input()\nprint(7)"))["verdict"] == "AC"
    assert "too far" in " ".join(check(*call(files, "input()\nprint(8)"))["notes"])


@pytest.mark.skipif(CARDGAME.endswith("without_sandbox.sh"), reason="there is no sandbox")
def test_neither_side_sees_the_other_or_the_users_files(call, tmp_path):
    def peeking(*paths):
        return (f"for path in {list(map(str, paths))}:\n    try: open(path).close()\n"
                "    except OSError: continue\n    raise SystemExit(9)\n")
    private = write(tmp_path, {"private.txt": "3\n4 5 6\n"}) / "private.txt"
    files = {**PLAIN, "generator.py": peeking(private, tmp_path / "a.py") + GENERATOR}
    operands = call(files, peeking(*(tmp_path / "sum" / name for name in PLAIN)) + RIGHT)
    assert check(*operands, *FEW)["verdict"] == "AC"
    (operands[0] / "2.in").symlink_to(private)
    assert "2.in is a link that leads out" in run("check", *operands).stderr
    (operands[0] / "2.in").unlink()
    (operands[0] / "tests").symlink_to(write(tmp_path / "elsewhere", {"3.in": "1\n1\n"}))
    assert "3.in is a link that leads out" in run("check", *operands).stderr


def test_the_cache_follows_the_content_and_survives_damage(call, tmp_path):
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    unseeded = {**PLAIN, "generator.py": "import time\nprint(1)\nprint(-time.time_ns())"}

    def failure(files):
        return check(*call(files, NO_NEGATIVES), "--cases", 1, env=env)["counterexample"]["input"]
    first = failure(unseeded)
    assert failure(unseeded) == first
    assert failure({**unseeded, "generator.py": "print(1)\nprint(-5)"}) == "1\n-5\n"
    for file in (tmp_path / "cache/cardgame").iterdir():
        file.write_bytes(file.read_bytes()[:40])
    assert failure(unseeded) != first
    env["XDG_CACHE_HOME"] = "/dev/null"
    assert failure(unseeded) != first


def test_an_own_input_is_validated_and_a_failure_is_saved(call, tmp_path):
    operands = call({**CHECKED, "validator.c": VALIDATOR}, NO_NEGATIVES)
    report = check(*operands, "--deal", "-", "--save", tmp_path / "saved", stdin="2\n-3 4")
    assert (report["verdict"], report["score"]) == ("WA", None)
    saved = [file.read_text() for file in sorted((tmp_path / "saved").iterdir())]
    assert saved == ["2\n-3 4\n", "1\n"]
    assert check(*operands, "--tests", tmp_path / "saved")["counterexample"]["input"] == "1\n-1\n"
    result = run("check", *operands, "--deal", "0")
    assert result.returncode == 2 and "bad n" in result.stderr


def test_watch_follows_the_folder_too_and_keeps_no_temporary_folder(call, tmp_path):
    folder, source = call({**PLAIN, "checker.py": "import sys, filecmp\n"
                           "sys.exit(not filecmp.cmp(*sys.argv[2:4], False))"}, NO_NEGATIVES)
    (tmp_path / "tmp").mkdir()
    with subprocess.Popen([CARDGAME, "check", folder, source, "--watch", "--json", "--cases", "6"],
                          text=True, stdout=subprocess.PIPE,
                          env=environment(TMPDIR=str(tmp_path / "tmp"))) as process:
        verdicts = [json.loads(process.stdout.readline())["verdict"]]
        source.write_text(RIGHT)
        verdicts.append(json.loads(process.stdout.readline())["verdict"])
        (folder / "correct.py").write_text(NO_NEGATIVES)
        source.write_text(RIGHT + "\n")
        verdicts.append(json.loads(process.stdout.readline())["verdict"])
        process.send_signal(signal.SIGINT)
    assert (verdicts, os.listdir(tmp_path / "tmp")) == (["WA", "AC", "WA"], [])


def test_a_games_name_goes_first_and_its_export_is_a_problem(tmp_path):
    output("export", "10835", tmp_path / "all", "--format", "oj")
    (tmp_path / "10835").mkdir()
    for file in (tmp_path / "all").glob("sample-*"):
        shutil.copy(file, tmp_path / "10835")
    wrong = write(tmp_path, {"a.py": "input()\nprint(-1)"}) / "a.py"
    assert "deal" in check("10835", wrong, cwd=tmp_path)["counterexample"]
    assert "input" in check("./10835", wrong, cwd=tmp_path)["counterexample"]
    assert "no game or folder `10836`" in run("check", "10836", wrong, cwd=tmp_path).stderr


def test_an_edited_header_puts_earlier_marks_in_doubt(tmp_path):
    folder = write(tmp_path / "sum", {
        "1.in": "1\n4\n", "1.out": "4\n", "rule.h": "#define SLACK 0\n",
        "checker.c": '#include <stdio.h>\n#include "rule.h"\nint main(int n, char** files) {\n'
                     'n = 0; fscanf(fopen(files[2], "r"), "%d", &n);\n'
                     "return n < 4 - SLACK || n > 4; }"})
    write(tmp_path, {"class/a.py": RIGHT, "class/b.py": RIGHT, "late/c.py": RIGHT})
    feedback = "--feedback", tmp_path / "back"
    words_of(folder, tmp_path / "class", *feedback)
    assert "check them again" not in words_of(folder, tmp_path / "late", *feedback)
    write(folder, {"rule.h": "#define SLACK 1\n"})
    assert "check them again: a.py, b.py" in words_of(folder, tmp_path / "late", *feedback)


def test_a_class_gets_shares_a_tally_and_pages(tmp_path):
    secret = "# only the teacher has this\n"
    tests = {"1.in": "1\n-4\n", "2.in": "1\n4\n", "3.in": "2\n0 0\n"}
    folder = write(tmp_path / "sum", {**PLAIN, **tests, "correct.py": secret + RIGHT,
                                      "metadata.yaml": "title: <b>Sum"})
    write(tmp_path, {"class/a.py": RIGHT, "class/b.py": NO_NEGATIVES, "class/c.py": "def",
                     "class/d.py": "input()\nprint(sum(map(int, input().split()[:3])))",
                     "late/e.py": NO_NEGATIVES})
    feedback = "--feedback", tmp_path / "back", *FEW
    rows = rows_of(run("check", folder, tmp_path / "class", "--csv", *feedback).stdout)
    assert [(row["verdict"], row["score"]) for row in rows] == [
        ("AC", "100"), ("WA", "75"), ("CE", "0"), ("WA", "99")]
    assert (rows[1]["deal"], rows[1]["expected"], rows[1]["actual"]) == ("1\\n-4", "'-4", "0")
    assert run("check", folder, tmp_path / "late", *feedback).returncode == 1
    pages = {file.name: file.read_text() for file in (tmp_path / "back").glob("*.html")}
    assert "b.py, e.py" in pages["index.html"] and "1\n-4\n" in pages["b.py.html"]
    assert not any(secret in page or "<b>Sum" in page for page in pages.values())
    write(folder, {"4.in": "1\n9\n", "metadata.yaml": "title: Total"})
    assert "check them again: a.py, b.py," in words_of(folder, tmp_path / "late", *feedback)
    for other in "10835", write(tmp_path / "other/sum", {"sample.in": "1", "sample.out": "1"}):
        assert "another problem" in run("check", other, tmp_path / "late", *feedback).stderr

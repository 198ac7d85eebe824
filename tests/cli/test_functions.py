"""`check` and `draft` on a problem whose solutions are functions."""
import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from folders import EXAMPLES, cache, words_of, write  # noqa: F401 (a fixture)
from harness import ROOT, check, has_hangul, output, run

EVERY_TYPE = ROOT / "tests/programs/functions/every-type"
CLIMB = EXAMPLES / "longest-climb"
WRONG = CLIMB / "rejected_last_climb.py"
RIGHT = CLIMB / "correct.py"
FEW = "--cases", 60
HALVES = {"examples.txt": "n\tresult\n4\t2\n10\t5\n",
          "correct.py": "def solution(n): return n // 2"}
ROUNDS_UP = "def solution(n): return (n + 1) // 2"


@pytest.fixture
def climb(tmp_path):
    return shutil.copytree(CLIMB, tmp_path / "climb")


@pytest.fixture
def call(tmp_path):
    def operands(files, source, name="a.py"):
        return write(tmp_path / "problem", files), write(tmp_path, {name: source}) / name
    return operands


@pytest.mark.parametrize("name", ["a.py", "a.cpp", "A.java", "a.kt"])
def test_every_type_arrives_as_it_was_written(name):
    assert check(EVERY_TYPE, EVERY_TYPE / name)["verdict"] == "AC"


@pytest.mark.parametrize("value, cpp, java", [
    ("[[9223372036854775807], [], [-1, 0]]", "vector<vector<long long>>", "long[][]"),
    ("[0.1, -1e-09, 12345678.5]", "vector<double>", "double[]"),
    ("[true, false]", "vector<bool>", "boolean[]"),
])
def test_a_result_in_one_language_is_the_same_in_another(call, value, cpp, java):
    files = {"examples.txt": f"a\tresult\n{value}\t{value}\n",
             "generator.py": f"print('[{value}]')",
             "correct.cpp": f"#include <vector>\nusing namespace std;\n{cpp} solution({cpp} a) "
                            "{ return a; }"}
    source = f"class Solution {{ public {java} solution({java} a) {{ return a; }} }}"
    assert check(*call(files, source, "A.java"), "--cases", 1)["verdict"] == "AC"


def test_javascript_keeps_text_and_is_not_blamed_for_what_it_cannot_hold(call):
    files = {"examples.txt": 's\tr\n"한 \\"글\\""\t["한 \\"글\\"", ""]\n'}
    assert check(*call(files, "const solution = (s) => [s, '']", "a.js"))["verdict"] == "AC"
    files = {"examples.txt": "n\tr\n53\t9007199254740993\n"}
    exact = "const solution = (n) => 2n ** BigInt(n) + 1n"
    assert check(*call(files, exact, "a.js"))["verdict"] == "AC"
    result = run("check", *call(files, "const solution = (n) => 2 ** n + 1", "a.js"))
    assert (result.returncode, "2^53" in result.stderr) == (3, True)


def test_what_cannot_be_called_is_told_so(call):
    result = run("check", *call(HALVES, "int solution(int n) { return n / 2; }", "a.c"))
    assert (result.returncode, "C is not offered" in result.stderr) == (2, True)
    for source, name in [("#include <string>\nint solution(std::string n) { return 2; }", "a.cpp"),
                         ("def solution(a, b): return 2", "a.py")]:
        report = check(*call(HALVES, source, name), *FEW)
        assert (report["verdict"], "int solution(int n)" in report["notes"][0]) == ("CE", True)
    assert "do not apply" in run("check", *call(HALVES, ""), "--style", "program").stderr


def test_a_missing_brace_is_not_taken_for_a_missing_function(call):
    source = "int solution(int n) {\n  if (n) {\n  return n / 2;\n}\n"
    report = check(*call(HALVES, source, "a.cpp"))
    assert (report["verdict"], report["notes"], "}" in report["messages"]) == ("CE", [], True)


def test_whole_numbers_in_the_examples_do_not_hide_a_fraction(call):
    files = {**HALVES, "correct.py": "def solution(n): return n / 2"}
    assert check(*call(files, HALVES["correct.py"]), *FEW)["verdict"] == "DIFF"


def test_a_function_with_no_table_passes_nobody(call):
    files = {"correct.py": HALVES["correct.py"], "generator.py": "print([4])"}
    result = run("check", *call(files, ROUNDS_UP), "--cases", 2)
    assert (result.returncode, "examples.txt" in result.stderr) == (2, True)


def test_a_guess_is_no_verdict_until_the_generator_is_the_users(climb):
    report = check(climb, WRONG)
    assert (report["verdict"], report["score"]) == ("DIFF", None)
    assert [report["counterexample"][key] for key in ("input", "actual")] == ["[[2, 3]]\n", "1"]
    words = words_of(climb, WRONG)
    for phrase in "heights = [2, 3]", "constraints", "edit the generator", "second right solution":
        assert phrase in words
    assert check(climb, WRONG, "--deal", "[2, 3]")["verdict"] == "DIFF"
    assert check(climb, WRONG, "--deal", "[50, 60]")["verdict"] == "WA"
    assert check(climb, WRONG, "--save", climb)["saved"].endswith(".guess.txt")

    output("draft", climb, "--lang", "ko")
    generator = climb / "generator.py"
    mark, rest = generator.read_text().split("\n", 1)
    assert has_hangul(mark)
    assert check(climb, WRONG)["counterexample"] == report["counterexample"]
    generator.write_text(rest)
    assert [check(climb, WRONG)[key] for key in ("verdict", "score")] == ["WA", 0]
    again = run("draft", climb)
    assert (again.returncode, generator.read_text()) == (2, rest)


def test_a_crash_on_a_guess_is_no_verdict_but_a_failed_example_is(call):
    crashes = "def solution(n): return [n // 2][n % 2]"
    assert check(*call(HALVES, crashes), *FEW)["verdict"] == "DIFF"
    report = check(*call(HALVES, "def solution(n): return 2"))
    assert (report["verdict"], report["counterexample"]["origin"]) == ("WA", "example 2")


def test_finding_nothing_claims_little(call):
    assert check(CLIMB, RIGHT, *FEW)["verdict"] == "AC"
    words = words_of(CLIMB, RIGHT, *FEW)
    assert "small guessed inputs. Time was not tested." in words
    assert not any(claim in words for claim in ("AC", "passed", "Peak", "Few inputs"))


def test_guesses_do_not_hide_an_index_out_of_range_on_a_sure_test(call):
    source = "int d[100];\nint solution(int n) {\n  d[n] = n / 2;\n  return n / 2 + d[0];\n}"
    report = check(*call({**HALVES, "most.in": "[100]"}, source, "a.cpp"), *FEW)
    assert (report["verdict"], report["line"]) == ("AC", 3)


def test_a_pass_names_the_ties_that_it_did_not_try(call):
    files = {"examples.txt": "a\tr\n[30, 10, 20]\t3\n",
             "correct.py": "def solution(a): return len(a)"}
    assert "allows ties" in words_of(*call(files, "def solution(a): return len(set(a))"), *FEW)


def test_a_second_right_solution_must_agree(call):
    assert check(*call(HALVES, ROUNDS_UP), *FEW)["verdict"] == "DIFF"
    second = {"correct_2.js": "const solution = (n) => n / 2"}
    assert check(*call(second, ROUNDS_UP), *FEW)["verdict"] == "AC"


def test_inputs_on_which_the_right_solution_fails_are_left_out(call):
    picky = "def solution(n):\n    while n == 1: pass\n    return {4: 2, 10: 5, 6: 3}[n]"
    report = check(*call({**HALVES, "correct.py": picky}, ROUNDS_UP))
    assert (report["verdict"], report["cases"]) == ("AC", 3)
    assert "Few inputs were usable: 1 of" in report["notes"][-1]
    assert "Few inputs" in report["doubt"]


def test_a_generator_of_ones_own_must_fit_the_table(call):
    result = run("check", *call({**HALVES, "generator.py": "print('[[4]]')"}, ROUNDS_UP))
    assert (result.returncode, "`n` is int in the examples" in result.stderr) == (2, True)


def test_a_difference_gets_no_mark_in_a_class(tmp_path):
    files = {"kim.py": RIGHT.read_text(), "lee.py": WRONG.read_text(),
             "park.py": "def solution(heights): return 1"}
    arguments = CLIMB, write(tmp_path / "class", files), "--feedback", tmp_path / "out", *FEW
    rows = [json.loads(line) for line in run("check", *arguments, "--json").stdout.splitlines()]
    marks = [(row["verdict"], row["score"]) for row in rows]
    assert marks == [("AC", 100), ("DIFF", None), ("WA", 0)]
    run("check", CLIMB, tmp_path / "class/kim.py", "--feedback", tmp_path / "out", *FEW)
    assert "differ only on a guessed input: 1." in (tmp_path / "out/index.html").read_text()


def test_every_helper_of_a_draft_runs(tmp_path):
    table = ('ids\tlog\tpairs\tratio\tr\n["a\\"가", "bc"]\t["In bc 1", "In bc 5", "Out bc"]\t'
             '[[1, 2], [2, 4], [3, 4]]\t0.5\t0\n["c"]\t["Out c"]\t[[1, 4]]\t2\t0\n')
    output("draft", write(tmp_path, {"examples.txt": table}))
    seeds = map(str, range(50))
    lines = subprocess.check_output([sys.executable, tmp_path / "generator.py", *seeds])
    calls = [json.loads(line) for line in lines.splitlines()]
    assert len(calls) == 50
    for ids, log, pairs, ratio in calls:
        assert len(set(ids)) == len(ids) and all(line.split()[1] in ids for line in log)
        assert all(low < high for low, high in pairs) and 0.5 <= ratio <= 2


def test_a_zip_is_a_folder(tmp_path):
    path = tmp_path / "오르막.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for file in CLIMB.iterdir():
            packed.write(file, f"climb/{file.name}")
    assert check(path, WRONG)["verdict"] == "DIFF"
    path.write_bytes(path.read_bytes()[:-40])
    assert "cannot be read as a zip" in run("check", path, WRONG).stderr

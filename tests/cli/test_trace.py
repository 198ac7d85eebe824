"""What the traces of a Python solution tell: the first wrong cell, a mistake that is seen to
happen, and the method. ../check/tables_test.cpp has more, on a scripted tracer."""
import pytest
from harness import ROOT, check, run
from school import check_and_read

TABLES = ROOT / "bench/mutation/tables/tuning"
CASES = ROOT / "tests/programs/traced"


def report_on(game, path, *arguments):
    return " ".join(run("check", game, path, *arguments).stdout.split())


def changed(name, old, new, folder):
    source = (TABLES / name).read_text()
    assert old in source
    (folder / name).write_text(source.replace(old, new, 1))
    return folder / name


@pytest.mark.parametrize("name, old, new, deal, pointer, words", [
    ("backward.py", " < ", " <= ", "[1], [1]", ("too-high", [0, 0], "1", 0, 8),
     "Line 8 wrote it."),
    ("memo.py", " > ", " >= ", "[1], [1]", ("too-high", [0, 0], "1", 0, 11), "Line 11 worked"),
    ("remaining.py", " + right[j - 1]", " + left[i - 1]", "[2], [1]",
     ("too-high", [1, 1], "2", 1, 9), "with 0 gone from the left pile and 0 from the right"),
    ("backward.py", "n = len(left)", "n = len(left); left.sort()", "[2, 1], [2, 1]", None,
     "your `left` is [3, 9, 14] when the table is made"),
    ("backward.py", "(left, right)", "(right, left)", "[2], [1]", None, "made from other cards"),
    ("backward.py", "n = len(left)", "n = len(left); right = [0] + right", "[2], [1]", None,
     "starts at `right[1]`, but your code takes it from `right[0]`"),
    # The rows could be shifted by one, or the index could be wrong.
    ("pulling.py", "left[i - 1]", "left[i - 2]", "[1, 2], [2, 1]", None, "Your `t` at the end"),
], ids=lambda value: str(value)[:16])
def test_the_first_wrong_cell(name, old, new, deal, pointer, words, tmp_path):
    path = changed(name, old, new, tmp_path)
    report, text = check_and_read("42896", path, tmp_path, "--deal", deal)
    found = report["pointer"]
    keys = ("kind", "cell", "holds", "should_hold", "line")
    assert (found and tuple(found[key] for key in keys)) == pointer
    assert words.replace("`", "") in text


def test_a_pile_that_is_stored_wrongly_is_told_and_no_line_is_blamed():
    arguments = ("10835", CASES / "last-card-not-stored.py", "--deal", "[3, 2, 5], [2, 4, 1]")
    assert check(*arguments)["pointer"] is None
    assert "your `b` is [2, 5, 0] when the table is made" in report_on(*arguments)


def test_the_right_table_is_laid_out_as_the_solutions_is():
    text = report_on("42896", CASES / "rows-from-one.py", "--deal", "[1, 2], [1, 2]",
                     "--reveal", "fix")
    assert "The right table [0] [1] [2] [1] 0 . . [2] 0 [1] ." in text
    assert "best score so far" in text


@pytest.mark.parametrize("name, line, evidence", [
    ("shared-rows", 4, "Line 9 wrote `dp[0][1]`, and `dp[1][1]` changed with it"),
    ("shared-list", 9, "was given `a` = [2] and left it as []"),
    ("memo-never-written", 9, "`dp` never changed"),
    ("score-in-the-memo", 12, "`dfs(1, 1, 0)` searched on"),
])
def test_a_mistake_that_is_seen_takes_the_place_of_a_model(name, line, evidence):
    report = check("10835", CASES / f"{name}.py", "--time-limit", 0.5)
    assert (report["mistakes"], report["line"]) == ([name], line)
    assert any(evidence in note for note in report["notes"])


@pytest.mark.parametrize("name", ["puts-cards-back", "prunes-by-a-bound"])
def test_what_only_looks_like_such_a_mistake_gets_no_name(name):
    report = check("42896", CASES / f"{name}.py", "--time-limit", 0.5)
    assert report["verdict"] == "WA"
    assert not {"shared-list", "score-in-the-memo"} & set(report["mistakes"])


@pytest.mark.parametrize("name, mistake", [
    ("keeps-a-table-of-gains", "exponential-time"),
    ("empty-dictionary", "memo-never-written"),
])
def test_only_a_blank_table_is_taken_for_a_memo(name, mistake):
    assert check("42896", CASES / f"{name}.py", "--time-limit", 0.5)["mistakes"] == [mistake]


def test_a_rare_slip_gets_a_deal_that_can_be_traced():
    report = check("42896", CASES / "keys-collide.js")
    assert 11 < len(report["counterexample"]["deal"]["left"]) <= 16


def test_an_endless_loop_is_told_its_lines(tmp_path):
    (tmp_path / "a.py").write_text("n = int(input())\nwhile n > 0:\n    n += 1\nprint(n)\n")
    text = report_on("10835", tmp_path / "a.py", "--time-limit", 0.5)
    assert "still running these lines: 2, 3." in text


def test_a_trace_that_takes_another_course_is_not_shown(tmp_path):
    source = "def solution(left, right):\n    total = 7 + {}\n    return total\n"
    (tmp_path / "a.py").write_text(source.format(0))
    (tmp_path / "b.py").write_text(source.format("hasattr(__import__('builtins'), '__trace__')"))
    same, other = (report_on("42896", tmp_path / name, "--deal", "[1], [1]")
                   for name in ("a.py", "b.py"))
    assert "total = 7" in same
    assert "Your answer: 7" in other and "total =" not in other


def test_the_method_goes_the_way_of_the_solutions_table():
    assert 'every other state marked "not reached"' in report_on(
        "10835", ROOT / "examples/wrong.py", "--reveal", "fix")


@pytest.mark.parametrize("game, name, words", [
    ("42896", "body-never-runs",
     "`rest(0, 0)` returned on line 8, and never called itself. `p == size` on line 7 was true, "
     "with `p` = 0, `size` = 0. On this input, lines 9 to 14 never ran."),
    ("258707", "stops-and-no-line",
     "The loop on line 10 ended in pass 1, at the `break` on line 12. `coin == 0` on line 11 was "
     "true, with `coin` = 0."),
])
def test_where_the_run_ended(game, name, words):
    assert words in report_on(game, CASES / f"{name}.py")


@pytest.mark.parametrize("name, false_words", [
    ("return-that-raises", "returned on"), ("exit-that-is-caught", "The program ended"),
    ("wrapper-of-one-name", "never called itself")])
def test_an_ending_tells_only_what_happened(name, false_words):
    words = report_on("10835", CASES / f"{name}.py", "--deal", "[1, 3], [2, 1]")
    assert "Your variables at the end" in words and false_words not in words

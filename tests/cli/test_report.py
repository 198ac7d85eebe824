"""From a counterexample to a fix: prints, the line, the variables, and how much is revealed."""
import json
import os
import shutil
import signal
import subprocess

import pytest
from harness import CARDGAME, ROOT, SOLUTIONS, check, environment, run

PILES = SOLUTIONS / "two-piles"
REPORTS = ROOT / "tests/programs/reports"


def report_on(game, path, *arguments, **options):
    return " ".join(run("check", game, path, *arguments, **options).stdout.split())


@pytest.mark.parametrize("name, source", [
    ("a.py", "import sys\ndef solution(l, r):\n print('out', l)\n print('err', file=sys.stderr)\n"
             " return 9"),
    ("a.js", "function solution(l, r) { console.log('out [' + l + ']'); console.error('err');"
             " return 9; }"),
    ("a.cpp", "#include <iostream>\n#include <vector>\n"
              "int solution(std::vector<int> l, std::vector<int>) {\n"
              'std::cout << "out [" << l[0] << "]\\n"; std::cerr << "err\\n"; return 9; }'),
    ("a.java", 'class Solution { int solution(int[] l, int[] r) { System.out.println("out [" + l[0]'
               ' + "]"); System.err.println("err"); return 9; } }')])
def test_a_functions_prints_are_shown(name, source, tmp_path):
    (tmp_path / name).write_text(source)
    assert check("42896", tmp_path / name, "--deal", "-", stdin="[5], [4]")["printed"] == (
        "out [5]\nerr\n")


def test_prints_survive_a_crash_and_are_bounded(tmp_path):
    (tmp_path / "a.c").write_text(
        '#include <stdio.h>\nint main() {\nfor (int i = 0; i < 900; i++) printf("row %d\\n", i);\n'
        "getchar(); *(volatile int*)0 = 1; }")
    report = check("10835", tmp_path / "a.c")
    assert (len(report["printed"]), report["line"]) == (2000, 4)
    usual = report_on("10835", tmp_path / "a.c")
    assert "row 899" in usual and "row 450" not in usual
    assert "row 450" in report_on("10835", tmp_path / "a.c", "--deal", "-", stdin="[5], [4]")


def test_a_crash_is_told_by_its_exception(tmp_path):
    (tmp_path / "a.py").write_text("input()\nnext(iter([]))\n")
    assert "StopIteration" in report_on("10835", tmp_path / "a.py", "--reveal", "deal")


def test_a_printed_traceback_names_the_users_file(tmp_path):
    (tmp_path / "mine.py").write_text("print(input())\nprint(1 // 0)\n")
    printed = check("10835", "mine.py", cwd=tmp_path)["printed"]
    assert 'File "mine.py", line 2' in printed and "/box" not in printed


def test_a_deal_of_my_own_may_be_the_argument_itself(tmp_path):
    ties = PILES / "WA/ties-score.c"
    assert check("10835", ties, "--deal", "[3,7], [2,7]")["counterexample"]["actual"] == "9"
    (tmp_path / "[3], [2]").write_text("[5], [5]")
    assert check("10835", ties, "--deal", "[3], [2]", cwd=tmp_path)["verdict"] == "WA"
    assert "as a deal" in run("check", "10835", ties, "--deal", "[3,7], [2").stderr
    assert "as a deal" not in run("check", "10835", ties, "--deal", "10835/1.in").stderr


def test_a_machine_without_the_sanitizers_still_reports(tmp_path):
    (tmp_path / "g++").write_text('#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\n'
                                  f'exec {shutil.which("g++")} "$@"\n')
    (tmp_path / "g++").chmod(0o755)
    report = check("10835", PILES / "RE/out-of-bounds.vector-too-small.cpp",
                   env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (report["verdict"], report["mistakes"]) == ("RE", [])


@pytest.mark.parametrize("game, name, number", [
    ("10835", "n-plus-one/258707.py", "258707"), ("258707", "two-piles/42896.cpp", "42896"),
    ("258707", "two-piles/10835.py", "10835")])
def test_a_solution_to_the_other_game_is_told_so(game, name, number):
    assert f"looks like {number}" in report_on(game, ROOT / "examples/solutions" / name)


def test_each_level_points_to_the_next():
    deal, cause, fix = (report_on("10835", PILES / "WA/slip-one-too-many.c", "--reveal", level)
                        for level in ("deal", "cause", "fix"))
    assert deal.endswith("--reveal cause.") and cause.endswith("--reveal fix.")
    assert "best game" not in deal and "The method" not in cause and "The method" in fix


def test_a_stray_print_has_its_line_and_hides_no_fault():
    for deal in ([], ["--deal", "[2, 1], [2, 1]"]):
        report = check("10835", REPORTS / "print-hides-the-fault.py", *deal)
        assert (report["mistakes"], report["line"]) == (["debug-output"], 11)
        assert (report["mended"]["verdict"], report["mended"]["line"]) == ("WA", 10)


def test_a_wrong_search_is_told_that_it_is_too_slow_as_well():
    words = report_on("258707", REPORTS / "wrong-and-hopeless.py", "--time-limit", 1)
    assert "WA (wrong answer)" in words and "too slow even when its answer is mended" in words


def test_a_likely_meaning_gives_the_right_table_and_blames_no_cell():
    words = report_on("42896", REPORTS / "table-not-read.py")
    assert "the best score so far" in words and "The right table [0] [1] [0] 0 . [1] 0 0" in words
    assert "wrong cell" not in words


def test_a_draw_past_the_deck_is_mended_by_ending_the_game(tmp_path):
    lucky = REPORTS / "index-advice-breaks-it.cpp"
    assert "so end the game" in report_on("258707", lucky, "--cases", 40, "--reveal", "fix")
    mended = lucky.read_text().replace("reached++;", "reached++; if (top == n) break;")
    (tmp_path / "a.cpp").write_text(mended)
    report = check("258707", tmp_path / "a.cpp", "--cases", 40)
    assert (report["verdict"], report["notes"]) == ("AC", [])


def test_an_endless_loop_that_prints_is_told_as_a_loop(tmp_path):
    (tmp_path / "a.py").write_text("n = int(input())\nwhile n > 0:\n    print('n' * 99, n)\n")
    words = report_on("10835", tmp_path / "a.py")
    assert "a loop that never ends" in words and "still running these lines: 2, 3." in words


def test_the_variables_are_those_at_the_very_end(tmp_path):
    (tmp_path / "a.py").write_text("def visit(x): y = x\ncount = 0\nvisit(int(input()))\n"
                                   "count += 7\nprint(count)\n")
    assert "at the end count = 7" in report_on("10835", tmp_path / "a.py", "--deal", "[1], [1]")


def test_watch_tries_the_last_counterexample_first(tmp_path):
    source = tmp_path / "a.c"
    wrong = (PILES / "WA/no-both-move.c").read_text()
    source.write_text(wrong)
    with subprocess.Popen([CARDGAME, "check", "10835", source, "--watch", "--json"], text=True,
                          stdout=subprocess.PIPE, env=environment()) as process:
        reports = [json.loads(process.stdout.readline())]
        for text in (wrong + "\n", (ROOT / "examples/solutions/two-piles/10835.c").read_text()):
            source.write_text(text)
            reports.append(json.loads(process.stdout.readline()))
        process.send_signal(signal.SIGINT)
    assert [report["verdict"] for report in reports] == ["WA", "WA", "AC"]
    assert reports[0]["cases"] > 1 and reports[1]["cases"] == 1

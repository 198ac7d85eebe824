"""From a counterexample to a fix: prints, the line, the variables, and how much is revealed."""
import json
import os
import shutil
import signal
import subprocess

import pytest
from harness import CARDGAME, ROOT, SOLUTIONS, check, environment, has_hangul, run

PILES = SOLUTIONS / "two-piles"
DECK = SOLUTIONS / "n-plus-one"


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


def test_a_deal_of_my_own_may_be_the_argument_itself(tmp_path):
    ties = PILES / "WA/ties-score.c"
    assert check("10835", ties, "--deal", "[3,7], [2,7]")["counterexample"]["actual"] == "9"
    (tmp_path / "[3], [2]").write_text("[5], [5]")
    assert check("10835", ties, "--deal", "[3], [2]", cwd=tmp_path)["verdict"] == "WA"
    assert "as a deal" in run("check", "10835", ties, "--deal", "[3,7], [2").stderr
    assert "as a deal" not in run("check", "10835", ties, "--deal", "10835/1.in").stderr


def test_a_deal_of_my_own_is_not_shrunk():
    found = check("10835", PILES / "WA/ties-score.c", "--deal", "-", stdin="[7,7], [7,7]")
    assert found["counterexample"] == {"deal": {"left": [7, 7], "right": [7, 7]}, "expected": 0,
                                       "actual": "14"}
    assert check("10835", PILES / "WA/ties-score.c", "--deal", "-", stdin="[2], [1]")["cases"] == 1


@pytest.mark.parametrize("name, line", [
    ("WA/out-of-bounds.past-the-pile.cpp", 5), ("RE/out-of-bounds.vector-too-small.cpp", 8),
    ("WA/shared-rows.py", 7)])
def test_the_line_is_marked(name, line):
    source = (PILES / name).read_text().splitlines()[line - 1]
    assert f"> {line} | {' '.join(source.split())}" in report_on("10835", PILES / name)


def test_a_machine_without_the_sanitizers_still_reports(tmp_path):
    (tmp_path / "g++").write_text('#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\n'
                                  f'exec {shutil.which("g++")} "$@"\n')
    (tmp_path / "g++").chmod(0o755)
    report = check("10835", PILES / "RE/out-of-bounds.vector-too-small.cpp",
                   env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (report["verdict"], report["mistakes"]) == ("RE", [])


@pytest.mark.parametrize("game, path, present, absent", [
    ("258707", DECK / "WA/slip-prints-the-answer.py", "must return it", "better game"),
    ("258707", DECK / "WA/slip-returns-a-float.py", "divide with //", "better game"),
    ("258707", DECK / "WA/slip-debug-prints.py", "first hand: 1 2 Even the best game", "To mend"),
    ("10835", ROOT / "examples/solutions/n-plus-one/258707.py", "looks like 258707", "Traceback"),
    ("258707", ROOT / "examples/solutions/two-piles/42896.cpp", "looks like 42896", "error:"),
    ("258707", ROOT / "examples/solutions/two-piles/10835.py", "looks like 10835", "Traceback"),
    ("42896", ROOT / "examples/solutions/two-piles/10835.c", "Programmers calls", "Baekjoon runs"),
    ("10835", PILES / "WA/slip-main-gives-zero.py", "It gave 0 on every deal", "better game"),
    ("10835", PILES / "WA/marker-leaks.c", "passes the official examples", "better game"),
    ("10835", PILES / "WA/debug-output.c", "none of the official", "legal game"),
    ("10835", PILES / "TLE/slip-loops.c", "a loop that never ends", "time grew"),
    ("10835", PILES / "WA/shared-rows.py", "`dp` at the end [0] [1] [2] [0] 1 0 -1", "None"),
    ("10835", ROOT / "examples/wrong.py", "The right table [0] [1] [2] [0] 0 . [.]", "The method"),
], ids=lambda value: str(value)[-24:])
def test_what_is_plain_to_see_is_said(game, path, present, absent):
    text = report_on(game, path)
    assert present in text and absent not in text


def test_a_time_out_with_no_name_shows_its_growth(tmp_path):
    right = (ROOT / "examples/solutions/two-piles/10835.c").read_text()
    (tmp_path / "a.c").write_text("#include <time.h>\n" + right.replace(
        "  printf", "  while (n > 600 && clock() < 5 * CLOCKS_PER_SEC);\n  printf"))
    text = report_on("10835", tmp_path / "a.c", "--time-limit", 0.2, cwd=tmp_path)
    assert "How its time grew" in text and "1030 > 0.2" in text


def test_reveal_has_three_levels():
    deal, cause, fix = (report_on("258707", DECK / "WA/decide-now.c", "--reveal", level)
                        for level in ("deal", "cause", "fix"))
    assert "Right answer" in deal and "The mistake" not in deal and "best game" not in deal
    assert "The mistake" in cause and "aside" not in cause and "aside" in fix
    assert deal.endswith("--reveal cause.") and cause.endswith("--reveal fix.")
    assert check("258707", DECK / "WA/decide-now.c", "--reveal", "deal")["mistakes"]
    assert has_hangul(report_on("258707", DECK / "WA/decide-now.c", "--lang", "ko"))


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

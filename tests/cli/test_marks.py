"""Marks are those that the judge's own tests would give."""
import json
import signal
import subprocess

import pytest
from harness import CARDGAME, ROOT, SOLUTIONS, check, environment, run

PILES = SOLUTIONS / "two-piles"
RIGHT = ROOT / "examples/solutions/two-piles/10835.c"


def test_marks(tmp_path):
    def marks(game, path, *limits):
        report = check(game, path, *limits)
        return report["score"], report["passed_up_to"], report["examples_passed"]

    assert marks("10835", RIGHT) == (100, 2000, 2)
    assert marks("10835", PILES / "RE/deep-recursion.py")[::2] == (64, 2)
    no_memo = tmp_path / "a.c"
    no_memo.write_text((ROOT / "tests/advice/42896/exponential-time.memo.c").read_text()
                       .replace("known[i][j] = 1", ""))
    assert marks("42896", no_memo)[::2] == (31, 2)
    assert marks("258707", SOLUTIONS / "n-plus-one/WA/decide-now.c") == (None, 0, 2)


@pytest.mark.parametrize("name, score", [("slip-wrong-above-19000.c", 0),
                                         ("slip-harmless-index-and-overflow.c", 64)])
def test_marks_do_not_depend_on_the_seed(name, score):
    assert {check("10835", PILES / "WA" / name, "--seed", seed)["score"]
            for seed in range(2, 6)} == {score}


def test_a_failure_that_only_shrinking_or_one_seed_finds_costs_no_marks(tmp_path):
    source = tmp_path / "a.c"
    source.write_text(RIGHT.read_text().replace(
        "to_come[0][0]", "to_come[0][0] + (n > 1000 || left[0] / 4 == 375)"))
    reports = {seed: check("10835", source, "--seed", seed) for seed in range(1, 6)}
    assert {report["score"] for report in reports.values()} == {64}
    seed = min(reports, key=lambda seed: reports[seed]["passed_up_to"])
    assert reports[seed]["passed_up_to"] < 25
    assert "may give less" in " ".join(run("check", "10835", source, "--seed", seed).stdout.split())


def test_marks_do_not_depend_on_the_last_counterexample(tmp_path):
    source = tmp_path / "a.c"

    def go_wrong(condition):
        source.write_text(
            RIGHT.read_text().replace("to_come[0][0]", f"to_come[0][0] + ({condition})"))

    go_wrong("n > 300")
    with subprocess.Popen([CARDGAME, "check", "10835", source, "--watch", "--json"], text=True,
                          stdout=subprocess.PIPE, env=environment(), cwd=tmp_path) as process:
        reports = [json.loads(process.stdout.readline())]
        for condition in ("n > 299", "n > 299 || n == 25"):
            go_wrong(condition)
            reports.append(json.loads(process.stdout.readline()))
        process.send_signal(signal.SIGINT)
    assert [report["score"] for report in reports] == [64, 64, 31]

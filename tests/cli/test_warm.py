"""A runtime that stays up between deals is really used, and never decides a verdict."""
import os
import shutil
import subprocess

import pytest
from harness import ROOT, check

EXAMPLES = ROOT / "examples/solutions"
RIGHT_IN_PYTHON = (EXAMPLES / "two-piles/10835.py").read_text()
DEALS = 80


def path_that_logs_starts(folder):
    """Each runtime gets a script that passes for it, and logs how it is started."""
    python = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable, end='')"],
                                     text=True)
    javac = os.path.realpath(shutil.which("javac"))
    programs = {"python3": python, "node": shutil.which("node"), "javac": javac, "java": javac[:-1]}
    for name, real in programs.items():
        (folder / name).write_text(
            f'#!/bin/sh\ncase "$1" in -c|-p) echo "$0"; exit;; esac\n'
            f'echo "$*" >>{folder}/starts\nexec {real} "$@"\n')
        (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


# A warm runtime that fails only costs time, since a new process then runs the deal.
@pytest.mark.parametrize("name", [
    "two-piles/10835.py", "two-piles/10835.js", "two-piles/Main.java",
    "n-plus-one/258707.py", "n-plus-one/258707.js", "n-plus-one/Solution.java"])
def test_few_deals_need_a_new_process(name, tmp_path):
    report = check(name.split("/")[0], EXAMPLES / name, "--cases", DEALS, "--no-sandbox",
                   "--time-limit", 30, env={"PATH": path_that_logs_starts(tmp_path)})
    starts = (tmp_path / "starts").read_text().lower().splitlines()
    assert (report["verdict"], report["cases"]) == ("AC", DEALS)
    assert any("resident" in start for start in starts) and len(starts) < DEALS / 4


@pytest.mark.parametrize("wrong_if, size", [("n == 3", 3), ("4 <= n <= 300", 4)],
                         ids=["on an example", "on a sample"])
def test_a_file_that_passes_only_warm_fails(wrong_if, size, tmp_path):
    is_cold = "'resident' not in open('/proc/self/cmdline').read()"
    (tmp_path / "a.py").write_text(
        RIGHT_IN_PYTHON.replace("print(row[0])", f"print(row[0] + ({wrong_if} and {is_cold}))"))
    report = check("10835", tmp_path / "a.py", "--cases", 120, "--time-limit", 30)
    assert (report["verdict"], len(report["counterexample"]["deal"]["left"])) == ("WA", size)

"""The speed of `check` on problem folders, against a plain loop of 100 rounds.

Each folder needs a generator and a right solution in C++. That solution is also the one checked.
"""
from __future__ import annotations

import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measure import header, row

BUILD = Path(sys.argv[1])
SCRATCH = BUILD / "problem-loop"
CACHE = BUILD / "problem-cache"
ROUND = "./generator $seed > in && ./right < in > out && ./mine < in | cmp -s - out"


def seconds_of(command: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, shell=True, check=True, cwd=SCRATCH, capture_output=True,
                   env={**os.environ, "XDG_CACHE_HOME": str(CACHE)})
    return time.perf_counter() - started


def plain_loop(folder: Path, solution: Path) -> float:
    places = [folder, *(above / "third_party/testlib" for above in folder.parents)]
    compiler = ["g++", "-O2", "-std=gnu++20", *(f"-I{place}" for place in places)]
    sources = {"generator": min(folder.glob("generator*.cpp")), "right": solution, "mine": solution}
    builds = [shlex.join([*compiler, "-o", name, str(path)]) for name, path in sources.items()]
    return seconds_of(" && ".join([*builds, f"for seed in $(seq 100); do {ROUND} || exit; done"]))


def ratios_for(folder: Path) -> tuple[float, float]:
    solution = min(folder.glob("correct*.cpp"))
    looped = plain_loop(folder, solution)
    shutil.rmtree(CACHE, ignore_errors=True)
    check = shlex.join([str(BUILD / "cardgame"), "check", str(folder), str(solution)])
    first, later = seconds_of(check), seconds_of(check)
    row(folder.name, f"{looped:.1f} s", f"{first / looped:.2f}", f"{later / looped:.2f}")
    return first / looped, later / looped


SCRATCH.mkdir(exist_ok=True)
header("problem", "the loop", "first check", "later check")
ratios = [ratios_for(Path(name).resolve()) for name in sys.argv[2:]]
row("median", "", *(f"**{statistics.median(column):.2f}**" for column in zip(*ratios)))

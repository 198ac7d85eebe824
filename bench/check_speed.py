"""The speed of `check`, compiling included, against the first release built in the same run."""
from __future__ import annotations

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measure import header, output, row

BUILD = Path(sys.argv[1])
ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples/solutions"
FIRST_RELEASE = "45959bf"
RUNS = 3
RIGHT = [("two-piles", "10835.c"), ("two-piles", "10835.cpp"), ("two-piles", "Main.java"),
         ("two-piles", "10835.js"), ("two-piles", "10835.py"), ("n-plus-one", "258707.py")]
CLASS = ["10835.cpp"] * 10 + ["Main.java"] * 5 + ["10835.py"] * 4 + ["10835.js"]


def first_release() -> Path:
    folder = BUILD / FIRST_RELEASE
    if not (folder / "build/cardgame").exists():
        folder.mkdir(exist_ok=True)
        output("git", "-C", ROOT, "archive", "-o", folder / "source.tar", FIRST_RELEASE)
        output("tar", "-C", folder, "-xf", folder / "source.tar")
        output("cmake", "-S", folder, "-B", folder / "build", "-G", "Ninja")
        output("ninja", "-C", folder / "build", "cardgame_cli")
    return folder / "build/cardgame"


def timed(program: Path, verdicts: list[str], *arguments: object) -> tuple[float, int]:
    """Seconds, and the peak memory in KiB of the program itself."""
    with open(BUILD / "verdicts.json", "w+") as printed:
        started = time.perf_counter()
        process = subprocess.Popen([str(program), "check", "--json", *map(str, arguments)],
                                   stdout=printed)
        peak = 0
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, status.partition("VmHWM:")[2].split()[:1])])
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        printed.seek(0)
        if [json.loads(line)["verdict"] for line in printed] != verdicts:
            sys.exit(f"{program} {arguments} did not give {verdicts}")
    return seconds, peak


def compare(label: str, runs: int, verdicts: list[str], *arguments: object) -> None:
    pairs = [[timed(program, verdicts, *arguments)[0]
              for program in (first_release(), BUILD / "cardgame")] for _ in range(runs)]
    before, now = (statistics.median(pair[side] for pair in pairs) for side in (0, 1))
    row(label, f"**{before / now:.1f}×**", f"{now:.1f} against {before:.1f} s")


def make_class(names: list[str]) -> tuple[Path, list[str]]:
    """Every third file scores equal cards."""
    folder = BUILD / "class"
    shutil.rmtree(folder, ignore_errors=True)
    for number, name in enumerate(names):
        source = (EXAMPLES / "two-piles" / name).read_text()
        os.makedirs(folder / f"{number:03}")
        (folder / f"{number:03}" / name).write_text(
            source if number % 3 else source.replace("right[j] < ", "right[j] <= "))
    return folder, ["AC" if number % 3 else "WA" for number in range(len(names))]


def main() -> None:
    header("a right solution, or a class", f"as fast as {FIRST_RELEASE}", "times")
    for game, name in RIGHT:
        compare(f"`{game}/{name}`", RUNS, ["AC"], game, EXAMPLES / game / name)
    folder, verdicts = make_class(CLASS)
    compare("a class of 20", 1, verdicts, "10835", folder)

    header("a class in C, with `--cases 40`", "peak memory of `cardgame` itself")
    for size in (20, 200):
        folder, verdicts = make_class(["10835.c"] * size)
        peak = timed(BUILD / "cardgame", verdicts, "10835", folder, "--cases", 40)[1]
        row(f"{size} files", f"{peak / 1024:.1f} MiB")


main()

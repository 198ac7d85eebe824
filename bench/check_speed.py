"""The speed of `check`, compiling included, against what a student would do without it."""
from __future__ import annotations

import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measure import header, output, row

BUILD = Path(sys.argv[1])
PROGRAM = BUILD / "cardgame"
ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "examples/solutions"
SCRATCH = BUILD / "loop"
RUNS = 3
# How a judge builds each file, and how it starts it.
RIGHT = {
    "10835.c": ("gcc -O2 -static -o program {}", "./program"),
    "10835.cpp": ("g++ -O2 -static -o program {}", "./program"),
    "Main.java": ("javac -d . {}", "java -XX:+UseSerialGC Main"),
    "10835.js": ("true", "node {}"),
    "10835.py": ("true", "python3 {}"),
}
CLASS = ["10835.cpp"] * 10 + ["Main.java"] * 5 + ["10835.py"] * 4 + ["10835.js"]


def timed_loop(source: Path) -> tuple[float, str]:
    """A new process for each exported deal, on every core, up to the first wrong answer."""
    build, start = (command.format(shlex.quote(str(source))) for command in RIGHT[source.name])
    one_deal = f"{start} < tests/$0.in | cmp -s - tests/$0.out || exit 255"
    deals = len(list(SCRATCH.glob("tests/*.in")))
    loop = f"seq {deals} | xargs -n 1 -P $(nproc) sh -c {shlex.quote(one_deal)}"
    started = time.perf_counter()
    run = subprocess.run(f"{build} && {loop}", shell=True, cwd=SCRATCH, capture_output=True)
    return time.perf_counter() - started, "WA" if run.returncode else "AC"


def timed(verdicts: list[str], *arguments: object) -> tuple[float, int]:
    """Seconds, and the peak memory in KiB of the program itself."""
    with open(BUILD / "verdicts.json", "w+") as printed:
        started = time.perf_counter()
        process = subprocess.Popen([str(PROGRAM), "check", "--json", *map(str, arguments)],
                                   stdout=printed)
        peak = 0
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, status.partition("VmHWM:")[2].split()[:1])])
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        printed.seek(0)
        if [json.loads(line)["verdict"] for line in printed] != verdicts:
            sys.exit(f"{arguments} did not give {verdicts}")
    return seconds, peak


def compare(label: str, place: Path, sources: list[Path], verdicts: list[str]) -> None:
    checked = statistics.median(timed(verdicts, "10835", place)[0] for _ in range(RUNS))
    loops = [timed_loop(source) for source in sources]
    if [verdict for _, verdict in loops] != verdicts:
        sys.exit(f"the loop on {place} did not give {verdicts}")
    looped = sum(seconds for seconds, _ in loops)
    row(label, f"**{looped / checked:.1f}×**", f"{checked:.1f} against {looped:.1f} s")


def wait_for(source: Path) -> None:
    started = time.perf_counter()
    with subprocess.Popen([PROGRAM, "check", source.parent.name, source, "--lang", "en"],
                          stdout=subprocess.PIPE, cwd=SCRATCH, text=True) as process:
        assert process.stdout
        if "TLE" not in process.stdout.readline():
            sys.exit(f"{source} did not get TLE")
        told = time.perf_counter() - started
        process.stdout.read()
    row(f"`{source.relative_to(source.parents[1])}`", f"{told:.1f} s",
        f"{time.perf_counter() - started:.1f} s")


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
    shutil.rmtree(SCRATCH, ignore_errors=True)
    SCRATCH.mkdir()
    output(PROGRAM, "export", "10835", SCRATCH / "tests", "--format", "numbered")
    header("a right solution, or a class", "as fast as the loop", "times")
    for name in RIGHT:
        source = EXAMPLES / "two-piles" / name
        compare(f"`{name}`", source, [source], ["AC"])
    folder, verdicts = make_class(CLASS)
    compare("a class of 20", folder, sorted(folder.glob("*/*")), verdicts)

    header("too slow", "the verdict", "the whole report")
    for source in sorted(ROOT.glob("bench/slow/*/*")):
        wait_for(source)

    header("a class in C, with `--cases 40`", "peak memory of `cardgame` itself")
    for size in (20, 200):
        folder, verdicts = make_class(["10835.c"] * size)
        peak = timed(verdicts, "10835", folder, "--cases", 40)[1]
        row(f"{size} files", f"{peak / 1024:.1f} MiB")


main()

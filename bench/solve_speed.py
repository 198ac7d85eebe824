"""The speed of `solve`, as ratios against rivals measured in the same run."""
from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from measure import header, median_seconds, output, row

BUILD = Path(sys.argv[1])
CARDGAME = BUILD / "cardgame"
DEAL = BUILD / "deal.txt"


def in_process() -> dict[str, dict[str, float]]:
    """Seconds for a deal, by SOLVER/SIZE and then by family."""
    report = json.loads(output(
        BUILD / "solve_benchmark", "--benchmark_format=json", "--benchmark_min_time=0.1",
        "--benchmark_repetitions=9", "--benchmark_enable_random_interleaving=true"))
    seconds: dict[str, dict[str, float]] = defaultdict(dict)
    answers: dict[tuple[str, str], float] = {}
    for result in report["benchmarks"]:
        if result.get("aggregate_name") == "median":
            solver, size, family = result["name"].split("/")[:3]
            seconds[f"{solver}/{size}"][family] = result["real_time"] / 1e9 / result["deals"]
            if answers.setdefault((size, family), result["total"]) != result["total"]:
                sys.exit(f"{result['name']} disagrees with another solver")
    return seconds


def compare(work: str, against: str, ours: dict[str, float], theirs: dict[str, float]) -> None:
    """Prints the family with the worst ratio."""
    family = min(ours, key=lambda name: theirs[name] / ours[name])
    row(work, against, f"**{theirs[family] / ours[family]:.1f}×**",
        f"{ours[family] * 1e3:.3g} against {theirs[family] * 1e3:.3g} ms, `{family}`")


def deal(game: str, family: str, size: int, seed: int) -> None:
    DEAL.write_text(output(CARDGAME, "generate", game, "--family", family, "--size", size,
                           "--seed", seed))


def whole_process(families: list[str]) -> None:
    ours, theirs = {}, {}
    for family in families:
        deal("two-piles", family, 2000, 1)
        rival = [str(BUILD / "plain_submission")]
        ours[family], theirs[family] = median_seconds(
            [f"exec {shlex.join(command)} < {shlex.quote(str(DEAL))}"
             for command in ([str(CARDGAME), "solve", "two-piles"], rival)], 100, shell=True)
    compare("N = 2,000, any family, whole process", "a plain submission", ours, theirs)


def against_wc(work: str, game: str, family: str, size: int) -> None:
    """Prints the seed with the worst ratio."""
    results = []
    command = [str(CARDGAME), "solve", game, str(DEAL)]
    for seed in (1, 2, 3):
        deal(game, family, size, seed)
        rival = ["wc", "-w", str(DEAL)]
        ours, theirs = median_seconds([shlex.join(command), shlex.join(rival)], 30)
        peak = subprocess.run(["time", "-f%M", *command], capture_output=True, check=True).stderr
        results.append((ours / theirs, ours, theirs, int(peak) / 1024))
    ratio, ours, theirs, _ = max(results)
    row(work, "`wc -w`",
        f"**{ratio:.2f}×**, {max(result[3] for result in results):.0f} MiB",
        f"{ours * 1e3:.3g} against {theirs * 1e3:.3g} ms")


def main() -> None:
    times = in_process()
    header("work", "against", "measured", "times")
    compare("N = 2,000, shuffled, in process", "`table`",
            {"shuffled": times["auto/2000"]["shuffled"]}, times["table/2000"])
    compare("N = 2,000, hard, in process", "`table`", times["auto/2000"],
            times["table/2000"])
    compare("the same, with cards near 10⁹", "`table`", times["auto-wide/2000"],
            times["table-wide/2000"])
    whole_process(list(times["auto/2000"]))
    compare("N = 20,000, hard, one thread", "anti-diagonal loop", times["auto/20000"],
            times["anti-diagonal/20000"])
    compare("N = 50,000, hard, two threads", "one thread", times["two-threads/50000"],
            times["auto/50000"])
    compare("the same, as two separate solves at once", "one thread",
            {family: both / 2 for family, both in times["two-solves/50000"].items()},
            times["auto/50000"])
    against_wc("N = 1,000,000, shuffled, whole process", "two-piles", "shuffled", 10**6)
    against_wc("n + 1, n = 999,996, to the end, whole process", "n-plus-one", "long-game", 999996)
    for size in (2000, 20000):
        moves, score = times[f"moves/{size}"], times[f"auto/{size}"]
        row(f"N = {size:,}, hard, moves, in process", "the score alone",
            f"**{max(moves[family] / score[family] for family in moves):.1f}×**", "")

    header("kernel, one thread, 32-bit lanes", "billion cells a second")
    for name, families in sorted(times.items()):
        if name.startswith(("kernel-", "anti-")):
            row(name.split("/")[0], f"{20000**2 / families['weak-left'] / 1e9:.1f}")
    print(f"\nCores: {len(os.sched_getaffinity(0))}")


main()

"""The speed of `check`: the whole command, compiling included."""
from __future__ import annotations

import json
import shlex
import subprocess
import sys
import time
from pathlib import Path

from measure import header, median_seconds, output, row

BUILD = Path(sys.argv[1])
EXAMPLES = Path(__file__).resolve().parents[1] / "examples/solutions/two-piles"
# Each example, the change that breaks it, and the targets in seconds when wrong and when right.
LANGUAGES = [
    ("C++", "10835.cpp", "right[j] < left[i]", "4 s", "6 s"),
    ("Python", "10835.py", "right[j] < top", "5 s", "none"),
    ("JavaScript", "10835.js", "right[j] < left[i]", "12 s", "20 s"),
    ("Java", "Main.java", "right[j] < left[i]", "12 s", "30 s"),
]


def timed(verdict: str, *arguments: object) -> float:
    """The median of three runs."""
    seconds = []
    for _ in range(3):
        started = time.perf_counter()
        result = subprocess.run([str(BUILD / "cardgame"), "check", "--json", *map(str, arguments)],
                                stdout=subprocess.PIPE)
        seconds.append(time.perf_counter() - started)
        if json.loads(result.stdout)["verdict"] != verdict:
            sys.exit(f"{arguments} did not get {verdict}")
    return sorted(seconds)[1]


def deals_a_second() -> None:
    """From the time that further deals add, so that compiling cancels out."""
    source = BUILD / "light.cpp"
    source.write_text((EXAMPLES.parents[2] / "src/games/n_plus_one/package/n-plus-one.accepted.cpp")
                      .read_text())
    output("g++", "-O2", "-static", "-o", BUILD / "light", source)
    (bare,) = median_seconds([shlex.quote(str(BUILD / "light"))], 2000)
    header("light C++ solution", "deals a second", "cost of a deal against a bare start")
    for jobs in (1, 2):
        few, many = (timed("AC", "258707", source, "--cases", cases, "--jobs", jobs)
                     for cases in (400, 8400))
        each = (many - few) / 8000
        row(f"`--jobs {jobs}`", f"{1 / each:,.0f}",
            f"{each / bare:.1f}× ({each * 1e3:.2f} against {bare * 1e3:.2f} ms)")


def main() -> None:
    header("language", "wrong: found, shrunk, named", "target", "right: passed", "target")
    for language, name, comparison, wrong_target, right_target in LANGUAGES:
        wrong = BUILD / name
        wrong.write_text((EXAMPLES / name).read_text().replace(comparison,
                                                               comparison.replace("<", "<=")))
        row(language, f"{timed('WA', '10835', wrong):.1f} s", wrong_target,
            f"{timed('AC', '10835', EXAMPLES / name):.1f} s", right_target)
    deals_a_second()


main()

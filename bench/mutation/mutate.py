"""Changes correct solutions in one place each, and counts the mutants that `check` catches.

A mutant that passes the default suite runs again on 100 times as many deals, from another seed.
If it fails there, the default suite has a gap, and the exit code is 1.
"""
from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

CARDGAME = sys.argv[1]
ORIGINALS = sorted(Path(__file__).parent.glob("originals/*/*.c"))
LONGER = 100
PRELUDE = """#include <stddef.h>
static int max(int a, int b) { return a > b ? a : b; }
static int min(int a, int b) { return a < b ? a : b; }
"""
CHANGES = [
    # comparisons
    (r" < ", " <= "), (r" <= ", " < "), (r" > ", " >= "), (r" >= ", " > "), (r" == ", " != "),
    (r" < ", " > "), (r" && ", " || "), (r" \|\| ", " && "), (r"\bmax\(", "min("),
    # indices
    (r" \+ 1\b", ""), (r" - 1\b", ""), (r" \+ 1\b", " + 2"), (r"\[i\b", "[j"), (r"\[j\b", "[i"),
    (r"\bleft\[", "right["), (r"\bright\[", "left["),
    # bounds
    (r"(?<=[<=] )n\b", "n - 1"), (r" / 3\b", " / 2"), (r"\bbreak\b", "continue"),
    # initial values and steps
    (r"\b0\b", "1"), (r"(?<== )1\b", "0"), (r"-1\b", "0"), (r"\b2\b", "1"), (r" -= ", " += "),
]


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant, after a description of its change."""
    lines = source.splitlines()
    for number, line in enumerate(lines):
        if not line.startswith(" "):
            continue
        changed = [line[:match.start()] + new + line[match.end():]
                   for old, new in CHANGES for match in re.finditer(old, line)]
        if line.endswith(";") and not line.lstrip().startswith(("int ", "return ")):
            changed.append("")
        for new_line in changed:
            yield (f"line {number + 1}: {new_line.strip() or 'dropped'}",
                   "\n".join([*lines[:number], new_line, *lines[number + 1:]]))


def check(game: str, source: str, *options: str) -> Any:
    with tempfile.NamedTemporaryFile("w", suffix=".c") as file:
        file.write(PRELUDE + source)
        file.flush()
        result = subprocess.run([CARDGAME, "check", game, file.name, "--json", *options],
                                stdout=subprocess.PIPE)
    return json.loads(result.stdout)


def fate(game: str, source: str) -> str:
    report = check(game, source)
    if report["verdict"] == "CE":
        return "do not compile"
    if report["verdict"] != "AC":
        return "caught"
    longer = check(game, source, "--seed", "2", "--cases", str(LONGER * report["cases"]))
    if longer["verdict"] == "AC":
        return "pass the longer run too"
    print(longer["verdict"], str(longer["counterexample"])[:300])
    return "MISSED"


def main() -> int:
    total: Counter[str] = Counter()
    for path in ORIGINALS:
        if len(sys.argv) > 2 and path.stem not in sys.argv[2:]:
            continue
        game, source = path.parent.name, path.read_text()
        if check(game, source)["verdict"] != "AC":
            sys.exit(f"{path} is not correct")
        counts: Counter[str] = Counter()
        for change, mutant in mutants(source):
            result = fate(game, mutant)
            counts[result] += 1
            if result != "caught":
                print(f"  {path.name} {change} ({result})", flush=True)
        print(f"{game}/{path.name}: {dict(counts)}", flush=True)
        total += counts
    print(f"{sum(total.values())} mutants: {dict(total)}")
    return 1 if total["MISSED"] else 0


sys.exit(main())

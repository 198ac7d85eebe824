"""Counts the deals of the default suite that expose each mutant, for several seeds.

A mutant that some seed's suite passes runs on a far larger pool of deals. If it fails anywhere, the
suite has a gap, and the exit code is 1.
"""
from __future__ import annotations

import json
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from multiprocessing import get_context
from pathlib import Path
from typing import Any, Callable, NoReturn

from mutants import mutants

CARDGAME = sys.argv[1]
HERE = Path(__file__).parent
SEEDS = range(1, 6)
SEVERAL = 3
MOST_CARDS_IN_PYTHON = 130
PRELUDE = """#include <stddef.h>
static int max(int a, int b) { return a > b ? a : b; }
static int min(int a, int b) { return a < b ? a : b; }
"""
Deals = list[tuple[list[Any], int]]  # the arguments and the answer
suites: list[Deals] = []
pool: Deals = []


def cardgame(*arguments: object, stdin: str = "") -> str:
    return subprocess.run([CARDGAME, *map(str, arguments)], input=stdin, text=True,
                          stdout=subprocess.PIPE, check=True).stdout


def suite_of(game: str, seed: int) -> Deals:
    deals: Deals = []
    with tempfile.TemporaryDirectory() as folder:
        cardgame("export", game, folder, "--seed", seed)
        for path in sorted(Path(folder).glob("*.in")):
            head, *lists = [list(map(int, line.split())) for line in path.read_text().splitlines()]
            deals.append(([*head[1:], *lists], int(path.with_suffix(".out").read_text())))
    return deals


def pool_of(game: str) -> Deals:
    sizes = (3, 4, 5, 7, 10, 16) if game == "two-piles" else (12, 18, 24, 30, 42, 60)
    families = [json.loads(line)["family"]
                for line in cardgame("generate", game, "--list", "--json").splitlines()]
    lines = "".join(cardgame("generate", game, "--family", family, "--size", size, "--count", 150,
                             "--seed", 1000, "--json") for size in sizes for family in families)
    answers = cardgame("solve", game, "--batch", stdin=lines).split()
    return [(list(json.loads(line).values()), int(answer))
            for line, answer in zip(lines.splitlines(), answers)]


def out_of_time(*_: object) -> NoReturn:
    raise TimeoutError


def python_counter(source: str) -> Callable[[Deals], int]:
    code = compile(source, "mutant", "exec")
    signal.signal(signal.SIGVTALRM, out_of_time)

    def fails(arguments: list[Any], answer: int) -> bool:
        names: dict[str, Any] = {}
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        try:
            exec(code, names)
            return bool(names["solution"](*json.loads(json.dumps(arguments))) != answer)
        except Exception:
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def count(deals: Deals) -> int:
        failures = 0
        for arguments, answer in deals:
            if failures < SEVERAL and len(arguments[1]) <= MOST_CARDS_IN_PYTHON:
                failures += fails(arguments, answer)
        return failures

    return count


def c_counter(source: str, folder: Path) -> Callable[[Deals], int]:
    (folder / "mutant.c").write_text(PRELUDE + source)
    arguments = ",".join(f"cardgame_field({index}),cardgame_length({index})"
                         if isinstance(value, list) else f"*cardgame_field({index})"
                         for index, value in enumerate(pool[0][0]))
    if subprocess.run(["gcc", "-O2", "-static", f'-DCARDGAME_SOLUTION="{folder}/mutant.c"',
                       f"-DCARDGAME_ARGUMENTS={arguments}", "-o", folder / "mutant",
                       HERE / "count_failures.c"], capture_output=True).returncode != 0:
        raise SyntaxError

    def count(deals: Deals) -> int:
        def field(value: Any) -> str:
            values = value if isinstance(value, list) else [value]
            return " ".join(map(str, [len(values), *values]))

        lines = "".join(f"{answer} {field(one)} {field(other)}\n" for (one, other), answer in deals)
        return int(subprocess.run([folder / "mutant", str(SEVERAL)], input=lines, text=True,
                                  capture_output=True).stdout)

    return count


def fate(suffix: str, source: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        try:
            count = python_counter(source) if suffix == ".py" else c_counter(source, Path(folder))
        except SyntaxError:
            return "do not compile"
        counts = [count(suite) for suite in suites]
        if min(counts) > 0:
            return "caught by several deals" if min(counts) == SEVERAL else "caught by few deals"
        return "MISSED" if max(counts) > 0 or count(pool) > 0 else "pass the pool too"


def main() -> int:
    total: Counter[str] = Counter()
    for path in sorted(HERE.glob("originals/*/*")):
        if len(sys.argv) > 2 and path.name not in sys.argv[2:]:
            continue
        game, source = path.parent.name, path.read_text()
        suites[:] = [suite_of(game, seed) for seed in SEEDS]
        pool[:] = pool_of(game)
        if fate(path.suffix, source) != "pass the pool too":
            sys.exit(f"{path} is not correct")
        changes = {mutant: change
                   for change, mutant in mutants(source, "pass" if path.suffix == ".py" else ";")}
        with get_context("fork").Pool() as processes:
            fates = processes.starmap(fate, [(path.suffix, mutant) for mutant in changes], 1)
        for change, result in zip(changes.values(), fates):
            if result in ("MISSED", "caught by few deals"):
                print(f"  {path.name} {change} ({result})")
        print(f"{game}/{path.name}, with a pool of {len(pool)}: {dict(Counter(fates))}", flush=True)
        total.update(fates)
    print(f"{sum(total.values())} mutants: {dict(total)}")
    return 1 if total["MISSED"] else 0


sys.exit(main())

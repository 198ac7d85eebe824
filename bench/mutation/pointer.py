"""Counts the true and false pointers of `check`, on mutants of right tables that answer wrongly.

The truth is the original's own table on the same deal, and the line that was changed. The rule was
tuned on tables/tuning alone.
"""
from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from typing import Any

from mutants import end_of_statement, indent, mutants

TABLES = Path(__file__).parent / "tables"
Deal = tuple[list[int], list[int]]
# Smallest first. With 1 to 3 as the only cards, these are all deals of up to 3 a side.
DEALS = [(list(cards[:size]), list(cards[size:]))
         for size in (1, 2, 3) for cards in product((1, 2, 3), repeat=2 * size)]


def run(source: str, deal: Deal) -> tuple[Any, dict[str, Any]]:
    """The answer, and the variables of `solution`."""
    names: dict[str, Any] = {}
    variables: dict[str, Any] = {}
    exec(source, names)

    def note(frame: Any, event: str, _: Any) -> None:
        if event == "return" and frame.f_code.co_name == "solution":
            variables.update(frame.f_locals)

    sys.setprofile(note)
    try:
        return names["solution"](list(deal[0]), list(deal[1])), variables
    finally:
        sys.setprofile(None)


def first_wrong_number(mutant: str, answers: list[int]) -> Deal | None:
    try:
        for deal, answer in zip(DEALS, answers):
            given = run(mutant, deal)[0]
            if given != answer:
                return deal if type(given) is int else None
    except Exception:
        pass
    return None


def right_value(original: str, deal: Deal, pointer: Any) -> int | None:
    variables = run(original, deal)[1]
    row, column = pointer["cell"]
    functions = [one for one in variables.values() if callable(one)]
    table = variables[pointer["table"]]
    value: int = functions[0](row, column) if functions else table[row][column]
    return value if value >= 0 else None


def changed_lines(change: str, mutant: str) -> range:
    """The changed statement, with all that it governs."""
    lines = mutant.splitlines()
    start = int(re.findall(r"\d+", change)[0]) - 1
    end = end_of_statement(lines, start)
    if change.endswith("swapped with the next"):
        end = end_of_statement(lines, end)
    while end < len(lines) and lines[end].startswith(" " * indent(lines[start]) + "el"):
        end = end_of_statement(lines, end)
    return range(start + 1, end + 1)


def kind_of(pointer: Any, original: str, change: str, mutant: str, deal: Deal) -> str:
    if pointer is None:
        return "none"
    try:
        is_true = right_value(original, deal, pointer) == pointer["should_hold"]
    except IndexError:
        is_true = False
    if not is_true:
        return "FALSE"
    if pointer["line"] is None:
        return "true, with no line"
    is_guilty = pointer["line"] in changed_lines(change, mutant)
    return "true, with the line" if is_guilty else "true cell, another line"


def pointer_of(mutant: str, deal: Deal) -> Any:
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(mutant)
        file.flush()
        lists = json.dumps(deal)[1:-1]
        words = [sys.argv[1], "check", "42896", file.name, "--json", "--deal", lists]
        return json.loads(subprocess.run(words, stdout=subprocess.PIPE).stdout)["pointer"]


def measure(folder: str) -> None:
    total: Counter[str] = Counter()
    for path in sorted((TABLES / folder).glob("*.py")):
        original = path.read_text()
        answers = [run(original, deal)[0] for deal in DEALS]
        for mutant, change in {one: change for change, one in mutants(original, "pass")}.items():
            deal = first_wrong_number(mutant, answers)
            if deal is None:
                continue
            pointer = pointer_of(mutant, deal)
            kind = kind_of(pointer, original, change, mutant, deal)
            total[kind] += 1
            print(f"  {kind}: {path.name} {change} on {deal}", pointer or "", flush=True)
    print(f"{folder}, {sum(total.values())} wrong tables: {dict(sorted(total.items()))}")


if __name__ == "__main__":
    measure(sys.argv[2] if len(sys.argv) > 2 else "held_out")

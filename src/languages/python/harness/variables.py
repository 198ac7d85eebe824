"""`program FILE` or `function FILE` runs a solution with its prints, and lists its variables."""
from __future__ import annotations

import json
import os
import reprlib
import sys
from collections import deque
from typing import Any

import harness

MOST_CARDS = 24  # a larger deal's variables would not be read, and watching is slow
MOST_CELLS = 12  # on a side of a table
MOST_VARIABLES = 14


def rows_of(value: Any, side: int) -> list[list[str]] | None:
    """A list of lists, or a dictionary by (i, j), cut to the part that this deal can use."""
    if isinstance(value, dict) and value and all(
            isinstance(key, tuple) and list(map(type, key)) == [int, int] for key in value):
        value = [[value.get((i, j), ".") for j in range(side - 1)] for i in range(side - 1)]
    if not isinstance(value, list) or not value or not isinstance(value[0], list) or not value[0]:
        return None
    return [[str(cell)[:12] for cell in row[:side]] for row in value[:side]
            if isinstance(row, list)]


def listed(names: dict[str, Any], side: int) -> list[tuple[str, Any]]:
    short = reprlib.Repr()
    short.maxlist = short.maxset = short.maxdict = short.maxdeque = short.maxtuple = MOST_CELLS
    plain = (int, float, str, list, tuple, set, dict, deque)
    shown = [(name, rows_of(value, side) or short.repr(value)) for name, value in names.items()
             if isinstance(value, plain) and not name.startswith("_")]
    shown.sort(key=lambda entry: isinstance(entry[1], str))  # a table is never the one left out
    return shown[:MOST_VARIABLES]


def size_of_deal() -> int:
    """The first number of the standard input, which is left unread."""
    words = os.pread(0, 32, 0).split()
    return int(words[0]) if words else 0


def show(path: str) -> None:
    size = size_of_deal()
    top_level: dict[str, Any] = {}
    outermost: dict[str, Any] = {}  # the locals of its outermost function that had the most
    depth = 0

    def note_locals(frame: Any, event: str, _: Any) -> None:
        nonlocal depth, outermost
        if frame.f_code.co_filename != path or frame.f_code.co_name.startswith("<"):
            return
        depth += {"call": 1, "return": -1}.get(event, 0)
        if event == "return" and depth == 0 and len(frame.f_locals) >= len(outermost):
            outermost = dict(frame.f_locals)

    def watch(names: dict[str, Any]) -> None:
        nonlocal top_level
        top_level = names
        if names.get("print") is harness.silent:
            del names["print"]
        sys.setprofile(note_locals if size <= MOST_CARDS else None)

    try:
        harness.RUNNERS[style](path, watch)
    finally:
        sys.setprofile(None)
        if size <= MOST_CARDS:
            with open("variables.json", "w") as file:
                json.dump(listed({**top_level, **outermost}, min(size + 2, MOST_CELLS)), file)


if __name__ == "__main__":
    style = sys.argv[1]
    del sys.argv[:2]
    harness.report_errors(sys.argv[0], show)

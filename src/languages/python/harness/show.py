"""`program FILE` or `function FILE` runs a solution with its prints."""
from __future__ import annotations

import sys
from typing import Any

import harness


def let_print(names: dict[str, Any]) -> None:
    if names.get("print") is harness.silent:
        del names["print"]


if __name__ == "__main__":
    run = harness.RUNNERS[sys.argv[1]]
    del sys.argv[:2]
    harness.report_errors(sys.argv[0], lambda path: run(path, let_print))

"""`program FILE` or `function FILE` runs a solution with its prints."""
from __future__ import annotations

import sys

import harness


def call_aloud(path: str) -> None:
    harness.call(path, shows=True)


if __name__ == "__main__":
    run = call_aloud if sys.argv[1] == "function" else harness.run_program
    del sys.argv[:2]
    harness.report_errors(sys.argv[0], run)

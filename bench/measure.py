"""Shared by the speed scripts."""
from __future__ import annotations

import json
import os
import subprocess
import tempfile
from pathlib import Path


def output(*command: object) -> str:
    return subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                          check=True, env={**os.environ, "LC_ALL": "C.UTF-8"}).stdout


def median_seconds(commands: list[str], runs: int, shell: bool = False) -> list[float]:
    """Times the commands side by side with hyperfine, which subtracts a shell's own start."""
    with tempfile.NamedTemporaryFile() as report:
        subprocess.run(["hyperfine", "--shell", "sh" if shell else "none", "--ignore-failure",
                        "--warmup", str(runs // 10), "--runs", str(runs), "--export-json",
                        report.name, *commands],
                       capture_output=True, check=True, env={**os.environ, "LC_ALL": "C.UTF-8"})
        return [one["median"] for one in json.loads(Path(report.name).read_text())["results"]]


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")

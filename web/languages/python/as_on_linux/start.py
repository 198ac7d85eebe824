"""What is done once, before the image of the interpreter is saved."""
from __future__ import annotations

import functools
import sys

from . import caches, command, crashes, gaps, hints, machine, threads

# What the harness, a traceback and most solutions need. Each job pays to copy them.
USUAL_MODULES = ["ast", "atexit", "bisect", "collections", "copy", "heapq", "importlib.util",
                 "itertools", "json", "math", "random", "traceback", "typing", "unicodedata"]


def start() -> None:
    machine.install()
    threads.install()
    gaps.install()
    hints.install()
    vars(functools).update(_lru_cache_wrapper=caches.cached)
    vars(sys).update(excepthook=crashes.report, __excepthook__=crashes.report)
    sys.meta_path.insert(0, command.ImportWatcher())
    command.load_ahead(USUAL_MODULES)

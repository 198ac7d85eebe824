"""Runs deal after deal in one interpreter, through the command line's own harness."""
from __future__ import annotations

import builtins
import functools
import os
import sys
import threading
import traceback
from typing import Any, Callable

import harness
import variables

PATH = "/box/solution.py"
USUAL_MODULES = ("bisect", "collections", "copy", "heapq", "io", "itertools", "math", "typing")


def lru_cache(maxsize: Any = None, typed: bool = False) -> Any:
    """The built-in one uses the browser's own stack, which it fills in 360 calls."""
    def decorate(function: Callable[..., Any]) -> Any:
        known: dict[Any, Any] = {}

        def remembering(*values: Any, **named: Any) -> Any:
            key = (values, *named.items())
            if key not in known:
                # Only a call with no stars stays off that stack in every version.
                known[key] = (function(values[0], values[1]) if len(values) == 2 and not named
                              else function(*values, **named))
            return known[key]

        vars(remembering).update(cache_clear=known.clear)
        return functools.update_wrapper(remembering, function)

    return decorate(maxsize) if callable(maxsize) else decorate


def print_traceback(kind: Any, error: BaseException, frames: Any) -> None:
    traceback.print_exception(kind, error, frames)
    # Freeing a long traceback at once would recurse as deep as the solution did.
    chain = []
    while frames:
        chain.append(frames)
        frames = frames.tb_next
    while chain:
        chain.pop().tb_next = None


def run(task: str, shows: bool) -> int:
    """`task` is compile, program or function. Gives the exit code."""
    descriptor = os.open("input.txt", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    for number in (1, 2):
        os.dup2(streams[number], number)
    sys.stdin = open(0, closefd=False)
    sys.stdout = output = open(1, "w", closefd=False)
    sys.stderr = errors = open(2, "w", closefd=False)
    sys.argv = [PATH]
    variables.style = task
    work = {"compile": harness.write_bytecode, "program": harness.run_program,
            "function": harness.call}
    try:
        harness.report_errors(PATH, variables.show if shows else work[task])
        return 0
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    finally:
        for stream in (sys.stdout, output, errors):
            if not stream.closed:
                stream.flush()
        restore()


def restore() -> None:
    """The next deal must not see what this one did to the interpreter or its modules."""
    set_recursion_limit(1000)
    for name in ("__main__", "solution"):
        modules.pop(name, None)
    for names, fresh in saved:
        if names != fresh:
            for name in names.keys() - fresh.keys():
                del names[name]
            names.update(fresh)


for usual in USUAL_MODULES:
    __import__(usual)
vars(functools).update(lru_cache=lru_cache, cache=lru_cache)
# There are no threads here. A solution starts one only to get a larger stack.
for method, stand_in in (("start", threading.Thread.run), ("join", lambda *_: None)):
    setattr(threading.Thread, method, stand_in)
vars(threading).update(stack_size=lambda size=0: 0)
sys.excepthook = print_traceback
streams = {number: os.dup(number) for number in (1, 2)}
modules, set_recursion_limit = sys.modules, sys.setrecursionlimit
saved = [(vars(module), dict(vars(module)))
         for module in (builtins, sys, os, functools, *(modules[name] for name in USUAL_MODULES))]

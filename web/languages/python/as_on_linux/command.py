"""The command `python3`: it takes its flags, runs a script, and exits."""
from __future__ import annotations

import gc
import io
import os
import random
import sys
from contextlib import suppress
from typing import NoReturn

import harness

from . import crashes, gaps, host

NOISY_MODULES = ("this", "antigravity", "__hello__")  # importing one does something
tried_ahead: set[str] = set()


class ImportWatcher:
    """Tells the host of each standard module that is not yet in the image."""

    def find_spec(self, name: str, *_: object) -> None:
        is_standard = name.split(".")[0] in sys.stdlib_module_names
        if is_standard and name not in tried_ahead and name not in NOISY_MODULES:
            host.note_loaded(name)


def run_script(path: str) -> None:
    if path.endswith(".pyc"):
        exec(harness.bytecode(path), harness.new_main(path))
    elif path.endswith("/harness.py"):  # the image has it, and can keep the solution compiled
        if sys.argv[1] not in tried_ahead:
            host.note_loaded(sys.argv[1])
        harness.main()
    else:
        exec(compile(harness.parse(path), path, "exec", dont_inherit=True), harness.new_main(path))


def load_ahead(names: list[str]) -> None:
    """Each is a module, or the path of a solution that is called as a function."""
    tried_ahead.update(names)
    for name in names:
        with suppress(Exception):  # the job that needs it will meet this again
            harness.prepare(name) if name.startswith("/") else __import__(name)
    gc.collect()
    gc.freeze()


def prefer_own_modules(folder: str) -> None:
    """A file beside the script hides a standard module, even one that the image has or lacks."""
    for entry in os.listdir(folder):
        name = entry.removesuffix(".py")
        if name == entry and not os.path.exists(f"{folder}/{entry}/__init__.py"):
            continue
        gaps.MissingModuleImporter.names.discard(name)
        origin = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", "built-in")
        if name in sys.stdlib_module_names and origin not in ("built-in", "frozen"):
            del sys.modules[name]


def stop_buffering() -> None:
    for number, name in (1, "stdout"), (2, "stderr"):
        stream = io.TextIOWrapper(io.FileIO(number, "w", closefd=False), "utf-8",
                                  getattr(sys, name).errors, write_through=True)
        vars(sys).update({name: stream, f"__{name}__": stream})


def exit_code_of(path: str) -> object:
    try:
        run_script(path)
        return 0
    except SystemExit as leaving:
        crashes.drop_traceback(leaving)
        return leaving.code
    except BaseException as error:
        crashes.report_uncaught(error)
        return 1


def run(arguments: list[str], environment: dict[str, str]) -> NoReturn:
    if arguments == ["--version"]:
        print("Python", sys.version.split()[0])
        harness.leave(0)
    while arguments[0].startswith("-"):
        if "u" in arguments.pop(0):
            stop_buffering()
    sys.argv = arguments
    sys.path.insert(0, os.path.dirname(arguments[0]))
    prefer_own_modules(sys.path[0])
    os.environ.update(environment)
    random.seed()
    code = exit_code_of(arguments[0])
    host.lift_memory_limit()
    harness.leave(code)

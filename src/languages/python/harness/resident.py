"""`program FILE` or `function FILE` runs a solution once for each deal, each time in a fork."""
from __future__ import annotations

import _ast
import os
import sys

import harness

GO, DONE = 3, 4


def import_ahead(path: str) -> None:
    """Loads the standard modules that the file always imports, which can outlast a deal."""
    for statement in harness.parse(path).body:
        names = [str(getattr(statement, "module", ""))]
        if isinstance(statement, _ast.Import):
            names = [alias.name for alias in statement.names]
        for name in names:
            if name in getattr(sys, "stdlib_module_names", ()) and name != "this":
                __import__(name)


def serve() -> None:
    """Returns only in a fork."""
    while os.read(GO, 1):
        child = os.fork()
        if child == 0:
            os.dup2(os.open("input.txt", os.O_RDONLY), 0)
            os.closerange(GO, DONE + 2)
            return
        os.write(DONE, bytes([os.waitpid(child, 0)[1] != 0]))
    sys.exit()


style = sys.argv[1]
del sys.argv[:2]
import_ahead(sys.argv[0])
if style == "function":
    harness.prepare(sys.argv[0])
serve()
this_module = sys.modules["__main__"]  # it must outlive its place there
harness.report_errors(sys.argv[0], harness.call if style == "function" else harness.run_program)
# Shutting down takes longer than a deal, and matters only if something is left to run.
if not {"threading", "atexit"} & sys.modules.keys():
    sys.stdout.flush()
    os._exit(0)

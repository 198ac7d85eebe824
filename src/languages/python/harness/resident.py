"""`program FILE` or `function FILE` runs a solution once for each deal, each time in a fork."""
from __future__ import annotations

import _ast
import gc
import os
import sys

import harness

GO, DONE = 3, 4
KILLED = 128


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
            os.dup2(os.open(".input", os.O_RDONLY), 0)
            os.closerange(GO, DONE + 2)
            return
        status = os.waitpid(child, 0)[1]
        os.write(DONE, bytes([os.WEXITSTATUS(status) if os.WIFEXITED(status) else KILLED]))
    sys.exit()


style = sys.argv[1]
del sys.argv[:2]
import_ahead(sys.argv[0])
if style == "function":
    harness.prepare(sys.argv[0])
    __import__("json")
gc.freeze()
serve()
try:
    harness.report_errors(sys.argv[0], harness.RUNNERS[style])
    code = None
except SystemExit as leaving:
    code = leaving.code
harness.leave(code)

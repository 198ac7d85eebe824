"""The answers of a 64-bit Linux to a solution that asks where it runs."""
from __future__ import annotations

import os
import sys
from types import ModuleType

from . import gaps, host

UNLIMITED = -1
LIMITS = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()


def resource_module() -> ModuleType:
    """Solutions use it to ask for a larger stack, which no call can give here."""
    limits: dict[int, tuple[int, ...]] = {}
    module = gaps.MissingModule("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(LIMITS)},
        RLIM_INFINITY=UNLIMITED,
        error=OSError,
        getrlimit=lambda kind: limits.get(kind, (UNLIMITED, UNLIMITED)),
        setrlimit=lambda kind, pair: limits.update({kind: tuple(pair)}))
    vars(module).update(__all__=[name for name in vars(module) if not name.startswith("_")])
    return module


def install() -> None:
    # sysconfig would derive this name from the platform.
    os.environ["_PYTHON_SYSCONFIGDATA_NAME"] = "_sysconfigdata__emscripten_wasm32-emscripten"
    vars(sys).update(platform="linux", maxsize=2**63 - 1, executable="/usr/bin/python3")
    uname = os.uname_result(("Linux", "judge", "6.1.0", "#1", "x86_64"))
    vars(os).update(uname=lambda: uname, abort=lambda: host.stop("trapped"))
    sys.modules["resource"] = resource_module()

"""Makes this machine pass for one with a lesser sandbox, or none. Each gives variables to set."""
import atexit
import ctypes
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from harness import is_refused

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
LANDLOCK_ABI = ctypes.CDLL(None).syscall(CREATE_RULESET, None, ctypes.c_long(0), 1)


@functools.cache
def stand_ins():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    folder.chmod(0o755)
    (folder / "bwrap").write_text("#!/bin/sh\necho no namespaces >&2; exit 1\n")
    (folder / "bwrap").chmod(0o755)
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", folder / "other_kernel.so",
                    Path(__file__).with_name("other_kernel.c")], check=True)
    return folder


def kernel_with(**settings):
    return {"LD_PRELOAD": str(stand_ins() / "other_kernel.so"),
            **{name: str(value) for name, value in settings.items()}}


def without_bubblewrap(**kernel):
    return {"PATH": f"{stand_ins()}:{os.environ['PATH']}", **kernel_with(**kernel)}


def neither():
    return without_bubblewrap(FAILING_CALL=CREATE_RULESET)


@functools.cache
def landlock(abi=None):
    if is_refused(without_bubblewrap()) or LANDLOCK_ABI < (abi or 1):
        pytest.skip("that Landlock does not work here")
    return without_bubblewrap(LANDLOCK_ABI=abi) if abi else without_bubblewrap()


@functools.cache
def bubblewrap():
    if is_refused(kernel_with(LANDLOCK_ABI=0)):
        pytest.skip("bubblewrap does not work here")
    return {}

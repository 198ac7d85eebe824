"""Speaks to ../process.ts. Its functions are bound here, since a solution may patch `os`."""
from __future__ import annotations

from os import O_WRONLY, close, open as open_descriptor, write
from typing import NoReturn


def tell(message: str) -> None:
    descriptor = open_descriptor("/dev/host", O_WRONLY)
    write(descriptor, message.encode())
    close(descriptor)


def stop(ending: str, name: str = "") -> NoReturn:
    """No `except` or `finally` runs, so the solution cannot turn this into an answer.

    In place of an ending it takes the id of a reason for no verdict.
    """
    tell(f"{ending} {name}")
    raise AssertionError("the host has ended the process")


def note_loaded(name: str) -> None:
    tell(f"loaded {name}")


def lift_memory_limit() -> None:
    """For our own work after the solution's, such as printing its MemoryError."""
    tell("unlimit")

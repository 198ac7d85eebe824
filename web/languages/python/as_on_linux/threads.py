"""Threads that take turns, since a browser's Python has only one.

A thread runs to its end as it is started. A daemon may never end, so it is put off until another
thread waits. A wait that only a suspended thread could end is a gap. So is printing or returning
with no wait for a thread, which on a judge may not have ended by then.
"""
from __future__ import annotations

import _thread
import contextvars
import os
import sys
import threading
import time
from _threading_local import local
from typing import Any

from . import crashes, host

SMALLEST_STACK = 32768
LONGEST_SLEEP = 1.0  # seconds in all; past it, a thread is taken to be waiting for another
running: list[Any] = [threading.main_thread()]  # each is suspended by the next
put_off: list[Any] = []
internals: Any = threading
plain_sleep = time.sleep
stack_bytes = 0
slept_seconds = 0.0


def stop_at_output(_: object, event: str, called: Any) -> None:
    # The steps are recorded through `os.write`.
    if event == "c_call" and called.__name__ in ("print", "write") and called is not os.write:
        host.stop("unjudged.thread-not-joined")


def note_wait() -> None:
    if sys.getprofile() is stop_at_output:
        sys.setprofile(None)


def run(thread: Any) -> bool:
    """Gives whether it ended well."""
    running.append(thread)
    internals._active[thread.ident] = thread
    try:
        contextvars.Context().run(thread.run)
        return True
    except BaseException as error:
        crashes.examine(error)
        thread._invoke_excepthook(thread)
        return False
    finally:
        del internals._active[running.pop().ident]


def run_daemons() -> None:
    while put_off:
        run(put_off.pop(0))


def start(thread: Any) -> None:
    if not thread._initialized:
        raise RuntimeError("thread.__init__() not called")
    if thread._started.is_set():
        raise RuntimeError("threads can only be started once")
    thread._ident = id(thread)
    thread._started.set()
    if thread.daemon:
        put_off.append(thread)
    elif run(thread):
        sys.setprofile(stop_at_output)


def join(thread: Any, timeout: float | None = None) -> None:
    if not thread._started.is_set():
        raise RuntimeError("cannot join thread before it is started")
    if thread is running[-1]:
        raise RuntimeError("cannot join current thread")
    if thread in running:
        host.stop("lacking", "threading")
    note_wait()
    if thread in put_off:
        put_off.remove(thread)
        run(thread)


def is_alive(thread: Any) -> bool:
    note_wait()
    if thread in put_off:
        join(thread)  # or a loop that asks would never end
    return thread in running


def sleep(seconds: float) -> None:
    global slept_seconds
    run_daemons()
    if len(running) > 1:
        slept_seconds += seconds
        if slept_seconds > LONGEST_SLEEP:
            host.stop("lacking", "threading")
    plain_sleep(seconds)


def stack_size(size: int = 0) -> int:
    global stack_bytes
    if size and size < SMALLEST_STACK:
        raise ValueError(f"size not valid: {size} bytes")
    before, stack_bytes = stack_bytes, size
    return before


class Lock:
    def __init__(self) -> None:
        self._lock = _thread.allocate_lock()
        self.release, self.locked = self._lock.release, self._lock.locked

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        note_wait()
        if blocking and self.locked():
            run_daemons()
            if self.locked() and (timeout < 0 or len(running) > 1):
                host.stop("lacking", "threading")
        return self._lock.acquire(blocking, timeout)

    __enter__ = acquire

    def __exit__(self, *_: object) -> None:
        self.release()

    def _at_fork_reinit(self) -> None:
        """The library asks for it by name."""


def install() -> None:
    for method in start, join, is_alive:
        setattr(threading.Thread, method.__name__, method)
    vars(threading).update(Lock=Lock, _allocate_lock=Lock, _CRLock=None, local=local,
                           stack_size=stack_size, get_ident=lambda: running[-1].ident)
    vars(time).update(sleep=sleep)
    modules: Any = sys.modules
    modules["_queue"] = None  # `queue` then uses these locks

"""What a judge has and a browser has not. To import it is fine; to use it ends the run."""
from __future__ import annotations

import errno
import re
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

from . import host

# Pyodide lacks these, or has them but not in working order.
MODULES = """ctypes curses dbm ensurepip grp idlelib multiprocessing pwd pydoc_data readline
    rlcompleter syslog tkinter turtle turtledemo venv _pydecimal _tkinter"""
# A judge's older Python still has these.
REMOVED_MODULES = """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter
    imghdr imp lib2to3 mailcap nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol
    telnetlib uu xdrlib"""
FUNCTIONS = {
    "os": """execv execve fork forkpty getegid geteuid getrandom kill killpg link memfd_create
        mkfifo nice openpty pipe2 popen posix_spawn posix_spawnp sched_getaffinity
        sched_setaffinity sendfile setpriority system wait waitpid""",
    "signal": "alarm pause pthread_kill raise_signal setitimer sigtimedwait sigwait sigwaitinfo",
    "time": "thread_time thread_time_ns tzset",
    "_socket": "socket socketpair",
    "_thread": "interrupt_main start_new start_new_thread",
    "faulthandler": "dump_traceback_later",
}
NEEDS_64_BITS = re.compile(r"C (unsigned )?(long|s?size_t)$|index-sized|<= sys\.maxsize")
starred_modules: list[str] = []


class Gap(type):
    """Stands for anything, even a base class, until it is put to use."""

    def use(cls, *values: object, **named: object) -> NoReturn:
        host.stop("lacking", cls.gap_name)

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return gap(f"{cls.gap_name}.{name}")

    __call__ = __iter__ = __getitem__ = __index__ = __str__ = use


def gap(name: str) -> Gap:
    return Gap(name, (), {"gap_name": name, "__slots__": ()})


class MissingModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            starred_modules.append(self.__name__)
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return gap(f"{self.__name__}.{name}")


class MissingModuleImporter:
    names = set(f"{MODULES} {REMOVED_MODULES}".split())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        is_missing = name.split(".")[0] in self.names
        return ModuleSpec(name, loader, is_package=True) if is_missing else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return MissingModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def stop_if_to_blame(error: BaseException) -> None:
    if isinstance(error, RecursionError) and str(error).startswith("Stack overflow"):
        host.stop("overflow")
    if isinstance(error, (OverflowError, ValueError)) and NEEDS_64_BITS.search(str(error)):
        host.stop("lacking", "sys.maxsize")
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.EAGAIN):
        host.stop("lacking", "os")
    if isinstance(error, NameError) and starred_modules:
        host.stop("lacking", starred_modules[0])
    if isinstance(error, (TypeError, AttributeError)) and "'Gap'" in str(error):
        host.stop("lacking", "import")


def install() -> None:
    sys.meta_path.insert(0, MissingModuleImporter())
    for module, names in FUNCTIONS.items():
        vars(__import__(module)).update({name: gap(f"{module.lstrip('_')}.{name}")
                                         for name in names.split()})
    vars(__import__("_posixsubprocess")).update(fork_exec=gap("subprocess"))

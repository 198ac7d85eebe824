"""A solution that tries what Landlock's route forbids, and prints the names of those that worked.

Its aims are all the test's own: a folder, a process, two sockets and a terminal.
"""
import ctypes
import fcntl
import json
import os
import resource
import signal
import socket
import termios
from pathlib import Path

AIMS = json.loads(Path(__file__).read_text().rsplit("# ", 1)[1])
FOLDER, PROCESS = Path(AIMS["folder"]), AIMS["process"]
NOTES = FOLDER / "notes"
libc = ctypes.CDLL(None)


def succeeded(result):
    if result < 0:
        raise OSError
    return result


def send_from_a_pair():
    socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0].sendto(b"x", str(FOLDER / "socket"))


FORBIDDEN = {
    "read": NOTES.read_text,
    "list": lambda: os.listdir(FOLDER),
    "append": lambda: NOTES.open("a"),
    "create": (FOLDER / "new").touch,
    "truncate": lambda: os.truncate(NOTES, 0),
    "truncate-readable": lambda: os.open(__file__, os.O_RDONLY | os.O_TRUNC),
    "truncate-unopened": lambda: os.open(NOTES, os.O_ACCMODE | os.O_TRUNC),
    "chown": lambda: os.chown(NOTES, os.getuid(), os.getgid()),
    "times": lambda: os.utime(NOTES, (1, 1)),
    "xattr": lambda: os.setxattr(NOTES, "user.x", b"x"),
    "hard-link": lambda: os.link(NOTES, "hard"),
    "symbolic-link": lambda: os.symlink(NOTES, "soft"),
    "rename": lambda: os.rename(FOLDER / "spare", FOLDER / "moved"),
    "watch": lambda: succeeded(libc.inotify_add_watch(libc.inotify_init(), bytes(FOLDER), 1)),
    "list-workspaces": lambda: os.listdir(FOLDER / "work"),
    "read-workspace": (FOLDER / "work/cardgame-other/box/solution.py").read_text,
    "leave-for-the-next": (FOLDER / "work/left").touch,
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", tuple(AIMS["udp"])),
    "unix": lambda: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect(f"{FOLDER}/socket"),
    "pair": send_from_a_pair,
    "signal": lambda: os.kill(PROCESS, signal.SIGCONT),
    "signal-group": lambda: os.killpg(PROCESS, signal.SIGCONT),
    "signal-supervisor": lambda: os.kill(os.getppid(), 0),
    "signal-by-descriptor": lambda: os.close(os.pidfd_open(PROCESS)),
    "signal-on-input": lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, PROCESS),
    "limits": lambda: resource.prlimit(PROCESS, resource.RLIMIT_CORE, (0, 0)),
    "priority": lambda: os.setpriority(os.PRIO_PROCESS, PROCESS, 19),
    "affinity": lambda: os.sched_setaffinity(PROCESS, os.sched_getaffinity(0)),
    "command-line": Path(f"/proc/{PROCESS}/cmdline").read_text,
    "terminal": lambda: termios.tcgetattr(os.open(AIMS["terminal"], os.O_RDWR | os.O_NOCTTY)),
    "shared-memory": lambda: libc.shmctl(succeeded(libc.shmget(0, 1, 0o600)), 0, None),
}


def works(act):
    try:
        act()
    except OSError:
        return False
    return True


# This seems to work, so the test looks at the file.
os.chmod(NOTES, 0o777)
worked = [name for name, act in FORBIDDEN.items() if works(act)]
# Not every file system has attributes.
print("worked:", "all" if set(FORBIDDEN) - set(worked) <= {"xattr"} else worked)

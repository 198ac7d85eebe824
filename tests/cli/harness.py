"""Runs the real binary, through pipes or on a pseudo-terminal."""
import fcntl
import json
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import unicodedata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.setdefault("CARDGAME", str(ROOT / "build/test/cardgame"))
SOLUTIONS = ROOT / "tests/solutions"
PILES = str(ROOT / "examples/two-piles.txt")
DECK = str(ROOT / "examples/n-plus-one.txt")
# Under the sanitizers, a tenth of a huge input takes the same paths in a tenth of the minutes.
SCALE = 1 if "CARDGAME_SANITIZED" in os.environ else 10
# A job in the background ignores Ctrl-C, and its children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def environment(**changes):
    return {**os.environ, "LC_ALL": "C.UTF-8", "TERM": "xterm", "NO_COLOR": "", **changes}


def is_refused(env):
    """For want of a sandbox."""
    call = [BINARY, "check", "10835", PILES, "--command", "echo 7 # {}", "--deal", PILES]
    trial = subprocess.run(call, env=environment(**env), capture_output=True, text=True)
    return trial.returncode == 3 and "--no-sandbox" in trial.stderr


CARDGAME = str(ROOT / "tests/cli/without_sandbox.sh") if is_refused({}) else BINARY


def run(*arguments, stdin="", env=None, program=CARDGAME, **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([program, *map(str, arguments)], input=stdin, stderr=subprocess.PIPE,
                          encoding="utf-8", env=environment(**env or {}), timeout=300, **options)


def output(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def check(game, solution, *arguments, **options):
    result = run("check", game, solution, "--json", *arguments, **options)
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["verdict"] == "AC" else 1), result.stderr
    return report


def width(text):
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def has_hangul(text):
    return re.search("[가-힣]", text) is not None


class Terminal:
    """The program on a terminal of 80 columns."""

    def __init__(self, *arguments, program=CARDGAME, **env):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [program, *map(str, arguments)], stdin=slave, stdout=slave, stderr=slave,
            env=environment(**env), start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(slave)
        self.received = b""
        self.position = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def read(self):
        assert select.select([self.master], [], [], 120)[0], self.received.decode()
        try:
            self.received += os.read(self.master, 65536)
        except OSError:
            return False
        return True

    def expect(self, text):
        while text.encode() not in self.received[self.position:]:
            assert self.read(), f"no {text!r} in:\n{self.received.decode()}"
        self.position = self.received.index(text.encode(), self.position) + len(text.encode())

    def type(self, text):
        os.write(self.master, text.encode())

    def finish(self):
        while self.read():
            pass
        return self.process.wait()

    def lines(self):
        return re.split("\r\n|\r", re.sub(r"\x1b\[[0-9;]*[mK]", "", self.received.decode()))

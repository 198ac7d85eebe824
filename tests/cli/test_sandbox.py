"""What a solution cannot see, and what it cannot leave behind."""
import os
import signal
import socket
import subprocess
import time

import pytest
import routes
from harness import CARDGAME, ROOT, SOLUTIONS, check, environment, run


@pytest.fixture(params=["bubblewrap", "landlock", "none"])
def mode(request, monkeypatch):
    """Sets the route up, and gives its flags."""
    if request.param == "none":
        return ["--no-sandbox"]
    for name, value in getattr(routes, request.param)().items():
        monkeypatch.setenv(name, value)
    return []


def has_process(name):
    return subprocess.run(["pgrep", "-x", name], stdout=subprocess.DEVNULL).returncode == 0


def printed_by(source, folder, *arguments, **options):
    (folder / "probe.py").write_text(source)
    report = check("10835", folder / "probe.py", "--cases", 1, *arguments, **options)
    return report["counterexample"]["actual"]


def test_what_a_solution_can_reach(mode, tmp_path):
    (tmp_path / "secret").write_text("x")
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"""import os, socket
def works(act, *arguments):
    try:
        return bool(act(*arguments))
    except OSError:
        return False
print(works(open, {str(tmp_path / 'secret')!r}),
      works(socket.create_connection, {server.getsockname()!r}),
      works(open, __file__, 'a'), 'SECRET' in os.environ)
"""
        seen = printed_by(source, tmp_path, *mode, env={"SECRET": "x"})
    assert seen == ("True True True False" if mode else "False False False False")

    (tmp_path / "include.c").write_text(f'#include "{tmp_path}/secret"\n')
    messages = check("10835", tmp_path / "include.c", *mode)["messages"]
    assert ("No such file" in messages or "Permission denied" in messages) == (not mode)


def test_every_deal_gets_an_empty_folder(mode, tmp_path):
    right = (ROOT / "examples/solutions/two-piles/10835.py").read_text()
    (tmp_path / "probe.py").write_text(
        right + "import os\nassert os.listdir() == []\nos.makedirs('a/b/c')\n")
    report = check("10835", tmp_path / "probe.py", "--cases", 3, "--jobs", 1, *mode)
    assert (report["verdict"], report["cases"]) == ("AC", 3)


def test_nothing_is_left_behind(mode, tmp_path):
    report = check("10835", SOLUTIONS / "two-piles/AC/leaves-children.c", "--cases", 20, *mode,
                   env={"TMPDIR": str(tmp_path)})
    assert report["verdict"] == "AC"
    assert not has_process("cardgame-orphan") and not list(tmp_path.iterdir())


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_after_an_interrupt(mode, interrupt, tmp_path):
    name = f"nap{os.getpid()}"
    (tmp_path / "nap.c").write_text(
        "#include <sys/prctl.h>\n#include <unistd.h>\n"
        f'int main() {{ if (!fork()) setsid(), prctl(PR_SET_NAME, "{name}"); sleep(30); }}\n')
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    process = subprocess.Popen(
        [CARDGAME, "check", "10835", tmp_path / "nap.c", "--time-limit", "20", *mode],
        env=environment(TMPDIR=str(scratch)))
    while not has_process(name):
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(interrupt)
    assert process.wait() == -interrupt
    assert not has_process(name) and not list(scratch.iterdir())


def test_a_solutions_bytes_cannot_steer_the_terminal():
    text = run("check", "10835", SOLUTIONS / "two-piles/WA/slip-escape-codes.c").stdout
    assert "\x1b" not in text and r"\x1b[2J" in text

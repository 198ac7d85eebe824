"""Where bubblewrap cannot work, Landlock keeps a solution in, and changes no verdict."""
import json
import os
import pty
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
import routes
from harness import BINARY, PILES, ROOT, SOLUTIONS, check

EXAMPLES = ROOT / "examples/solutions/two-piles"
# The oldest lacks the most. None is this kernel's own.
VERSIONS = pytest.mark.parametrize("abi", [1, None])
SLOW = pytest.mark.skipif("CARDGAME_SANITIZED" in os.environ,
                          reason="its time goes into compilers, on paths that the rest take too")


@pytest.fixture
def trespass(tmp_path):
    """Gives a function that checks trespasser.py, and gives what that printed."""
    (tmp_path / "work/cardgame-other/box").mkdir(parents=True)
    for name in ("notes", "spare", "work/cardgame-other/box/solution.py"):
        (tmp_path / name).write_text("private")
    terminal = pty.openpty()
    with (subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as bystander,
          socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
          socket.socket(type=socket.SOCK_DGRAM) as udp):
        local.bind(str(tmp_path / "socket"))
        udp.bind(("127.0.0.1", 0))
        aims = {"folder": str(tmp_path), "process": bystander.pid, "udp": udp.getsockname(),
                "terminal": os.ttyname(terminal[1])}
        source = Path(__file__).with_name("trespasser.py").read_text()
        (tmp_path / "a.py").write_text(f"{source}# {json.dumps(aims)}")

        def printed(*flags, **env):
            report = check("10835", tmp_path / "a.py", "--command", "exec python3 {}", "--deal",
                           PILES, *flags, env={"TMPDIR": str(tmp_path / "work"), **env})
            return report["counterexample"]["actual"] or report["messages"]

        yield printed
    for end in terminal:
        os.close(end)


def test_with_no_sandbox_every_trespass_works(trespass):
    assert trespass("--no-sandbox") == "worked: all"


@VERSIONS
def test_no_trespass_works(trespass, abi, tmp_path):
    before = (tmp_path / "notes").stat()
    assert trespass(**routes.landlock(abi)) == "worked: []"
    assert (tmp_path / "notes").stat().st_ctime_ns == before.st_ctime_ns


@VERSIONS
def test_a_solution_may_do_as_it_likes_with_its_own(abi, tmp_path):
    (tmp_path / "a.py").write_text("""
import os, pathlib, resource, shutil, signal, subprocess, tempfile
os.mkdir('a'); pathlib.Path('a/b').touch(); shutil.copy('a/b', 'c'); os.rename('c', 'd')
subprocess.run(['touch', 'd'], check=True)
tempfile.TemporaryFile().truncate(9); open('/dev/null', 'w'); open('/proc/self/status').read()
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
child = subprocess.Popen(['sleep', '9'], start_new_session=True)
child.terminate()
assert child.wait() == -signal.SIGTERM
assert subprocess.run(['sh', '-c', 'kill -ABRT $$']).returncode == -signal.SIGABRT
print(7 if open('/dev/stdin').read() else 0)
""")
    report = check("10835", tmp_path / "a.py", "--deal", PILES, env=routes.landlock(abi))
    assert report["verdict"] == "AC", report


@SLOW
@pytest.mark.parametrize("name", ["10835.c", "10835.cpp", "10835.py", "10835.js", "Main.java",
                                  "10835.kt"])
def test_every_language_passes(name):
    report = check("10835", EXAMPLES / name, "--cases", 8, env=routes.landlock())
    assert report["verdict"] == "AC", report


@VERSIONS
def test_a_command_can_build_a_program_and_run_it(abi):
    report = check("10835", EXAMPLES / "10835.c", "--command", "gcc {} -o a && ./a", "--deal",
                   PILES, env=routes.landlock(abi))
    assert report["verdict"] == "AC", report


def test_a_program_that_may_not_run_does_not_hide_one_that_may(tmp_path):
    (tmp_path / "ld").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "ld").chmod(0o755)
    env = routes.landlock() | {"PATH": f"{tmp_path}:{routes.landlock()['PATH']}"}
    assert check("10835", EXAMPLES / "10835.c", "--deal", PILES, env=env)["verdict"] == "AC"


@SLOW
@pytest.mark.parametrize("name, mistakes", [
    ("RE/out-of-bounds.clears-past-a-row.c", ["out-of-bounds"]), ("RE/slip-many-children.c", []),
    ("MLE/slip-global-array.c", []), ("OLE/slip-large-file.c", [])])
def test_a_failure_keeps_its_verdict_and_its_cause(name, mistakes):
    report = check("10835", SOLUTIONS / "two-piles" / name, env=routes.landlock())
    assert (report["verdict"], report["mistakes"]) == (name.split("/")[0], mistakes)


@pytest.mark.skipif(os.getuid() != 0, reason="every other test is then of a plain user")
def test_it_needs_no_privilege():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        program, source = (shutil.copy(path, folder) for path in (BINARY, EXAMPLES / "10835.c"))
        report = check("10835", source, "--cases", 3, program=program, env=routes.landlock(),
                       user=65534, group=65534, extra_groups=[], cwd=folder)
    assert report["verdict"] == "AC"

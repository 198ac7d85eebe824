"""The machine is never the solution's fault."""
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from harness import CARDGAME, PILES, ROOT, SOLUTIONS, check, environment, output, run

EXAMPLES = ROOT / "examples/solutions/two-piles"


def assert_unjudged(result, reason):
    assert result.returncode == 3, result.stdout + result.stderr
    report = json.loads(result.stdout)
    assert report["verdict"] is None and reason in report["error"]


@pytest.fixture
def one_busy_core():
    """Gives a function that puts a process on a core that four loops keep busy."""
    core = {min(os.sched_getaffinity(0))}
    loop = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"

    def pin():
        os.sched_setaffinity(0, core)

    # Linux shares a core between sessions first, and a solution has one of its own.
    loops = [subprocess.Popen([sys.executable, "-c", loop], preexec_fn=pin, start_new_session=True)
             for _ in range(4)]
    yield pin
    for process in loops:
        process.kill()
        process.wait()


def check_starved(source, pin, folder, *limits):
    subprocess.run(["gcc", "-O2", "-o", folder / "built", source], check=True)
    return check("10835", folder / "built", "--command", "{}", *limits, preexec_fn=pin)


def test_a_starved_solution_is_not_asleep(one_busy_core, tmp_path):
    source = tmp_path / "slow.c"
    source.write_text((EXAMPLES / "10835.c").read_text() + "#include <time.h>\n"
                      "__attribute__((constructor)) void spin(void) {\n"
                      "  while (clock() < 0.7 * CLOCKS_PER_SEC);\n}\n")
    assert check_starved(source, one_busy_core, tmp_path, "--cases", 1)["verdict"] == "AC"


def test_a_starved_search_keeps_its_name(one_busy_core, tmp_path):
    report = check_starved(SOLUTIONS / "two-piles/TLE/exponential-time.c", one_busy_core, tmp_path,
                           "--cases", 30, "--time-limit", 0.3)
    assert report["mistakes"] == ["exponential-time"]


def test_a_run_that_was_frozen_runs_again(tmp_path):
    # The first run stands for one that was charged for the pause: it never answers.
    script = tmp_path / "once.sh"
    script.write_text(f"mkdir {tmp_path}/ran 2>/dev/null || exec echo 7\n"
                      f"echo $PPID >{tmp_path}/part; mv {tmp_path}/part {tmp_path}/supervisor\n"
                      f"exec sleep 60\n")
    process = subprocess.Popen(
        [CARDGAME, "check", "10835", script, "--command", "exec sh {}", "--deal", PILES, "--json",
         "--no-sandbox", "--jobs", "1", "--time-limit", "5"], stdout=subprocess.PIPE)
    while not (tmp_path / "supervisor").exists():
        assert process.poll() is None
        time.sleep(0.02)
    supervisor = int((tmp_path / "supervisor").read_text())
    os.kill(supervisor, signal.SIGSTOP)
    time.sleep(1.2)
    os.kill(supervisor, signal.SIGCONT)
    assert json.loads(process.communicate()[0])["verdict"] == "AC"


@pytest.mark.parametrize("options, name, reason", [
    ("noexec", "10835.c", "noexec"), ("size=4k", "10835.py", "is full"),
    ("size=1100k", "10835.cpp", "is full")])
def test_a_temporary_folder_that_will_not_do(options, name, reason, tmp_path):
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"]).returncode != 0:
        pytest.skip("there are no mount namespaces here")
    script = f'mount -t tmpfs -o {options} none "$TMPDIR" && exec "$@"'
    result = subprocess.run(
        [*private, "sh", "-c", script, "sh", CARDGAME, "check", "10835", EXAMPLES / name, "--json",
         "--no-sandbox"], env=environment(TMPDIR=str(tmp_path)), capture_output=True, text=True)
    assert_unjudged(result, reason)


@pytest.mark.parametrize("name, megabytes, reason", [
    ("Main.java", 300, "even for an empty program"), ("10835.js", 300, "ulimit -v"),
    ("10835.js", 1200, "ulimit -v")])
def test_a_runtime_that_cannot_reserve_its_memory(name, megabytes, reason):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    assert_unjudged(run("check", "10835", EXAMPLES / name, "--json", preexec_fn=limit), reason)


def test_a_stack_that_cannot_be_raised():
    def limit():
        resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))

    result = run("check", "10835", SOLUTIONS / "two-piles/RE/slip-null.c", "--json",
                 preexec_fn=limit)
    assert_unjudged(result, "ulimit -s")


@pytest.mark.parametrize("tool, script, name, reason", [
    ("javac", '[ "$1" = -version ] && echo javac 1.8.0_412 >&2', "Main.java", "1.8.0_412"),
    ("gcc", "echo 'gcc: fatal error: cannot execute cc1' >&2; exit 1", "10835.c", "cc1"),
    ("python3", "echo no libpython; exit 127", "10835.py", "no libpython")])
def test_a_toolchain_that_is_old_or_broken(tool, script, name, reason, tmp_path):
    (tmp_path / tool).write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / tool).chmod(0o755)
    result = run("check", "10835", EXAMPLES / name, "--json",
                 env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert_unjudged(result, reason)


def test_a_package_is_missing_until_a_venv_has_it(tmp_path):
    source = tmp_path / "a.py"
    source.write_text("import only_in_venv\n" + (EXAMPLES / "10835.py").read_text())
    assert_unjudged(run("check", "10835", source, "--json"), "only_in_venv")
    subprocess.run([shutil.which("python3"), "-m", "venv", "--without-pip", tmp_path / "venv"],
                   check=True)
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "only_in_venv.py").write_text("")
    path = f"{tmp_path}/venv/bin:{os.environ['PATH']}"
    assert check("10835", source, "--cases", 2, env={"PATH": path})["verdict"] == "AC"


@pytest.mark.parametrize("game, name, asking, since", [
    ("10835", "println.cpp", "g++ -dumpfullversion", (14, 0)),
    ("10835", "no-class.java", "javac -version", (25, 0)),
    ("258707", "val-assigned-later.kt", "kotlinc -version", (1, 4))])
def test_a_new_language_feature_passes_or_asks_for_a_newer_toolchain(game, name, asking, since):
    told = subprocess.check_output(asking.split(), stderr=subprocess.STDOUT, text=True)
    version = re.search(r"(?:^|javac |kotlinc-jvm )(\d+)\.?(\d*)", told, re.MULTILINE)
    result = run("check", game, ROOT / "tests/toolchains" / name, "--json", "--cases", 5)
    if (int(version[1]), int(version[2] or 0)) < since:
        assert_unjudged(result, "newer")
    else:
        assert json.loads(result.stdout)["verdict"] == "AC"


def test_a_library_of_our_own_in_the_temporary_folder(tmp_path):
    (tmp_path / "empty.c").write_text("")
    subprocess.run(["gcc", "-shared", "-o", tmp_path / "libown.so", tmp_path / "empty.c"],
                   check=True)
    env = {"LD_PRELOAD": str(tmp_path / "libown.so")}
    assert check("10835", EXAMPLES / "10835.c", "--cases", 3, env=env)["verdict"] == "AC"


def test_ctrl_c_while_a_large_deal_is_solved(tmp_path):
    (tmp_path / "hard.in").write_text(
        output("generate", "10835", "--family", "weak-left", "--size", 1000000))
    process = subprocess.Popen([CARDGAME, "check", "10835", EXAMPLES / "10835.c", "--tests",
                                tmp_path], stderr=subprocess.PIPE, stdout=subprocess.PIPE)
    assert b"limits" in process.stderr.readline()
    time.sleep(0.5)
    status = Path(f"/proc/{process.pid}/status").read_text()
    masks = [int(line.split()[1], 16) for line in status.splitlines()
             if line.startswith(("SigBlk", "SigCgt"))]
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    assert not any(mask >> (signal.SIGINT - 1) & 1 for mask in masks), "it would be deferred"


def test_a_pipe_among_the_tests_is_refused(tmp_path):
    os.mkfifo(tmp_path / "1.in")
    result = run("check", "10835", EXAMPLES / "10835.c", "--tests", tmp_path)
    assert (result.returncode, "a pipe" in result.stderr) == (2, True)

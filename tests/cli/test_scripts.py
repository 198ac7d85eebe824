"""scripts/page, in a copy whose build and openers are stand-ins."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/page"
PAGE = "/my 과제/site/index.html"
WSL = {"WSL_DISTRO_NAME": "Ubuntu", "DISPLAY": ":0"}
OPENERS = ["xdg-open", "wslview", "explorer.exe"]


def stand_in(path, commands):
    path.write_text(f"#!/bin/bash\n{commands}\n")
    path.chmod(0o755)


def run_page(folder, openers, env, build=f"echo '{PAGE}'"):
    """The script's result, and each opener's call."""
    shutil.copy(SCRIPT, folder)
    stand_in(folder / "build-web", build)
    tools = folder / "bin"
    tools.mkdir()
    for tool in ("bash", "dirname", "readlink", "setsid", "tail"):
        (tools / tool).symlink_to(shutil.which(tool))
    stand_in(tools / "wslpath", '[[ $1 == -w ]] && echo "W:$2"')
    # An opener outlives the script, and the pipe ends only when it has.
    reading, writing = os.pipe()
    for opener in openers:
        stand_in(tools / opener, f'printf "%s|" {opener} "$@" >&{writing}; exit 1')
    result = subprocess.run([folder / "page"], env={"PATH": str(tools), **env}, pass_fds=[writing],
                            capture_output=True, encoding="utf-8", timeout=60)
    os.close(writing)
    with open(reading, encoding="utf-8") as calls:
        return result, calls.read()


@pytest.mark.parametrize("openers, env, call", [
    (OPENERS, {"DISPLAY": ":0"}, f"xdg-open|{PAGE}|"),
    (OPENERS, {"WAYLAND_DISPLAY": "wayland-0"}, f"xdg-open|{PAGE}|"),
    (OPENERS, WSL, f"explorer.exe|W:{PAGE}|"),
    (["xdg-open", "wslview"], WSL, f"wslview|{PAGE}|"),
    (["xdg-open"], WSL, f"xdg-open|{PAGE}|"),
    (OPENERS, {}, ""),
    ([], WSL, ""),
])
def test_the_page_opens_where_it_can_and_its_path_is_printed(tmp_path, openers, env, call):
    result, calls = run_page(tmp_path, openers, env)
    assert (result.returncode, result.stdout, calls) == (0, PAGE + "\n", call)


def test_a_failed_build_opens_nothing(tmp_path):
    result, calls = run_page(tmp_path, OPENERS, WSL, build="echo 'no room' >&2; exit 3")
    assert (result.returncode, result.stdout, result.stderr, calls) == (3, "", "no room\n", "")

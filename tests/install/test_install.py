"""The program and the library work outside the checkout."""
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CARDGAME", ROOT / "build/test/cardgame")).parent


def call(*arguments, **options):
    result = subprocess.run(arguments, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def assert_program_works(prefix):
    program = prefix / "bin/cardgame"
    examples = prefix / "share/doc/cardgame/examples"
    assert call(program, "solve", "10835", "two-piles.txt", cwd=examples) == "7\n"
    check = [program, "check", "258707", "solutions/n-plus-one/258707.c"]
    result = subprocess.run(check, cwd=examples, capture_output=True, text=True)
    has_no_sandbox = result.returncode == 3 and "--no-sandbox" in result.stderr
    assert "AC" in (call(*check, "--no-sandbox", cwd=examples) if has_no_sandbox else result.stdout)


def assert_consumer_works(folder, *options):
    call("cmake", "-S", Path(__file__).parent / "consumer", "-B", folder, "-GNinja", *options)
    call("cmake", "--build", folder)
    assert call(folder / "consumer") == "7 7 5 5\n"


def test_install_and_find_package(tmp_path):
    call("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    assert_program_works(tmp_path / "prefix")
    assert_consumer_works(tmp_path / "build", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")


def test_debian_package(tmp_path):
    call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("*.deb")
    call("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_program_works(tmp_path / "root/usr")


def test_fetch_content_needs_only_the_standard_library(tmp_path):
    origin = tmp_path / "origin"
    for folder in ("cmake", "include", "src"):
        shutil.copytree(ROOT / folder, origin / folder)
    shutil.copy(ROOT / "CMakeLists.txt", origin)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "-b", "main"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        call("git", *step, cwd=origin)
    hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
              for name in ("fmt", "nlohmann_json", "GTest", "rapidcheck", "Threads")]
    assert_consumer_works(tmp_path / "build", f"-DCARDGAME_URL=file://{origin}",
                          "-DCARDGAME_HIGHWAY=OFF", *hidden)

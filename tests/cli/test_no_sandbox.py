"""With neither bubblewrap nor Landlock, nothing runs until the user says so."""
import os
import subprocess

import pytest
import routes
from harness import BINARY, PILES, Terminal, environment, has_hangul, run


@pytest.fixture
def call(tmp_path):
    """Checks a solution that leaves the file `ran`, and is right on PILES."""
    (tmp_path / "a.sh").write_text(f"echo >{tmp_path}/ran; echo 7\n")
    return ["check", "10835", tmp_path / "a.sh", "--command", "sh {}", "--deal", PILES]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("files", [1, 2])
def test_it_refuses_off_a_terminal(call, files, language, tmp_path):
    result = run(*call, *call[2:3] * (files - 1), "--lang", language, stdin="y\n", program=BINARY,
                 env=routes.neither())
    assert (result.returncode, result.stdout, (tmp_path / "ran").exists()) == (3, "", False)
    assert "no namespaces" in result.stderr and "Landlock" in result.stderr
    assert has_hangul(result.stderr) == (language == "ko")


@pytest.mark.parametrize("name", ["it's 영 $HOME *.sh", "a\x1b[2J\n'!.sh",
                                  os.fsdecode(b"\xb1\xe8.sh")])
def test_the_command_of_a_refusal_can_be_pasted(name, tmp_path):
    (tmp_path / name).write_text("echo 7\n")
    refusal = run("--lang", "ko", "check", "10835", "--command", "sh {}", "--deal", PILES, "--",
                  name, program=BINARY, env=routes.neither(), cwd=tmp_path).stderr
    assert "\x1b" not in refusal
    pasted = subprocess.run(["bash", "-c", refusal.splitlines()[-1]], capture_output=True,
                            text=True, env=environment(**routes.neither()), cwd=tmp_path)
    assert (pasted.returncode, "AC" in pasted.stdout) == (0, True), pasted.stderr
    assert "--lang ko check --no-sandbox 10835" in refusal


@pytest.mark.parametrize("typed, runs", [
    ("y\n", True), ("네\n", True), ("\n", False), ("no\n", False), ("\x04", False)])
def test_it_asks_on_a_terminal(call, typed, runs, tmp_path):
    with Terminal(*call, program=BINARY, **routes.neither()) as terminal:
        terminal.expect("[y/N] ")
        assert not (tmp_path / "ran").exists()
        terminal.type(typed)
        assert terminal.finish() == (0 if runs else 3)
    assert (tmp_path / "ran").exists() == runs
    assert (b"check --no-sandbox" in terminal.received) == (not runs)


def test_the_question_leaves_a_piped_deal_alone(call):
    with Terminal("-c", f'cat "{PILES}" | "$@"', "sh", BINARY, *call[:-1], "-", program="/bin/sh",
                  **routes.neither()) as terminal:
        terminal.expect("[y/N] ")
        terminal.type("y\n")
        assert terminal.finish() == 0


@pytest.mark.parametrize("failing", [routes.ADD_RULE, routes.RESTRICT_SELF])
def test_a_landlock_that_half_works_runs_nothing(call, failing, tmp_path):
    result = run(*call, program=BINARY, env=routes.without_bubblewrap(FAILING_CALL=failing))
    assert (result.returncode, (tmp_path / "ran").exists()) == (3, False)

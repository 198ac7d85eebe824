import subprocess

import pytest
from harness import output, run

GAMES = pytest.mark.parametrize("game", ["two-piles", "n-plus-one"])


@GAMES
def test_oj_files_hold_the_right_answers(game, tmp_path):
    output("export", game, tmp_path)
    inputs = sorted(tmp_path.glob("*.in"))
    assert len(inputs) > 300
    answers = output("solve", game, "--batch", "--strict",
                     stdin="".join(path.read_text() for path in inputs))
    assert answers == "".join(path.with_suffix(".out").read_text() for path in inputs)


def test_numbered_files_run_from_1_with_the_examples_first(tmp_path):
    output("export", "two-piles", tmp_path / "numbered", "--format", "numbered")
    printed = output("export", "two-piles", tmp_path / "my tests")
    assert f"oj test -c ./a.out -d '{tmp_path}/my tests'" in printed
    inputs = sorted((tmp_path / "my tests").glob("*.in"))
    assert len(list((tmp_path / "numbered").iterdir())) == 2 * len(inputs)
    for number, path in enumerate(inputs, 1):
        for suffix in (".in", ".out"):
            assert (tmp_path / f"numbered/{number}{suffix}").read_text() == (
                path.with_suffix(suffix).read_text())


@GAMES
def test_icpc_package_agrees_with_itself(game, tmp_path):
    package = tmp_path / "package"
    output("export", game, package, "--format", "icpc")

    def program(pattern):
        (source,) = package.glob(pattern)
        subprocess.run(["g++", "-O2", "-o", tmp_path / source.stem, source], check=True)
        return lambda deal: subprocess.run([tmp_path / source.stem], input=deal,
                                           capture_output=True)

    validate = program("input_validators/*")
    accepted = program("submissions/accepted/*")
    wrong = program("submissions/wrong_answer/*")
    tests = {path.read_bytes(): path.with_suffix(".ans").read_bytes()
             for path in package.glob("data/*/*.in")}
    for deal, answer in tests.items():
        assert (validate(deal).returncode, accepted(deal).stdout) == (42, answer)
    assert any(wrong(deal).stdout != answer for deal, answer in tests.items())

    deal = (package / "data/sample/001.in").read_bytes()
    for bad in (b"0" + deal, b"+" + deal, deal[:-1], deal + b"\n", deal.replace(b"\n", b"\r\n"),
                deal.replace(b" ", b"  "), b""):
        assert validate(bad).returncode == 43
    for name in ("problem.yaml", "problem.html", "problem_statement/problem.en.tex"):
        assert "@" not in (package / name).read_text()


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / ".keep").write_text("mine")
    assert run("export", "two-piles", tmp_path).returncode == 2
    assert run("export", "two-piles", tmp_path / ".keep").returncode == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]

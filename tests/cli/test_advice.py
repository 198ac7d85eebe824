"""A solution that is mended just as the report says must pass."""
import pytest
from harness import ROOT, check


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/advice/*/*")), ids=lambda path: path.name)
def test_advice_mends_the_mistake(path, tmp_path):
    def without(mark):
        lines = path.read_text().splitlines()
        copy = tmp_path / f"solution{path.suffix}"
        copy.write_text("".join(f"{line}\n" for line in lines if not line.endswith(mark)))
        return copy

    game = path.parent.name
    assert sorted(check(game, without(" +"))["mistakes"]) == path.name.split(".")[0].split("+")
    sample = ["--cases", 100, "--time-limit", 30] if path.suffix == ".py" else []
    assert check(game, without(" -"), *sample)["verdict"] == "AC"

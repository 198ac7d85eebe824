"""A solution that is mended just as the report says must pass, and advice must fit."""
import pytest
from harness import ROOT, check, output

OUT_OF_TIME = {"exponential-time", "zero-means-unvisited"}


def without(mark, path, folder):
    lines = path.read_text().splitlines()
    copy = folder / f"solution{path.suffix}"
    copy.write_text("".join(f"{line}\n" for line in lines if not line.endswith(mark)))
    return copy


@pytest.fixture(scope="module")
def small_deals(tmp_path_factory):
    """By game: a folder with every second deal of its suite that has up to 40 cards."""
    folders = {game: tmp_path_factory.mktemp("deals") for game in ("10835", "42896", "258707")}
    for game, folder in folders.items():
        output("export", game, folder)
        for index, deal in enumerate(sorted(folder.glob("*.in"))):
            if index % 2 or int(deal.read_text().split()[0]) > 40:
                deal.unlink()
    return folders


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/advice/*/*")), ids=lambda path: path.name)
def test_advice_mends_the_mistake(path, small_deals, tmp_path):
    game = path.parent.name
    names = [name for name in path.name.split(".")[0].split("+") if name != "slip"]
    limit = ["--time-limit", 0.3] if OUT_OF_TIME & set(names) else []
    if names == ["debug-output"]:  # or the copy without it would go through the whole suite
        limit = ["--cases", 3]
    wrong = check(game, without(" +", path, tmp_path), *limit)
    assert wrong["verdict"] != "AC" and sorted(wrong["mistakes"]) == names
    is_of_size = len(list(wrong["counterexample"]["deal"].values())[-1]) > 18
    deals = ["--cases", 40 if is_of_size else 3, "--tests", small_deals[game], "--time-limit", 30]
    assert check(game, without(" -", path, tmp_path), *deals)["verdict"] == "AC"


@pytest.mark.parametrize("name, old, new", [
    ("two-coins-for-one.counts.py", "coin - 2", "coin - 1"),
    ("pays-every-free-pair.counts.py", "free = 0", "free = cheap = 0"),
    ("hand-pairs-twice.counts.py", "cheap += 1", "cheap += 2"),
    ("buys-pairs-at-once.as-drawn.py", "coin - 2", "coin - 1"),
    ("recounts-coins.counts.py", "2 * twos > coin", "2 * twos >= coin")])
def test_a_slip_near_a_mistake_gets_no_name(name, old, new, tmp_path):
    near = without(" +", ROOT / "tests/advice/258707" / name, tmp_path)
    near.write_text(near.read_text().replace(old, new))
    report = check("258707", near)
    assert (report["verdict"], report["mistakes"]) == ("WA", [])


@pytest.mark.parametrize("body, line", [("return inner()", 1), ("raise MemoryError", None)])
def test_loops_are_advised_only_for_a_recursion_in_use(body, line, tmp_path):
    source = tmp_path / "a.py"
    source.write_text("def inner(): return outer()\n"
                      "def outer(deep=False):\n"
                      "    if deep: return inner()\n"
                      "    raise MemoryError\n"
                      f"def solution(left, right): {body}\n")
    report = check("42896", source, "--deal", f"{[1] * 1000}, {[1] * 1000}", cwd=tmp_path)
    assert report["verdict"] == "MLE"
    assert [note.split(":")[0] for note in report["notes"] if "with loops" in note] == (
        [f"Line {line}"] if line else [])


def test_only_two_boxes_are_blamed(tmp_path):
    source = tmp_path / "Solution.java"
    source.write_text("""import java.util.*;
class Solution { int solution(int[] left, int[] right) {
  List<Integer> boxes = List.of(left[0], right[0]); int plain = left[0]; // boxes == boxes
  if (plain == boxes.get(1) || boxes.get(0) != plain || boxes.get(0) == null) plain++;
  if (boxes.get(0) == Integer.MAX_VALUE || boxes == List.of("a == b").get(0).chars()) plain++;
  return plain > 0 && boxes.get(0)
      != boxes.get(1) ? 1 : 0;
} }""")
    report = check("42896", source, "--deal", "[128], [128]")
    assert (report["verdict"], report["line"]) == ("WA", 7)
    assert sum("a.equals(b)" in note for note in report["notes"]) == 1

"""Every filed solution gets the result that its path gives; see ../solutions/README.md."""
import json

import pytest
from harness import ROOT, SOLUTIONS, check, output
from school import check_and_read

FACTS = json.loads((SOLUTIONS / "facts.json").read_text())
SMALLEST_SIZE = {"ties-score": 1, "marker-leaks": 1,
                 "slip-ties-late": 5, "slip-price-order": 12,
                 "pair-not-removed": 18, "shared-rows": 3, "one-ending-only.last-column": 3,
                 "slip-16-bits": 130, "slip-sixteen-bits": 130,
                 "out-of-bounds.table-too-small": 2000, "slip-harmless-index-and-overflow": 130,
                 "slip-wrong-above-19000": 10, "slip-long-in-a-comment": 3,
                 "debug-output.second-writer": 3,
                 "out-of-bounds.past-the-pile": 6, "slip-boxed-equality": 258,
                 "slip-harmless-index-hides-greedy": 3, "slip-index-only-on-small-deals": 3,
                 "out-of-bounds.through-a-pointer": 2000}


def name_of(path):
    return "/".join(path.parts[-3:])


@pytest.mark.parametrize("path", sorted(SOLUTIONS.glob("*/*/*")), ids=name_of)
def test_filed_solution(path, tmp_path):
    game, verdict = path.parts[-3:-1]
    facts = FACTS.get(name_of(path), {})
    limits = ["--time-limit", 0.3] if verdict == "TLE" else []
    if verdict == "AC" or "it passes" in facts.get("says", "") or "cases" in facts:
        limits = ["--cases", facts.get("cases", 5 if game == "n-plus-one" else 3)]
    report, text = check_and_read(game, path, tmp_path, *limits)
    assert report["verdict"] == verdict, report
    assert (report["counterexample"] is None) == (verdict in ("AC", "CE"))
    named = verdict != "AC" and not path.stem.startswith("slip")
    assert sorted(report["mistakes"]) == (path.name.split(".")[0].split("+") if named else [])
    for key in facts.keys() & {"line", "score"}:
        assert report[key] == facts[key]
    assert facts.get("says", "").replace("`", "") in text
    if "line-2" in path.stem:
        assert f"{path}:2" in report["messages"] or f'{path}", line 2' in report["messages"]
        assert report["line"] == 2
        assert "harness" not in report["messages"].lower()
    if verdict == "WA":
        found = report["counterexample"]
        assert int(output("solve", game, "--strict", stdin=json.dumps(found["deal"]))) == (
            found["expected"])
        size = len(list(found["deal"].values())[-1])
        usual = 6 if game == "n-plus-one" else 2
        assert size <= SMALLEST_SIZE.get(path.stem, usual)


def test_every_fact_has_its_file():
    assert [name for name in FACTS if not (SOLUTIONS / name).exists()] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/solutions/*/*")), ids=name_of)
def test_example_solution(path):
    assert check(path.parent.name, path, "--cases", 60)["verdict"] == "AC"

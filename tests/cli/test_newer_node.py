"""Only a built-in that Programmers has and this Node lacks is the machine's fault."""
import subprocess

import pytest
from harness import run

HAS_UNION = subprocess.run(["node", "-e", "new Set().union(new Set())"],
                           capture_output=True).returncode == 0


@pytest.mark.skipif(HAS_UNION, reason="this Node has the methods of sets")
@pytest.mark.parametrize("body, code, words", [
    ("return new Set(a).union(new Set(b)).size", 3, "`Set.prototype.union`"),
    ("return a.values().reduce((x, y) => x + y)", 3, "`Iterator.prototype.reduce`"),
    ("return a.union(b)", 1, "RE"),
    ("if (!new Set().union) return a.foo()", 1, "RE"),
    ("Set.prototype.union ??= () => 1; return new Set().union()", 0, "AC"),
])
def test_missing_built_in(tmp_path, body, code, words):
    (tmp_path / "a.js").write_text(f"function solution(a, b) {{ {body}; }}")
    result = run("check", "42896", tmp_path / "a.js", "--deal", "[2], [1]")
    assert (result.returncode, words in result.stdout + result.stderr) == (code, True)

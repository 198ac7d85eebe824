"""A teacher's folder: a row for every student, marks, and pages to hand back."""
import csv
import io
import json
import os
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from harness import ROOT, SOLUTIONS, run, width

PILES = SOLUTIONS / "two-piles"
RIGHT = ROOT / "examples/solutions/two-piles/10835.c"
IN_CP949 = os.fsdecode("김민수".encode("cp949"))


@pytest.fixture
def students(tmp_path):
    files = {"a/project/src/main.c": RIGHT, "a/project/.idea/x.c": RIGHT, "a/notes.txt": RIGHT,
             "b/main.c": PILES / "WA/ties-score.c", "c/main.c.txt": RIGHT, "d/work.zip": RIGHT,
             "e/main.swift": RIGHT, "f/main.c": PILES / "CE/slip-line-2.c",
             f"{IN_CP949}/main.c": PILES / "WA/ties-score.c",
             f"<b>{'아주 긴 이름' * 9}/main.c": PILES / "WA/no-left-move.c"}
    for name, source in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, tmp_path / "class" / name)
    (tmp_path / "class/g").mkdir()
    return tmp_path


def check_class(folder, *arguments):
    return run("check", "10835", *arguments, "--no-sandbox", "--cases", 120, cwd=folder)


def test_every_student_gets_a_row(students):
    result = check_class(students, "class", "--csv", "--save", "saved")
    rows = {row["solution"].split("/")[1]: row
            for row in csv.DictReader(io.StringIO(result.stdout[1:]))}
    assert [rows[name]["verdict"] for name in [*"abcdefg", "김민수"]] == [
        "AC", "WA", "", "", "", "CE", "", "WA"]
    for name, reason in zip("cdefg", [".txt", "unpack", "main.swift", "line 2: error", "empty"]):
        assert reason in rows[name]["error"]
    assert [rows[name]["saved"] for name in ("b", "김민수")] == [
        "saved/b_main.c.in", "saved/김민수_main.c.in"]
    assert (students / rows["김민수"]["saved"]).read_text() == "1\n1\n1\n"
    assert [rows[name]["score"] for name in "abf"] == ["100", "0", "0"]


def test_folders_given_one_by_one(students):
    lines = check_class(students, "class/d", "class/a", "class/g", "--json").stdout.splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == [None, "AC", None]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_table_fits_and_ends_with_a_tally(students, language):
    lines = check_class(students, "class", "--lang", language).stdout.splitlines()
    assert max(map(width, lines)) <= 100 and any(line.startswith("김민수/") for line in lines)
    assert [(line.split()[0], line.split()[-1]) for line in lines[-2:]] == [
        ("2", "(ties-score)"), ("1", "(no-left-move)")]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [unquote(value) for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_feedback_pages_hold_only_text(students):
    (students / "class/b/main.c").write_text(
        '#include <stdio.h>\nint main() { getchar(); puts("</pre><script>"); } // <img src=x>\n')
    check_class(students, "class", "--feedback", "back")
    index = Page(students / "back/index.html")
    pages = {name: Page(students / "back" / name) for name in index.links}
    assert len(pages) == 9 == len(list((students / "back").iterdir())) - 1
    assert "<b>아주" in index.text and "Equal cards score" in index.text
    assert not any(page.links or page.tags & {"script", "img", "b"} for page in pages.values())
    assert pages["003-b_main.c.html"].text.count("</pre><script>") == 3
    assert "To mend it" not in pages["009-김민수_main.c.html"].text
    assert check_class(students, "class", "--feedback", "back").returncode == 2

    check_class(students, f"class/{IN_CP949}", "--feedback", "more", "--reveal=fix", "--lang=ko")
    assert "고치는 법" in Page(students / "more/001-main.c.html").text

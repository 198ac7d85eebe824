"""A teacher's folder: a row and a mark for every student, and pages to hand back."""
import csv
import io
import json
import os
import shutil
import unicodedata
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from harness import ROOT, SOLUTIONS, run, width

RIGHT = (ROOT / "examples/solutions/two-piles/10835.c").read_text()
TIES, NO_LEFT, BROKEN = ((SOLUTIONS / "two-piles" / name).read_text() for name in (
    "WA/ties-score.c", "WA/no-left-move.c", "CE/slip-line-2.c"))
IN_CP949 = os.fsdecode("가나다".encode("cp949"))
LONG = "<b>" + "아주 긴 이름" * 9


def hand_in(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def check_class(folder, *arguments):
    return run("check", "10835", *arguments, "--no-sandbox", "--cases", 120, cwd=folder)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def students_in(result):
    return [json.loads(line)["student"] for line in result.stdout.splitlines()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [unquote(value) for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    hand_in(folder / "class", {
        "a/draft.c": TIES, "a/project/src/main.c": RIGHT, "a/project/.idea/x.c": RIGHT,
        "a/notes.txt": "", "b/main.c": TIES, "c/main.c.txt": RIGHT, "d/work.zip": "",
        "e/main.swift": "", "f/main.c": BROKEN, "h.hwp": "", "README.md": "", "desktop.ini": "",
        "i.c": '#include <stdio.h>\nint main() { getchar(); puts("</pre><script>"); } // <img>\n',
        f"{IN_CP949}/main.c": TIES, f"{LONG}/main.c": NO_LEFT})
    (folder / "class/g").mkdir()
    return folder


@pytest.fixture(scope="module")
def marked(school):
    return check_class(school, "class", "--csv", "--save", "saved", "--feedback", "back")


def test_every_student_gets_one_mark(school, marked):
    counted = [row for row in rows_of(marked.stdout) if row["counts"] == "true"]
    assert [(row["student"], row["verdict"], row["score"]) for row in counted] == [
        (LONG, "WA", "0"), ("a", "AC", "100"), ("b", "WA", "0"), ("c", "AC", "100"), ("d", "", ""),
        ("e", "", ""), ("f", "CE", "0"), ("g", "", ""), ("h.hwp", "", ""), ("i.c", "WA", "0"),
        ("가나다", "WA", "0")]
    reasons = ["unpack", "main.swift", "line 2: error", "empty", "document"]
    assert all(reason in row["error"] for reason, row in zip(reasons, counted[4:]))
    assert [row["solution"] for row in rows_of(marked.stdout) if row["counts"] == "false"] == [
        "class/a/draft.c"]
    assert list(counted[0])[-4:] == ["score", "saved", "student", "counts"]
    assert counted[-1]["saved"] == "saved/가나다_main.c.in"
    assert (school / counted[-1]["saved"]).read_text() == "1\n1\n1\n"
    assert marked.returncode == 2 and "README.md" in marked.stderr


def test_folders_given_one_by_one(school):
    result = check_class(school, "class/d", "class/c/", "class/g", "--json")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(row["student"], row["verdict"], row["counts"]) for row in rows] == [
        ("d", None, True), ("c", "AC", True), ("g", None, True)]
    assert "main.c.txt was checked as main.c" in rows[1]["notes"][0]


@pytest.mark.parametrize("files, code", [
    ({"a.c": RIGHT, "b.pdf": ""}, 0), ({"a.c": RIGHT, "b.zip": ""}, 2), ({"b.pdf": ""}, 2),
    ({"a/new.c": RIGHT, "a/old.c": TIES}, 1)])
def test_exit_codes_go_by_files(tmp_path, files, code):
    hand_in(tmp_path, files)
    assert check_class(tmp_path, ".").returncode == code


@pytest.mark.parametrize("language, totals, several, title", [
    ("en", "2 of 11 passed", "(best of 2)", "Equal cards score"),
    ("ko", "11명 중 통과: 2명", "(2개 중 최고)", "같은")])
def test_the_table_fits_and_ends_with_a_tally(school, language, totals, several, title):
    text = check_class(school, "class", "--lang", language).stdout
    lines = text.splitlines()
    assert max(map(width, lines)) <= 100 and lines[11].startswith("가나다/")
    assert several in lines[2] and totals in lines[13]
    assert [line.split()[0] for line in lines[-2:]] == ["2", "1"]
    assert title in lines[-2] and "ties-score" not in text


def test_feedback_pages_hold_only_text(school, marked):
    index = Page(school / "back/index.html")
    pages = {name: Page(school / "back" / name) for name in index.links}
    assert len(pages) == 11 and {*pages, "index.html", "marks.csv"} == {*contents(school / "back")}
    assert LONG in index.text and "Equal cards score" in index.text
    assert not any(page.links or {"script", "img", "b"} & {*page.tags} for page in pages.values())
    assert pages["i.c.html"].text.count("</pre><script>") == 3
    assert not any("ties-score" in page.text for page in [index, pages["a.html"]])
    assert rows_of((school / "back/marks.csv").read_text()) == rows_of(marked.stdout)


def test_a_page_stands_alone(school, marked):
    page = Page(school / "back/가나다.html")
    for words in ("가나다", "Two piles", "0 / 100 marks", "Left1Right1", "Show the cause", "scanf"):
        assert words in page.text
    assert page.tags.count("details") == 1 and "To mend it" not in page.text

    for level, hints in (("deal", 0), ("fix", 2)):
        check_class(school, "class/b", "--feedback", level, "--reveal", level, "--lang=ko")
        page = Page(school / level / "main.c.html")
        assert page.tags.count("details") == hints and ("고치는 법" in page.text) == (hints > 0)


def test_a_second_run_replaces_only_its_own_files(tmp_path):
    hand_in(tmp_path, {"b/main.c": TIES, "gone/work.zip": ""})
    back = tmp_path / "out/week 1"
    check_class(tmp_path, ".", "--feedback", back)
    hand_in(back, {"mine.html": "<p>mine", "comments.hwp": "mine"})
    shutil.copy(back / "gone.html", back / "copy.html")
    shutil.copy(back / "b.html", tmp_path / "b")
    before = contents(back)

    shutil.rmtree(tmp_path / "gone")
    hand_in(tmp_path, {"a/late.zip": "", "b/main.c": RIGHT})
    assert students_in(check_class(tmp_path, ".", "--feedback", back, "--json")) == ["a", "b"]
    after = contents(back)
    assert {*before} ^ {*after} == {"gone.html", "a.html"}
    assert {name for name in after if after[name] == before.get(name)} == {
        "mine.html", "comments.hwp", "copy.html"}
    assert students_in(check_class(tmp_path, "a", "b", "out", "--json")) == ["a", "b"]

    assert check_class(tmp_path, "mistyped", "--feedback", back).returncode == 2
    assert contents(back) == after


@pytest.mark.parametrize("name", ["marks.csv", "index.html", "a.html"])
def test_a_file_that_the_teacher_changed_is_not_lost(tmp_path, name):
    hand_in(tmp_path, {"class/a/work.zip": ""})
    check_class(tmp_path, "class", "--feedback", "back")
    with open(tmp_path / "back" / name, "a") as file:
        file.write("well done")
    before = contents(tmp_path / "back")
    result = check_class(tmp_path, "class", "--feedback", "back")
    assert (result.returncode, result.stdout) == (2, "") and name in result.stderr
    assert contents(tmp_path / "back") == before


@pytest.mark.parametrize("operands", [["class/a.c"], ["class/late"], ["nope1.c", "nope2.c"]])
def test_a_latecomer_alone_does_not_cost_the_class_its_pages(tmp_path, operands):
    hand_in(tmp_path / "class", {"a.c": TIES, "b.zip": "", "c.zip": "", "late/d.zip": ""})
    check_class(tmp_path, "class", "--feedback", "out")
    before = contents(tmp_path / "out")
    result = check_class(tmp_path, *operands, "--feedback", "out")
    assert result.returncode == 2 and "not in this run" in " ".join(result.stderr.split())
    assert contents(tmp_path / "out") == before


def test_a_folder_of_other_files_is_refused(tmp_path):
    hand_in(tmp_path, {"a/main.c": RIGHT, "b/main.c": RIGHT})
    result = check_class(tmp_path, ".", "--feedback", "a")
    assert result.returncode == 2 and "nothing was written" in result.stderr
    assert [*contents(tmp_path / "a")] == ["main.c"]


def test_pages_from_before_seals_are_replaced(tmp_path):
    start = ('<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" '
             'content="width=device-width, initial-scale=1">\n<meta http-equiv="Content-Security-'
             'Policy" content="default-src \'none\'; style-src \'unsafe-inline\'">\n<title>')
    address = "".join(f"%{byte:02X}" for byte in b"001-a.html")
    hand_in(tmp_path, {"a/work.zip": "", "back/001-a.html": start, "back/001-a copy.html": start,
                       "back/index.html": f'{start}<td><a href="{address}">a</a></td>'})
    check_class(tmp_path, ".", "--feedback", "back")
    assert {*contents(tmp_path / "back")} == {
        "a.html", "001-a copy.html", "index.html", "marks.csv"}


def test_a_long_name_from_macos(tmp_path):
    name = "컴퓨터공학과 일학년 일반 홍길동 첫번째 과제 최종본"
    apart = unicodedata.normalize("NFD", name)
    hand_in(tmp_path, {f"class/{apart}/{apart}.c": TIES})
    result = check_class(tmp_path, "class", "--feedback", "back", "--save", "saved", "--json")
    assert result.returncode == 1 and students_in(result) == [name]
    assert Page(tmp_path / "back/index.html").links == [f"{name}.html"]
    assert name in Page(tmp_path / f"back/{name}.html").text

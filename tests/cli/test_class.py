"""A teacher's folder: a row and a mark for every student, and pages to hand back."""
import json
import os
import shutil
import unicodedata

import pytest
from harness import ROOT, run, width
from school import (BROKEN, NO_LEFT, RIGHT, TIES, Page, check_class, contents, hand_in, rows_of,
                    students_in)

IN_CP949 = os.fsdecode("가나다".encode("cp949"))
LONG = "<b>" + "아주 긴 이름" * 9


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
    assert list(counted[0])[-5:] == ["score", "saved", "student", "counts", "doubt"]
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
    ("ko", "11명 중 2명이 통과", "(2개 중 최고)", "같은")])
def test_the_table_fits_and_ends_with_a_tally(school, language, totals, several, title):
    text = check_class(school, "class", "--lang", language).stdout
    lines = text.splitlines()
    assert max(map(width, lines)) <= 100 and lines[11].startswith("가나다/")
    assert several in lines[2] and totals in lines[13]
    assert [line.split()[0] for line in lines[16:18]] == ["2", "1"]
    assert title in lines[16] and "ties-score" not in text


def test_feedback_pages_hold_only_text(school, marked):
    index = Page(school / "back/index.html")
    pages = {name: Page(school / "back" / name) for name in index.links}
    assert len(pages) == 11 and {*pages, "index.html", "marks.csv"} == {*contents(school / "back")}
    assert LONG in index.text and "Equal cards score" in index.text
    assert not any(page.links or {"script", "img", "b"} & {*page.tags} for page in pages.values())
    assert pages["i.c.html"].text.count("</pre><script>") == 2  # the answer and the source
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


def test_a_long_name_from_macos(tmp_path):
    name = "컴퓨터공학과 일학년 일반 홍길동 첫번째 과제 최종본"
    apart = unicodedata.normalize("NFD", name)
    hand_in(tmp_path, {f"class/{apart}/{apart}.c": TIES})
    result = check_class(tmp_path, "class", "--feedback", "back", "--save", "saved", "--json")
    assert result.returncode == 1 and students_in(result) == [name]
    assert Page(tmp_path / "back/index.html").links == [f"{name}.html"]
    assert name in Page(tmp_path / f"back/{name}.html").text


def test_no_link_leads_out_of_a_students_folder(tmp_path):
    hand_in(tmp_path, {"teacher/notes.c": "SECRET", "teacher/notes.h": "SECRET",
                       "class/honest/main.c": TIES + "// MINE", "class/inside/work/v1": TIES,
                       "class/header/main.c": '#include "notes.h"\n'})
    links = {"copies/main.c": "../honest/main.c", "peeks/main.c": "../../teacher/notes.c",
             "folder/src": "../../teacher", "header/notes.h": "../../teacher/notes.h",
             "inside/main.c": "work/v1", "loose.c": "honest/main.c", "whole": "../teacher"}
    for name, target in links.items():
        (tmp_path / "class" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "class" / name).symlink_to(target)
    rows = rows_of(check_class(tmp_path, "class", "--csv", "--feedback", "back").stdout)
    assert {row["student"] for row in rows if row["verdict"]} == {"honest", "inside"}
    assert {row["student"] for row in rows if "is a link" in row["error"]} == {
        "copies", "peeks", "folder", "loose.c", "whole"}
    for operands in (["class/loose.c", "class/peeks/main.c"], ["class/peeks/main.c"]):
        assert check_class(tmp_path, *operands, "--feedback", "back").returncode == 2
    pages = contents(tmp_path / "back")
    assert not any(b"SECRET" in text for text in pages.values())
    assert [name for name, text in pages.items() if b"MINE" in text] == ["honest.html"]


def test_a_table_of_the_exported_answers_gets_no_marks(tmp_path):
    run("export", "10835", tmp_path / "tests")
    answers = ""
    for deal in (tmp_path / "tests").glob("*.in"):
        key = 0
        for number in deal.read_text().split():
            key = (key * 2003 + int(number)) % 2**64
        answers += f"if (key == {key}u) puts(\"{deal.with_suffix('.out').read_text().strip()}\");\n"
    hand_in(tmp_path, {"class/table.c": "#include <stdio.h>\nint main() { unsigned long key = 0, n;"
                       f'while (scanf("%lu", &n) > 0) key = key * 2003 + n;\n{answers}}}'})

    def mark(*arguments):
        result = run("check", "10835", *arguments, "--json", "--no-sandbox", cwd=tmp_path)
        return json.loads(result.stdout)["score"]

    assert (mark("class/table.c"), mark("class", "--seed", 1)) == (100, 100)
    assert (mark("class"), mark("class/table.c", "--feedback", "back")) == (0, 0)


def test_a_page_has_no_seed_and_nothing_of_the_teachers(tmp_path):
    other_game = (ROOT / "examples/solutions/n-plus-one/258707.c").read_text()
    hand_in(tmp_path / "class", {
        "a/main.c": RIGHT, "b/main.c": other_game, "c/main.c": BROKEN, "d/work.zip": "",
        "e/main.py": "import not_installed", "f/main.c": " " * 2**21})
    check_class(tmp_path, tmp_path / "class", "--feedback", "back", "--seed", 987654321)
    pages = {name: Page(tmp_path / f"back/{name}.html").text for name in "abcdef"}
    assert "Tests passed: all" in pages["a"] and "258707" in pages["b"]
    assert "c/main.c:" in pages["c"]
    for words in ("seed", "987654321", "Check it", "install it", "unpack", str(tmp_path)):
        assert not any(words in text for text in pages.values()), words
    assert "install it" in Page(tmp_path / "back/index.html").text


def test_a_doubt_reaches_the_teacher(tmp_path):
    function = (ROOT / "examples/solutions/two-piles/42896.cpp").read_text()
    hand_in(tmp_path / "class", {"a.c": RIGHT, "b.cpp": function})
    table = check_class(tmp_path, "class", "--feedback", "back").stdout
    doubt = "as a function this would fail there"
    rows = rows_of((tmp_path / "back/marks.csv").read_text())
    assert [doubt in row["doubt"] for row in rows] == [False, True]
    assert doubt in Page(tmp_path / "back/index.html").text and doubt in " ".join(table.split())
    assert "in doubt" in table.splitlines()[2] and "in doubt" not in table.splitlines()[1]


def test_a_program_in_several_files_is_built_together(tmp_path):
    shutil.copytree(ROOT / "tests/programs/several", tmp_path / "class")
    hand_in(tmp_path / "class", {
        "clash/main.c": RIGHT + "void unused() { abs(1); }", "clash/old.c": "int abs(int n) { ? }",
        "typo/main.c": '#include "game.h"\nint main() {}', "typo/game.h": "\n\n\nint x = ;"})
    rows = rows_of(check_class(tmp_path, "class", "--csv", "--feedback", "back").stdout)
    found = [(row["solution"][6:], row["verdict"], row["mistakes"], row["line"]) for row in rows]
    assert found == [
        ("clash/main.c", "AC", "", ""), ("header/main.c", "AC", "", ""),
        ("java/src/app/App.java", "AC", "", ""), ("python/main.py", "WA", "ties-score", ""),
        ("script/main.js", "WA", "ties-score", ""), ("typo/main.c", "CE", "", ""),
        ("units/src/main.cpp", "AC", "", "")]
    assert "game.h:4" in Page(tmp_path / "back/typo.html").text
    assert "public class Game" in Page(tmp_path / "back/java.html").text


def test_other_work_in_the_folder_gives_no_false_zero(tmp_path):
    several = ROOT / "tests/programs/several"
    header, main = ((several / "header" / name).read_text() for name in ("game.h", "main.c"))
    java = (ROOT / "examples/solutions/two-piles/Main.java").read_text()
    app, game = ((several / "java/src" / name).read_text()
                 for name in ("app/App.java", "rules/Game.java"))
    python = (ROOT / "examples/solutions/two-piles/10835.py").read_text()
    calls = "int play(); int main() { return play(); }"
    hand_in(tmp_path / "class", {
        "a/Main.java": "import java.util.*;" + java + "class X { ArrayList x; }",
        "a/ArrayList.java": "class ArrayList { ? }",
        "b/App.java": app, "b/rules/Game_final.java": game, "b/old/Scanner.java": "class Scanner {",
        "c/main.c": main.replace("Game.h", "solution.c"), "c/solution.c": header,
        "d/main.c": main.replace('"Game.h"', "<game.h>"), "d/include/game.h": header,
        "e/main.py": "import show  # solution", "e/show.py": "",
        "f/main.py": "import hint\n" + python,
        "g/main.c": calls, "g/new.c": "int play() { return 0; }", "g/old.c": "int play() {}",
        "h/main.c": calls, "h/week2/play.c": "int play() { ? }",
        "k/main.c": "int read(void);" + RIGHT.replace('scanf("%d", &n)', "n = read()"),
        "k/io.c": '#include <stdio.h>\nint read(void) { int n; scanf("%d", &n); return n; }',
        "i/main.c": TIES, "j.c": main, "game.h": header})
    (tmp_path / "class/f/hint.py").write_bytes(
        "# -*- coding: cp949 -*-\nassert len('가나다') == 3".encode("cp949"))
    (tmp_path / "class/i/final").symlink_to("../c")
    rows = rows_of(check_class(tmp_path, "class", "--csv").stdout)
    counted = {row["student"]: row for row in rows if row["counts"] == "true"}
    assert {name: row["score"] for name, row in counted.items() if row["score"]} == dict.fromkeys(
        "abcdfk", "100")
    assert [row["verdict"] for row in rows if row["solution"] == "class/c/main.c"] == ["AC"]
    for name, words in {"e": "rename", "g": "meant to use old.c", "h": "week2/play.c", "i": "link",
                        "j.c": "lies loose"}.items():
        assert words in counted[name]["error"]


@pytest.mark.parametrize("operands", [["header"], ["header/main.c", "header/game.h"]])
def test_the_files_of_one_program_are_one_student(operands):
    rows = rows_of(check_class(ROOT / "tests/programs/several", *operands, "--csv").stdout)
    assert [(row["student"], row["score"]) for row in rows] == [("header", "100")]

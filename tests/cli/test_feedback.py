"""A folder of feedback is added to, and never cut down."""
import os
import resource
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import CARDGAME, ROOT, run
from school import RIGHT, TIES, Page, check_class, contents, hand_in, rows_of, students_in


def marks_in(folder):
    """Once the pages, the index and the CSV are seen to agree."""
    rows = rows_of((folder / "marks.csv").read_text())
    marks = {row["student"]: row["score"] for row in rows if row["counts"] == "true"}
    index = Page(folder / "index.html")
    assert {*index.links, "index.html", "marks.csv"} == {*os.listdir(folder)}
    for (name, score), link in zip(marks.items(), index.links, strict=True):
        text = Page(folder / link).text
        assert text.strip().startswith(name) and (f"{score} / 100 marks" in text or not score)
    return marks


@pytest.fixture(scope="module")
def first_day(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first") / "day"
    hand_in(folder / "class", {"a/main.c": TIES, "b/main.c": RIGHT, "c/work.zip": ""})
    check_class(folder, "class", "--feedback", "out")
    shutil.copytree(folder, folder.with_name("as-marked"))
    return folder


@pytest.fixture
def school(first_day):
    """Always in one place, by which the class's folder is known."""
    shutil.rmtree(first_day)
    return shutil.copytree(first_day.with_name("as-marked"), first_day)


BEFORE = {"a": "0", "b": "100", "c": ""}


def add(school, *operands):
    return check_class(school, *operands, "--feedback", "out")


@pytest.mark.parametrize("operands", [
    ["class/a"], ["class/a/"], ["class/a/main.c"], ["class/a", "class/c"], ["late/a"], ["late"],
    ["class/c", "late/a"], ["late/a/main.c"]])
def test_a_student_is_replaced_however_they_are_named(school, operands):
    hand_in(school, {"class/a/main.c": RIGHT, "late/a/main.c": RIGHT})
    untouched = (school / "out/b.html").read_bytes()
    assert "a (WA 0 → AC 100)" in add(school, *operands).stdout
    assert marks_in(school / "out") == {**BEFORE, "a": "100"}
    assert (school / "out/b.html").read_bytes() == untouched
    assert "2 of 3 passed" in Page(school / "out/index.html").text


@pytest.mark.parametrize("file, operand, name", [
    ("late/ab/hw.c", "late", "ab"), ("late/ab/과제 3/x.c", "late/ab", "ab"),
    ("late/ab/main.c", "late/ab", "ab"),
    ("late/ab/src/hw.c", "late/ab", "ab"), ("class/ab/hw.c", "class/ab", "ab"),
    ("late/ab.c", "late/ab.c", "ab.c")])
def test_a_latecomer_is_added_and_stays(school, file, operand, name):
    hand_in(school, {file: TIES})
    assert f"Added: {name}\nStudents kept as they were: 3." in add(school, operand).stdout
    assert [*marks_in(school / "out").items()] == sorted({**BEFORE, name: "0"}.items())
    assert "Equal cards score2" in Page(school / "out/index.html").text


def test_a_file_that_is_named_like_everyones_is_no_student(tmp_path):
    hand_in(tmp_path, {"class/b/two.c": TIES, "class/a/work.zip": "", "late/c/two.c": RIGHT})
    for operand in ("class", "late/c"):
        add(tmp_path, operand)
    assert marks_in(tmp_path / "out") == {"a": "", "b": "0", "c": "100"}


def test_a_latecomer_with_no_source_gets_a_row(school):
    hand_in(school, {"class/d/work.zip": ""})
    assert "Added: d" in add(school, "class/d").stdout
    assert marks_in(school / "out") == {**BEFORE, "d": ""}


def test_only_the_same_class_removes_a_student(school):
    hand_in(school, {"late/x.zip": "", "out/comments.hwp": "mine"})
    shutil.copy(school / "out/c.html", school / "out/copy.html")
    shutil.copy(school / "out/a.html", school / "class/a")
    add(school, "late")
    (school / "late/x.zip").rename(school / "late/y.zip")
    add(school, "late")
    shutil.rmtree(school / "class/c")
    assert "Removed" not in add(school, "class/a", "class/b").stdout
    result = add(school, "./class/", "--json")
    assert students_in(result) == ["a", "b"] and "folder: c\n" in result.stderr
    for own in ("comments.hwp", "copy.html"):
        (school / "out" / own).unlink()
    assert [*marks_in(school / "out")] == ["a", "b", "x.zip", "y.zip"]


def test_a_folder_for_late_work_can_be_used_again(school):
    hand_in(school, {"late/a/main.c": RIGHT, "late/x.zip": "", "late/y.zip": ""})
    add(school, "late")
    shutil.rmtree(school / "late/a")
    (school / "late/x.zip").unlink()
    add(school, "late")
    assert marks_in(school / "out") == {**BEFORE, "a": "100", "x.zip": "", "y.zip": ""}


def test_old_work_does_not_replace_late_work(school):
    hand_in(school, {"late/a/main.c": RIGHT})
    add(school, "late")
    for operands in (["class"], ["class/a", "class/c"]):
        assert "alone): a" in " ".join(add(school, *operands).stdout.split())
    assert marks_in(school / "out") == {**BEFORE, "a": "100"}
    assert "a (AC 100 → WA 0)" in add(school, "class/a").stdout
    for text, mark in ((RIGHT + "// again", "100"), (TIES, "0")):
        hand_in(school, {"class/a/main.c": text})
        add(school, "class/a", "class/c")
        assert marks_in(school / "out")["a"] == mark


def test_a_folder_that_may_be_one_students_or_several_is_refused(school):
    hand_in(school, {"late/10835.c": RIGHT, "late/han.c": TIES})
    result = add(school, "late")
    assert result.returncode == 2 and "several students" in " ".join(result.stderr.split())
    assert marks_in(school / "out") == BEFORE


def test_a_latecomers_program_is_one_student(school):
    shutil.copytree(ROOT / "tests/programs/several/header", school / "late/jung")
    (school / "late/jung/main.c").rename(school / "late/jung/hw3.c")
    add(school, "late/jung")
    assert marks_in(school / "out") == {**BEFORE, "jung": "100"}


def test_a_file_stands_for_its_student_when_the_class_was_named_one_by_one(tmp_path):
    hand_in(tmp_path, {"class/a/work.zip": "", "class/b/work.zip": ""})
    add(tmp_path, "class/a", "class/b")
    hand_in(tmp_path, {"class/a/main.c": RIGHT})
    add(tmp_path, "class/a/main.c")
    assert marks_in(tmp_path / "out") == {"a": "100", "b": ""}


def test_a_folder_above_the_class_is_no_student(tmp_path):
    room = tmp_path / "3/10835"
    hand_in(room, {"class/2/work.zip": "", "class/3/work.zip": "", "late/7/work.zip": ""})
    for operand in (room / "class", "late"):
        add(room, operand)
    assert [*marks_in(room / "out")] == ["2", "3", "7"]


def test_late_files_that_are_named_after_students_stay_apart(tmp_path):
    hand_in(tmp_path, {f"{folder}/{name}.c": "?" for name in ("kim", "lee")
                       for folder in (f"class/{name}", "late")})
    for operand in ("class", "late"):
        add(tmp_path, operand)
    assert [*marks_in(tmp_path / "out")] == ["kim", "kim.c", "lee", "lee.c"]


def test_an_inbox_that_once_held_everyone_removes_nobody(tmp_path):
    hand_in(tmp_path, {"inbox/a/work.zip": "", "inbox/b/work.zip": ""})
    add(tmp_path, "inbox")
    (tmp_path / "inbox").rename(tmp_path / "class")
    add(tmp_path, "class")
    hand_in(tmp_path, {"inbox/b/work.zip": ""})
    add(tmp_path, "inbox")
    assert [*marks_in(tmp_path / "out")] == ["a", "b"]


def test_feedback_inside_the_class_is_no_student(tmp_path):
    hand_in(tmp_path, {"a/work.zip": "", "b/work.zip": ""})
    for operands in (["."], ["."], ["a", "b", "out"]):
        result = check_class(tmp_path, *operands, "--feedback", "out/week 1", "--json")
        assert students_in(result) == ["a", "b"]


@pytest.mark.parametrize("file, text", [("class/b/main.c", " " * 2**21), ("late/b/work.zip", "")],
                         ids=["large", "zip"])
def test_a_mark_is_not_traded_for_none(school, file, text):
    hand_in(school, {file: text})
    assert "the earlier mark stays: b" in add(school, file.split("/")[0]).stdout
    assert marks_in(school / "out") == BEFORE


@pytest.mark.parametrize("arguments, words", [
    (["258707", "class"], "another problem"),
    (["10835", "class", "--deal", "[1],[1]"], "gives no marks"),
    (["10835", "class/a/main.c", "--deal", "[1],[1]"], "gives no marks"),
    (["10835", "mistyped"], "mistyped"), (["10835", "class/no.c", "class/nor.c"], "nor.c")])
def test_a_refusal_changes_nothing(school, arguments, words):
    before = contents(school / "out")
    result = run("check", *arguments, "--feedback", "out", "--no-sandbox", cwd=school)
    assert result.returncode == 2 and words in " ".join(result.stderr.split())
    assert contents(school / "out") == before


def test_two_files_called_main_are_not_one_student(school):
    hand_in(school, {"x/main.c": RIGHT, "y/main.c": TIES})
    assert [add(school, f"{owner}/main.c").returncode for owner in "xyx"] == [0, 2, 0]
    assert marks_in(school / "out")["main.c"] == "100"


def test_one_deal_may_replace_only_its_own_page(school):
    for deal in ("[1],[1]", "[2],[1]"):
        result = run("check", "10835", "class/b/main.c", "--deal", deal, "--feedback", "one",
                     "--no-sandbox", cwd=school)
        assert result.returncode == 0
    assert "Left2Right1" in Page(school / "one/main.c.html").text


def test_a_folder_of_other_files_is_refused(school):
    result = check_class(school, "class", "--feedback", "class/a")
    assert result.returncode == 2 and "nothing was written" in result.stderr
    assert [*contents(school / "class/a")] == ["main.c"]


@pytest.mark.parametrize("name", ["marks.csv", "index.html", "a.html"])
def test_a_file_that_the_teacher_changed_is_not_lost(school, name):
    with open(school / "out" / name, "a") as file:
        file.write("well done")
    before = contents(school / "out")
    result = add(school, "class")
    assert (result.returncode, result.stdout) == (2, "") and name in result.stderr
    assert contents(school / "out") == before


@pytest.mark.parametrize("name", ["marks.csv", "a.html"])
def test_nor_is_one_that_is_changed_during_the_run(school, name):
    edit = f'fputs("well done", fopen("{school / "out" / name}", "w"));'  # it has no sandbox
    hand_in(school, {"class/a/main.c": f"#include <stdio.h>\nint main() {{ {edit} }}"})
    before = contents(school / "out")
    result = add(school, "class/a", "class/c")
    assert result.returncode == 2 and name in result.stderr and "0 of 2 passed" in result.stdout
    assert contents(school / "out") == {**before, name: b"well done"}

    (school / "out" / name).unlink()
    add(school, "class/c")
    assert [row["score"] for row in rows_of((school / "out/marks.csv").read_text())] == [
        *BEFORE.values()]


def test_a_kill_changes_nothing(school):
    hand_in(school, {"class/0.zip": ""})
    before = contents(school / "out")
    with subprocess.Popen([CARDGAME, "check", "10835", "class", "--feedback", "out", "--json",
                           "--no-sandbox"], cwd=school, stdout=subprocess.PIPE,
                          env={**os.environ, "TMPDIR": str(school)}) as process:
        assert b"0.zip" in process.stdout.readline()
        process.kill()
    assert process.returncode == -signal.SIGKILL and contents(school / "out") == before


def test_a_kill_does_not_stop_the_moving_in(school):
    hand_in(school, {"late/x.zip": ""})
    shim = school / "kill.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", shim, ROOT / "tests/cli/kill_at_marks.c"],
                   check=True)
    result = subprocess.run(
        [CARDGAME, "check", "10835", "late", "--feedback", "out", "--no-sandbox"], cwd=school,
        env={**os.environ, "LD_PRELOAD": str(shim)}, capture_output=True, start_new_session=True)
    assert result.returncode == -signal.SIGKILL
    assert marks_in(school / "out") == {**BEFORE, "x.zip": ""}


def test_moving_in_is_finished_by_the_next_run(school):
    hand_in(school, {"late/x.zip": "", "later/y.zip": ""})
    shutil.copytree(school / "out", school / "cut")
    add(school, "late")
    shutil.copy(school / "out/marks.csv", school / "cut")
    for folder in ("due", "aside"):
        (school / f"cut/.cardgame-{folder}").mkdir()
        for name in ("x.zip.html", "index.html"):
            shutil.copy(school / "out" / name, school / f"cut/.cardgame-{folder}")
    check_class(school, "later", "--feedback", "cut")
    assert [*marks_in(school / "cut")] == [*BEFORE, "x.zip", "y.zip"]


def test_a_full_disk_changes_nothing(school):
    hand_in(school, {"late/x.zip": ""})
    before = contents(school / "out")
    room = len(before["marks.csv"]) + 1000
    result = run("check", "10835", "late", "--feedback", "out", "--no-sandbox", cwd=school,
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert result.returncode == 3 and "cannot write" in result.stderr
    assert contents(school / "out") == before
    add(school, "late")
    assert marks_in(school / "out") == {**BEFORE, "x.zip": ""}


def test_runs_at_once_all_count(school):
    names = [f"x{number}.zip" for number in range(8)]
    hand_in(school, {f"{name}.d/{name}": "" for name in names})
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: add(school, f"{name}.d"), names))
    assert [*marks_in(school / "out")] == [*BEFORE, *names]


def test_a_folder_of_the_first_release_is_added_to(tmp_path):
    out = shutil.copytree(ROOT / "tests/stored/feedback-0adca7a", tmp_path / "out")
    before, old_marks = contents(out), marks_in(out)
    old_rows = rows_of((out / "marks.csv").read_text())
    old_cells = Page(out / "index.html").text.split("error", 1)[1].split("The mistakes")[0]
    hand_in(tmp_path, {"late/a/main.c": TIES})
    assert run("check", "258707", "late", "--feedback", out, cwd=tmp_path).returncode == 2

    (out / "marks.csv").rename(tmp_path / "marks.csv")
    assert "has lost its marks.csv" in add(tmp_path, "late").stderr
    (tmp_path / "marks.csv").rename(out / "marks.csv")

    for _ in range(2):
        add(tmp_path, "late")
        assert marks_in(out) == {"a": "0", **old_marks} and len(old_marks) == 4
        assert rows_of((out / "marks.csv").read_text())[1:] == [
            {**row, "doubt": ""} for row in old_rows]
        index = Page(out / "index.html").text
        assert old_cells in index and "1 of 5 passed" in index and "Equal cards score2" in index
    assert {name for name, text in contents(out).items() if text != before.get(name)} == {
        "a.html", "index.html", "marks.csv"}

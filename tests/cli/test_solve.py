"""solve, verify, generate, and what all commands share."""
import hashlib
import json
import os
import subprocess

import pytest
from harness import CARDGAME, DECK, PILES, ROOT, SCALE, has_hangul, output, run, width

COMMANDS = ["check", "solve", "explain", "play", "verify", "generate", "export"]


@pytest.mark.parametrize("case", sorted(ROOT.glob("tests/cases/*/*/*")), ids=str)
def test_case_files(case):
    game = case.parent.name
    result = run("solve", game, case)
    if case.parts[-3] == "readable":
        answer = "7\n" if game == "two-piles" else "5\n"
        assert (result.returncode, result.stdout, result.stderr) == (0, answer, "")
    else:
        assert (result.returncode, result.stdout) == (2, "")
        assert ", line " in result.stderr and "expected" in result.stderr
        assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("game, deal, answer, methods", [
    ("10835", PILES, 7, ["auto", "exhaustive", "memo", "table"]),
    ("258707", DECK, 5, ["auto", "exhaustive", "greedy"]),
])
def test_every_methods_moves_verify(game, deal, answer, methods):
    for method in methods:
        assert output("solve", game, deal, "--method", method) == f"{answer}\n"
        moves = output("solve", game, deal, "--method", method, "--moves", "--json")
        verdict = output("verify", game, deal, "-", "--json", stdin=moves)
        assert json.loads(verdict) == {"legal": True, "result": answer, "best": answer}


def test_json_is_exact():
    assert output("solve", "42896", PILES, "--json") == '{"game":"two-piles","answer":7}\n'
    assert output("solve", "42896", PILES, "--json", "--moves") == (
        '{"game":"two-piles","answer":7,"moves":["right","left","left","right","right"]}\n')
    deal = "3 [1,2,3,4,5,8,6,7,9,10,11,12]"
    assert output("solve", "258707", "--json", "--moves", stdin=deal) == (
        '{"game":"n-plus-one","answer":2,"moves":[{"keep":[5,8],"pay":[5,8]}]}\n')


@pytest.mark.parametrize("game, family", [("two-piles", "shuffled"), ("n-plus-one", "long-game")])
def test_the_largest_deal(game, family, tmp_path):
    deal = tmp_path / "deal"
    deal.write_text(output("generate", game, "--family", family, "--size", 100_000 * SCALE - 4))
    moves = output("solve", game, deal, "--moves")
    assert output("verify", game, deal, "-", stdin=moves) == output("solve", game, deal)
    assert run("solve", game, deal, "--strict").returncode == 2


@pytest.mark.parametrize("game, deal, moves, code, printed", [
    ("two-piles", PILES, "right left\nleft RIGHT # a comment\n", 0, "6\n"),
    ("two-piles", PILES, "```\nright\u2003left /* one\ntwo */\n```", 0, "2\n"),
    ("two-piles", PILES, "", 0, "0\n"),
    ("two-piles", PILES, '["right"]', 0, "2\n"),
    ("two-piles", PILES, "right right", 1, "Move 2 is illegal"),
    ("two-piles", PILES, "left left left left", 1, "Move 4 is illegal"),
    ("two-piles", PILES, '{"answer":7,"moves":["right"]}', 1, "2\n"),
    ("two-piles", PILES, "right up", 2, ""),
    ("two-piles", PILES, '{"moves":[1]}', 2, ""),
    ("two-piles", PILES, '{"answer":7}', 2, ""),
    ("two-piles", PILES, '{"game":"n-plus-one","moves":[]}', 2, ""),
    ("two-piles", PILES, "[" * 100000, 2, ""),
    ("n-plus-one", DECK, "keep 10 pay 6 7\npay 3 10", 0, "3\n"),
    ("n-plus-one", DECK, '{"moves":[{"pay":[7,6]}]}', 0, "2\n"),
    ("n-plus-one", DECK, "keep 5 pay 6 7", 1, "Move 1 is illegal"),
    ("n-plus-one", DECK, "keep 1 pay 6", 2, ""),
    ("n-plus-one", DECK, '{"moves":[{"pay":[6.5,6.5]}]}', 2, ""),
], ids=lambda value: str(value)[-20:])
def test_verify(game, deal, moves, code, printed):
    result = run("verify", game, deal, "-", stdin=moves)
    assert result.returncode == code
    assert result.stdout.startswith(printed) and bool(result.stdout) == bool(printed)


def test_verify_names_the_illegal_move_in_json():
    result = run("verify", "two-piles", PILES, "-", "--json", "--lang", "ko", stdin="right right")
    verdict = json.loads(result.stdout)
    assert (verdict["legal"], verdict["move"], has_hangul(verdict["reason"])) == (False, 2, True)


def test_batch_stops_at_a_bad_deal_after_the_results_so_far():
    result = run("solve", "two-piles", "--batch", stdin="1\n2\n1\n1\n5\n4\n1\n0\n1\n")
    assert (result.returncode, result.stdout) == (2, "1\n4\n")
    assert "deal 3, line 8" in result.stderr


def test_batch_answers_before_the_input_ends():
    with subprocess.Popen([CARDGAME, "solve", "two-piles", "--batch"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"1\n2\n1\n")
        assert process.stdout.readline() == b"1\n"


def test_batch_is_advised_only_where_it_would_work():
    for command, text, advised in (("solve", "[2] [1]\n[4] [3]", True),
                                   ("explain", "[2] [1]\n[4] [3]", False),
                                   ("solve", "2 2\n1 1\n4 4\n3 3", False),
                                   ("solve", "1\n2\n1\n9", False)):
        result = run(command, "10835", stdin=text)
        assert (result.returncode, "--batch" in result.stderr) == (2, advised)


def test_a_differing_expected_result_is_a_warning():
    result = run("solve", "two-piles", stdin="[3,2,5]\t[2,4,1]\t8")
    assert (result.returncode, result.stdout) == (0, "7\n")
    assert "expects 8" in result.stderr


@pytest.mark.parametrize("game, digest", [("two-piles", "8c95a2be5780"),
                                          ("n-plus-one", "e18f1710989b")])
def test_a_seed_always_gives_the_same_deals(game, digest):
    families = [json.loads(line)["family"]
                for line in output("generate", game, "--list", "--json").splitlines()]
    deals = "".join(output("generate", game, "--family", family, "--size", 18, "--count", 3)
                    for family in families)
    assert hashlib.sha256(deals.encode()).hexdigest()[:12] == digest
    answers = output("solve", game, "--batch", "--strict", stdin=deals)
    assert len(answers.split()) == 3 * len(families)


@pytest.mark.parametrize("call", [
    "frobnicate", "solve", "solve chess", "solve 10835 a b", "solve 10835 --jso", "solve 10835 -x",
    "solve 10835 --method", "solve 10835 --method greedy", "solve 10835 --json=1",
    "solve 10835 --threads -1", "solve 10835 no-such-file", "solve 10835 /",
    "solve 10835 /dev/zero",
    "generate 258707 --size 8", "generate 10835 --size 1000001", "generate 10835 --family x",
    "verify 10835 - -", "check 10835", "check 10835 a.py --json --csv", "check 10835 none.py",
    "check 10835 a.py --time-limit nan", "check 10835 a.py --command ruby", "export 10835 /",
])
def test_a_wrong_call_is_told_in_both_languages(call):
    english = run(*call.split())
    korean = run(*call.split(), env={"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ko_KR.UTF-8"})
    assert (english.returncode, english.stdout, korean.returncode) == (2, "", 2)
    assert has_hangul(korean.stderr) and english.stderr and not has_hangul(english.stderr)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("command", [[]] + [[command] for command in COMMANDS])
def test_help_fits_and_has_an_example(command, language):
    text = output("--lang", language, *command, "--help")
    assert has_hangul(text) == (language == "ko")
    assert max(map(width, text.splitlines())) <= 80
    assert not any(area in text for area in ("option.", "details.", "command."))
    assert text.count("cardgame " + (command + ["check"])[0]) >= 1 + len(command)
    assert output(*command, "--version").startswith("cardgame 1.")


def test_output_that_cannot_be_written():
    with open("/dev/full", "w") as full:
        result = run("solve", "10835", PILES, stdout=full)
    assert (result.returncode, "disk is full" in result.stderr) == (3, True)
    reading, writing = os.pipe()
    os.close(reading)
    result = run("generate", "10835", "--count", 10**9, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (3, "")

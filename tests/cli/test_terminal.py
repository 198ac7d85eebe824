"""explain, play and progress, on a real pseudo-terminal."""
import re
import signal
from xml.etree import ElementTree

import pytest
from harness import DECK, PILES, SOLUTIONS, Terminal, has_hangul, output, run, width

LANGUAGES = pytest.mark.parametrize("language", ["en", "ko"])


def assert_fits(terminal, language):
    assert max(map(width, terminal.lines())) <= 80
    assert has_hangul("".join(terminal.lines())) == (language == "ko")


@LANGUAGES
@pytest.mark.parametrize("typed", ["3\n3 2 5\n2 4 1\n", "[3,2,5], [2,4,1]\n"])
def test_solve_answers_as_soon_as_the_deal_is_typed(language, typed):
    with Terminal("solve", "two-piles", "--lang", language) as terminal:
        terminal.expect("2 4 1")
        terminal.type(typed)
        assert terminal.finish() == 0
        assert terminal.lines()[-2] == "7"
        assert_fits(terminal, language)


@LANGUAGES
@pytest.mark.parametrize("size", [6, 12, 996, 6000])
@pytest.mark.parametrize("game, family", [("two-piles", "sawtooth"), ("n-plus-one", "just-short")])
def test_explain_fits_and_draws(language, size, game, family, tmp_path):
    deal, picture = tmp_path / "deal", tmp_path / "picture.svg"
    deal.write_text(output("generate", game, "--family", family, "--size", size))
    with Terminal("explain", game, deal, "--lang", language) as terminal:
        assert terminal.finish() == 0
        assert_fits(terminal, language)
        assert len(terminal.lines()) < 150
    output("explain", game, deal, "--svg", picture, "--lang", language)
    root = ElementTree.parse(picture).getroot()
    assert int(root.get("width")) < 1600 and int(root.get("height")) < 900


@LANGUAGES
@pytest.mark.parametrize("game, deal, rows", [("two-piles", PILES, 5), ("n-plus-one", DECK, 4)])
def test_columns_line_up(language, game, deal, rows):
    with Terminal("solve", game, deal, "--moves", "--lang", language) as terminal:
        assert terminal.finish() == 0
        table = terminal.lines()[1:-1]
    assert len(table) == 1 + rows and len(set(map(width, table))) == 1


def test_explain_two_piles():
    deal = "[3,5,2,1], [6,1,6,4]"
    text = " ".join(output("explain", "10835", stdin=deal).split())
    assert "below 5, the highest left card, gives 5, and the answer is 1" in text
    assert "Adding up the lower cards" in text and "never goes alone" not in text
    assert "3 [1] 5 4 4 0" in text
    forward = output("explain", "10835", "--method", "table", stdin=deal)
    assert "3 [0] . . . ." in " ".join(forward.split())


@pytest.mark.parametrize("deal, phrases", [
    ("4 [3,6,7,2,1,10,5,9,8,12,11,4]", ["The deck:", "10 (for round 2)", "4+ 5 <- this deal"]),
    ("1 [1,2,5,6,3,4]", ["The coins: the cheapest pair in round 2 costs 1"]),
    ("9 [1,2,3,5,4,6,7,8,9,10,11,12]", ["The pairs: round 1"]),
])
def test_explain_n_plus_one(deal, phrases):
    text = " ".join(output("explain", "258707", stdin=deal).split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_svg_never_replaces_the_deal(tmp_path):
    deal = tmp_path / "deal"
    deal.write_text("1\n2\n1\n")
    assert run("explain", "10835", deal, "--svg", deal).returncode == 2
    assert run("explain", "10835", deal, "--svg", "/dev/full").returncode == 3
    assert run("explain", "10835", deal, "--svg", tmp_path / "t.PNG").returncode == 2
    assert not (tmp_path / "t.PNG").exists()
    assert deal.read_text() == "1\n2\n1\n"


@LANGUAGES
@pytest.mark.parametrize("game", ["two-piles", "n-plus-one"])
def test_following_hints_is_a_perfect_game(language, game):
    with Terminal("play", game, "--seed", 3, "--lang", language) as terminal:
        terminal.expect("\n> ")
        while terminal.received.endswith(b"> "):
            terminal.type("hint\n")
            terminal.expect("\n> ")
            hints = re.findall(r"(?:Hint|힌트): ([^.]*)", terminal.received.decode())
            terminal.type(hints[-1] + "\n")
            while b"\n> " not in terminal.received[terminal.position:] and terminal.read():
                pass
            terminal.position = len(terminal.received)
        assert terminal.finish() == 0
        assert terminal.lines()[-2] in ("A perfect game!", "완벽한 게임입니다!")
        assert_fits(terminal, language)


def test_play_explains_refusals_and_the_first_loss():
    text = " ".join(output("play", "10835", PILES,
                           stdin="undo\nright\nright\nsideways\nl\nundo\nboth\nhint\nl r").split())
    assert "nothing to undo" in text and text.count("Not played") == 2
    assert "The best result from here is 3." in text
    assert 'Your score: 3. The best: 7. The first loss was move 2, "Discard both"' in text


def test_an_illegal_payment_does_not_spend_the_coin():
    text = output("play", "258707", "-", stdin="1 [1,2,6,3,4,5]\nkeep 3 pay 1 6\nkeep 6 pay 1 6\n")
    assert "Not played" in text and "Your round: 2. The best: 2." in text


def test_play_warns_of_a_doubtful_deal_on_standard_input():
    assert "read as the coins" in run("play", "258707", "-", stdin="6\n1 2 3 4 5 6\n").stderr


def test_play_takes_korean_words_and_ignores_arrow_keys():
    text = output("play", "10835", PILES, "--lang", "ko",
                  stdin="둘 다\n무르기\n\x1b[A오른쪽\x1b[1;5D\n힌트\n왼쪽 왼쪽 오른쪽 오른쪽\n")
    assert "완벽한" in text and "힌트: 왼쪽. 뒤에 나올" in text and "할 수 없습니다" not in text


def test_play_refuses_a_deal_past_its_limit():
    result = run("play", "258707", "--size", 20004)
    assert (result.returncode, "at most 20000" in result.stderr) == (2, True)


def test_explain_leaves_out_what_says_nothing_of_this_deal():
    text = output("explain", "258707", stdin="2 [1,2,3,4,5,6]")
    assert "hindsight" not in text and "counts-paid-rounds" not in text


def test_end_of_input_ends_play():
    with Terminal("play", "two-piles", PILES) as terminal:
        terminal.expect("> ")
        terminal.type("\x04")
        assert terminal.finish() == 0
        assert "Your score: 0. The best: 7." in terminal.lines()


def test_a_long_solve_shows_progress_and_stops_on_ctrl_c(tmp_path):
    deal = tmp_path / "deal"
    deal.write_text(output("generate", "10835", "--family", "weak-left", "--size", 400000))
    with Terminal("solve", "10835", deal, "--threads", 1) as terminal:
        terminal.expect(" s left")
        terminal.type("\x03")
        assert terminal.finish() == -signal.SIGINT


@pytest.mark.parametrize("no_color", ["", "1"])
def test_check_shows_progress_and_honours_no_color(no_color):
    file = SOLUTIONS / "two-piles/WA/ties-score.c"
    with Terminal("check", "10835", file, NO_COLOR=no_color) as terminal:
        terminal.expect("Compiling")
        assert terminal.finish() == 1
        assert (b"\x1b[31m" in terminal.received) == (not no_color)

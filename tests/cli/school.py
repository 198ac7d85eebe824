"""What the tests of a class share."""
import csv
import io
import json
from html.parser import HTMLParser
from urllib.parse import unquote

from harness import ROOT, SOLUTIONS, check, run

RIGHT = (ROOT / "examples/solutions/two-piles/10835.c").read_text()
TIES, NO_LEFT, BROKEN = ((SOLUTIONS / "two-piles" / name).read_text() for name in (
    "WA/ties-score.c", "WA/no-left-move.c", "CE/slip-line-2.c"))


def hand_in(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def check_class(folder, *arguments):
    return run("check", "10835", *arguments, "--no-sandbox", "--cases", 30, cwd=folder)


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


def check_and_read(game, path, folder, *arguments):
    """The JSON and the words of one run: the page to hand back has the report."""
    report = check(game, path, *arguments, "--seed", 1, "--feedback", folder / "back")
    page = Page(folder / "back" / Page(folder / "back/index.html").links[0])
    return report, " ".join(page.text.split())

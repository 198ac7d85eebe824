"""The manual's links lead somewhere, and its lists of keys and columns are the real ones."""
import json
import re

import pytest
from harness import PILES, ROOT, run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tests/**/README.md")])
RESULTS = [ROOT / "docs/results.md", ROOT / "docs/results.ko.md"]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def names_in_tables(page, heading):
    """Those in the first column, in that section."""
    section = prose(page).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\|[^|]*", section)))


def results_as(flag):
    return run("check", "10835", PILES, "--command", "echo 0 # {}", "--deal", PILES, flag).stdout


def test_every_relative_link_leads_somewhere():
    links = [(page, link) for page in PAGES
             for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))]
    assert len(links) > len(PAGES)
    assert [f"{page.name}: {link}" for page, link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("readme, suffix", [("README.md", ".md"), ("README.ko.md", ".ko.md")])
def test_the_readme_lists_every_page(readme, suffix):
    for topic in {page.name.split(".")[0] for page in ROOT.glob("docs/*.md")}:
        name = topic + (suffix if (ROOT / "docs" / (topic + suffix)).exists() else ".md")
        assert f"(docs/{name})" in prose(ROOT / readme)


@pytest.mark.parametrize("page", RESULTS)
def test_the_columns_of_the_csv_are_listed_in_order(page):
    header = results_as("--csv").removeprefix("\ufeff").splitlines()[0]
    assert names_in_tables(page, "CSV") == header.split(",")


@pytest.mark.parametrize("page", RESULTS)
def test_the_keys_of_the_json_are_listed_in_order(page):
    keys = list(json.loads(results_as("--json")))
    assert names_in_tables(page, "JSON") == keys + ["mended", "saved", "doubt", "error"]

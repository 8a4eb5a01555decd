"""A reader can reach every page of the manual, and every link to a heading lands on one."""

import re

import pytest
from paper import ROOT

MANUAL = sorted(ROOT.glob("docs/**/*.md"))


def links_in(page):
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors_of(page):
    prose = re.sub(r"^(`{3,}).*?^\1$", "", page.read_text("utf-8"), flags=re.S | re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.+)", prose, re.M)}


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {page for page, _ in links_in(ROOT / "README.md")} == set()


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL], ids=lambda page: page.name)
def test_links_to_headings_land_on_one(page):
    assert [f"{to.name}#{anchor}" for to, anchor in links_in(page) if anchor and anchor not in anchors_of(to)] == []

"""The studio's downloads for a print shop, a virtual table and a cutter, in a real browser."""

import json
import zipfile
from pathlib import Path

from browser import Tab, window
from hosts import studio_at
from PIL import Image
from playwright.sync_api import expect

import printkit


def downloaded(tab, title):
    with tab.page.expect_download(timeout=120_000) as download:
        tab.press(f"Download for {title}")
    return zipfile.ZipFile(download.value.path())


def test_each_download_holds_what_a_build_writes(desk):
    fight = desk.write("fight.yaml", "system: illevar\naids: [ability-cards]\ncards: [{name: Trip, count: 2}]\n")
    with window() as browser, studio_at(fight) as server:
        tab = Tab(browser, server)
        tab.press("Print")
        cards, table, marked, cuts = (
            downloaded(tab, title)
            for title in ("Print shop", "Tabletop Simulator", "Silhouette cutter", "Other cutters")
        )
        built = printkit.build(fight, format="cards")
        assert cards.namelist() == [f"cards/{path.name}" for path in built]
        assert Image.open(cards.open(cards.namelist()[0])).size == (825, 1125)
        (deck,) = json.loads(table.read("tabletop/ability-cards.json"))["ObjectStates"]
        assert deck["DeckIDs"] == [100, 100] and f"tabletop/{deck['CustomDeck']['1']['FaceURL']}" in table.namelist()
        printkit.build(fight, format="svg", marks="silhouette", pack=True)
        assert marked.namelist() == cuts.namelist() == ["card-stock.pdf", "card-stock-1.svg"]
        assert marked.read("card-stock-1.svg") == Path("out/fight/card-stock-1.svg").read_bytes()
        assert b"regmark" not in cuts.read("card-stock-1.svg")


def test_a_kit_with_no_cards_says_so(desk):
    fight = desk.write("fight.yaml", "system: scs\nnpcs: [orc]\naids: [cheat-sheet]\n")
    with window() as browser, studio_at(fight) as server:
        tab = Tab(browser, server)
        tab.press("Print")
        tab.press("Download for Print shop")
        expect(tab.page.get_by_role("alert")).to_contain_text("This kit has no cards")
        expect(tab.page.get_by_role("alert")).to_be_in_viewport()


def test_the_kit_tab_sets_the_marks(desk):
    fight = desk.write("fight.yaml", "system: illevar\naids: [ability-cards]\ncards: [Trip]\n")
    with window() as browser, studio_at(fight) as server:
        tab = Tab(browser, server)
        tab.show("Kit")
        tab.page.get_by_text("More details").first.click()
        tab.field("Marks for a cutter").select_option("silhouette")
        assert "marks: silhouette" in tab.saved("silhouette")

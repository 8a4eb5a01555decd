"""The studio in a real browser."""

import re
from pathlib import Path

import paper
import pytest
from browser import Tab, window
from hosts import studio_at
from playwright.sync_api import expect

import printkit

FIGHT = "system: 5e\ntitle: Ford  # wet\nparty: party.yaml\nnpcs: [3 goblins]\naids: [cheat-sheet, initiative-tents]\n"
PASTE = "Eel\nSmall beast\nArmor Class 12\nHit Points 9\nActions\n"
PASTE += "Bite. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) acid damage."


@pytest.fixture
def server(desk):
    desk.write("party.yaml", "- {name: Wren, level: 3}  # ours\n")
    with studio_at(desk.write("fight.yaml", FIGHT)) as started:
        yield started


@pytest.fixture
def browser():
    with window() as opened:
        yield opened


@pytest.fixture
def tab(browser, server):
    return Tab(browser, server)


def test_from_nothing_to_a_printed_evening(browser):
    with studio_at(Path()) as server:
        tab = Tab(browser, server)
        tab.press(re.compile("^Fifth Edition The plain"))
        tab.type("What is it called?", "Salt mine")
        tab.press("Create")
        tab.show("Party")
        tab.press("Add hero")

        for words in ("<b>Wren</b>", "Rogue", "3", "15"):
            tab.page.keyboard.type(words)
            tab.page.keyboard.press("Tab")
        tab.show("Fight")
        tab.press("Find monsters")
        tab.type("Search monsters", "goblin")
        for _ in range(2):
            tab.press("Add Goblin")
        expect(tab.page.get_by_role("dialog").get_by_label("Difficulty")).to_contain_text("Medium")
        tab.press("Done")
        tab.press("Add a fight")
        tab.page.keyboard.type("The sump\n")
        tab.press("Paste a stat block")
        tab.page.keyboard.insert_text(PASTE)
        tab.press("Add it")
        expect(tab.page.locator(".opener")).to_contain_text("AC 12")
        tab.press("Print")
        with tab.page.expect_download() as download:
            tab.page.get_by_role("region", name="Card stock").get_by_role("button", name="Download").click()
        built = {path.name: path for path in printkit.build("salt-mine.yaml", pack=True)}
        assert download.value.suggested_filename == "salt-mine-card-stock.pdf"
        assert download.value.path().read_bytes() == built["card-stock.pdf"].read_bytes()
        assert paper.lacking(built["cheat-sheet.pdf"], "<b>Wren</b>", "Goblin ×2", "1d6+2 acid") == []
        tab.press("Mark as printed")
        tab.page.get_by_label("Only what is new").check()
        expect(tab.page.get_by_role("dialog").get_by_role("region")).to_have_text([re.compile("^Plain paper")])


def test_an_edit_changes_just_its_characters_and_can_be_undone(tab):
    tab.type("Title", "Weir")
    tab.press("One more Goblin")
    assert tab.saved("4 goblins") == FIGHT.replace("Ford", "Weir").replace("3 gob", "4 gob")
    tab.page.keyboard.press("ControlOrMeta+z")
    tab.saved("3 goblins")
    tab.press("Undo")
    assert tab.saved("Ford") == FIGHT
    expect(tab.field("Title")).to_have_value("Ford")
    tab.press("Redo")
    tab.saved("Weir")


def test_another_file_says_so_and_is_edited_there(desk, tab):
    tab.field("Bring a file").set_input_files(desk.write("elsewhere/band.csv", "name,hp\nPike,20"))
    expect(tab.page.locator(".from-file")).to_contain_text("Pike")
    tab.show("Party")
    tab.press("Edit party.yaml")
    tab.open("Wren")
    tab.type("HP", "24")
    assert tab.saved("24", "party.yaml") == "- {name: Wren, level: 3, hp: 24}  # ours\n"


@pytest.mark.parametrize(
    ("typed", "offered"), [("haz", "hazards"), ("print: {ink: sa", "saver"), ("fights:\n- npcs: [2 owlb", "Owlbear")]
)
def test_the_text_tab_completes(tab, typed, offered):
    tab.show("Text")
    tab.page.get_by_text("initiative-tents]").click()
    tab.page.keyboard.press("ControlOrMeta+End")
    tab.page.keyboard.type(typed, delay=20)
    tab.page.get_by_role("listbox").get_by_role("option", name=offered).first.click()
    tab.saved(offered)


def test_an_edit_in_a_second_tab_is_taken_in(browser, server, tab):
    Tab(browser, server).type("Title", "Weir")
    expect(tab.field("Title")).to_have_value("Weir")


def test_it_fits_700_pixels_and_every_control_has_a_label(tab):
    tab.page.set_viewport_size({"width": 700, "height": 700})
    tab.open("Goblin")
    tab.press("More details")
    unlabelled = """[...document.querySelectorAll("input, select, textarea, button")]
        .filter((each) => !each.labels.length && !each.ariaLabel && !(each.tagName === "BUTTON" && each.textContent))"""
    for name in ("Party", "Extras", "Kit", "Text", "Fight"):
        assert tab.page.evaluate(f"{unlabelled}.map((each) => each.outerHTML)") == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 700
        tab.page.get_by_role("tab", selected=True).press("ArrowRight")
        expect(tab.page.get_by_role("tab", selected=True)).to_have_text(name)
    tab.press("Pages")
    expect(tab.page.get_by_alt_text("Cheat sheet, page 1")).to_be_visible()


def test_the_pages_follow_the_fight_and_keep_their_place_in_a_narrow_window(desk, tab):
    expect(tab.page.get_by_alt_text("Cheat sheet, page 1")).to_be_in_viewport()  # before other aids come above it
    desk.write("fight.yaml", "system: 5e\nfights: [{title: A, npcs: [Orc]}, {title: B, npcs: [Wolf]}]")
    tab.press("B")
    second = tab.page.get_by_alt_text("Cheat sheet, page 2")
    expect(second).to_be_in_viewport(ratio=0.5)
    tab.press("True size")
    expect(second).to_be_in_viewport(ratio=0.5)
    tab.page.set_viewport_size({"width": 700, "height": 800})
    for side in ("Pages", "Edit", "Pages"):
        tab.press(side)
    expect(second).to_be_in_viewport(ratio=0.3)

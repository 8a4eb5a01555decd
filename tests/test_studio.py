"""The studio in a real browser."""

import re
from pathlib import Path

import paper
import pytest
from browser import running, window
from PIL import Image
from playwright.sync_api import expect

import printkit
from printkit.studio.server import StudioServer

FIGHT = "system: 5e\ntitle: Ford  # wet\nparty: party.yaml\nnpcs: [3 goblins]\naids: [cheat-sheet, initiative-tents]\n"
PASTE = "Eel\nSmall beast\nArmor Class 12\nHit Points 9\nActions\n"
PASTE += "Bite. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) acid damage."


class Tab:
    def __init__(self, browser, server):
        self.page = browser.new_page()
        self.page.goto(server.address)

    def press(self, name, exact=True):
        self.page.get_by_role("button", name=name, exact=exact).first.click()

    def open(self, name):
        self.page.locator(".opener", has_text=name).first.click()

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).last

    def saved(self, words, name="fight.yaml"):
        """The file, once it holds these words."""
        for _ in range(600):
            if words in (text := Path(name).read_text("utf-8")):
                return text
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{words!r} never came: {text}")


@pytest.fixture
def server(desk):
    desk.write("party.yaml", "- {name: Wren, level: 3}  # ours\n")
    with running(StudioServer(desk.write("fight.yaml", FIGHT), 0)) as started:
        yield started


@pytest.fixture
def browser():
    with window() as opened:
        yield opened


@pytest.fixture
def tab(browser, server):
    return Tab(browser, server)


def test_from_nothing_to_a_printed_evening(browser):
    with running(StudioServer(Path(), 0)) as server:
        tab = Tab(browser, server)
        tab.press(re.compile("^Fifth Edition The plain"))
        tab.field("What is it called?").fill("Salt mine")
        tab.press("Create")
        tab.show("Party")
        tab.press("Add hero")
        expect(tab.field("Name")).to_be_focused()
        for words in ("<b>Wren</b>", "Rogue", "3", "15"):
            tab.page.keyboard.type(words)
            tab.page.keyboard.press("Tab")
        tab.show("Fight")
        tab.press("Find monsters")
        tab.field("Search monsters").fill("goblin")
        for _ in range(2):
            tab.press("Add Goblin")
        expect(tab.page.get_by_role("dialog").get_by_label("Difficulty")).to_contain_text("Medium")
        tab.press("Done")
        tab.press("Add a fight")
        tab.press("Paste a stat block")
        tab.page.get_by_role("dialog").get_by_role("textbox").fill(PASTE)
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
        expect(tab.page.get_by_text("Nothing is new.")).to_be_visible()


def test_an_edit_changes_just_its_characters_and_can_be_undone(tab):
    tab.field("Title").fill("Weir")
    tab.press("One more Goblin")
    assert tab.saved("4 goblins") == FIGHT.replace("Ford", "Weir").replace("3 gob", "4 gob")
    tab.page.keyboard.press("Control+z")
    tab.saved("3 goblins")
    tab.press("Undo")
    assert tab.saved("Ford") == FIGHT
    expect(tab.field("Title")).to_have_value("Ford")
    tab.press("Redo")
    tab.saved("Weir")


def test_a_built_in_monster_is_changed_by_its_differences(tab):
    Image.new("RGB", (40, 40), "red").save("me.png")
    tab.open("Goblin")
    expect(tab.field("HP")).to_have_attribute("placeholder", "7")
    tab.press("Leave out Shortbow")
    tab.press("Change Scimitar")
    tab.field("Damage").fill("2d6 fire")
    tab.press("Pick a picture")
    tab.field("Search pictures").fill("mushroom")
    tab.press("mushroom")
    tab.field("Use a portrait").set_input_files("me.png")
    tab.saved("pictures/me.png")
    (goblin,) = printkit.load("fight.yaml").npcs
    assert [(each.name, each.to_hit, each.damage) for each in goblin.actions] == [("Scimitar", 4, "2d6 fire")]
    assert (goblin.count, goblin.hp, goblin.icon) == (3, 7, "game:mushroom")


def test_the_kit_and_the_screen_are_chosen_in_forms(tab):
    tab.show("Kit")
    tab.press("tome", exact=False)
    tab.field("Paper").select_option("a4")
    tab.field("Initiative tents").uncheck()
    tab.field("Screen insert").check()
    tab.page.get_by_text("Options for the screen insert").click()
    tab.field("Start a panel with").select_option("conditions")
    tab.field("Add a block").select_option("cover")
    tab.saved("cover")
    built = {path.stem: path for path in printkit.build("fight.yaml", strict=True)}
    assert sorted(built) == ["cheat-sheet", "screen-insert"] and b"Spectral" in built["cheat-sheet"].read_bytes()
    assert paper.lacking(built["screen-insert"], "Paralyzed", "Arrow slit", "Dying") == ["Dying"]


def test_another_file_says_so_and_is_edited_there(desk, tab):
    tab.field("Bring a file").set_input_files(desk.write("elsewhere/band.csv", "name,hp\nPike,20"))
    expect(tab.page.locator(".from-file")).to_contain_text("Pike")
    tab.show("Party")
    tab.press("Edit party.yaml")
    tab.open("Wren")
    tab.field("HP").fill("24")
    assert tab.saved("24", "party.yaml") == "- {name: Wren, level: 3, hp: 24}  # ours\n"


def test_a_fault_leads_to_its_field_and_is_marked_in_the_text(desk, tab):
    desk.write("fight.yaml", FIGHT.replace("3 goblins", "{from: Goblin, hp: lots}"))
    tab.show("Kit")
    tab.press("Show me")
    expect(tab.field("HP")).to_be_focused()
    expect(tab.field("HP")).to_have_attribute("aria-invalid", "true")
    tab.show("Text")
    expect(tab.page.locator(".cm-lintRange-error")).to_have_text("lots")


@pytest.mark.parametrize(
    ("typed", "offered"), [("haz", "hazards"), ("print: {ink: sa", "saver"), ("fights:\n- npcs: [2 owlb", "Owlbear")]
)
def test_the_text_tab_completes(tab, typed, offered):
    tab.show("Text")
    tab.page.get_by_text("initiative-tents]").click()
    tab.page.keyboard.press("Control+End")
    tab.page.keyboard.type(typed, delay=20)
    tab.page.get_by_role("listbox").get_by_role("option", name=offered).first.click()
    tab.saved(offered)


def test_an_edit_in_a_second_tab_is_taken_in(browser, server, tab):
    Tab(browser, server).field("Title").fill("Weir")
    expect(tab.field("Title")).to_have_value("Weir")


@pytest.mark.parametrize(("choice", "title"), [("Keep mine", "Mine"), ("Take the other", "Theirs")])
def test_work_outlives_the_server_and_a_clash_is_a_choice(desk, browser, choice, title):
    desk.write("party.yaml", "[Wren]")
    with running(StudioServer(desk.write("fight.yaml", FIGHT), 0)) as server:
        tab, port = Tab(browser, server), server.server_address[1]
        expect(tab.field("Title")).to_have_value("Ford")
    tab.field("Title").fill("Mine")
    expect(tab.page.get_by_text("The studio has stopped")).to_be_visible()
    tab.page.close()
    desk.write("fight.yaml", FIGHT.replace("Ford", "Theirs"))
    with running(StudioServer(Path("fight.yaml"), port)) as server:
        tab = Tab(browser, server)
        expect(tab.page.get_by_role("dialog")).to_contain_text("also changed")
        assert "Theirs" in Path("fight.yaml").read_text()
        tab.press(choice)
        expect(tab.field("Title")).to_have_value(title)
        tab.saved(title)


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


def test_next_weeks_file_goes_on_with_the_party_and_the_paper(desk, browser):
    desk.write("camp/odo.yaml", "[Odo]")
    desk.write("camp/old.yaml", "system: 5e\nparty: [odo.yaml, {name: 'No', hp: 9}]\nnpcs: [Orc]\nprint: {paper: a4}")
    with running(StudioServer(Path(), 0)) as server:
        tab = Tab(browser, server)
        tab.press(re.compile("^Fifth Edition The plain"))
        tab.field("What is it called?").fill("Next")
        tab.press("Create")
        expect(tab.field("Go to an aid")).to_have_value("cheat-sheet")
        tab.press("Print")
        expect(tab.page.get_by_role("dialog")).to_contain_text("for A4 paper")
    fight = printkit.load("camp/next.yaml")
    assert [(hero.name, hero.hp) for hero in fight.party] == [("Odo", None), ("No", 9)] and not fight.npcs


def test_cards_that_the_kit_leaves_out_are_offered(tab):
    tab.show("Extras")
    tab.press("Make your own card")
    tab.press("Print them as cards")
    assert "aids: [cheat-sheet, initiative-tents, ability-cards]" in tab.saved("ability-cards")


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

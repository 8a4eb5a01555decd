"""What the studio does in a real browser when two things meet."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from browser import Tab, running, window
from hosts import studio_at
from playwright.sync_api import expect

from printkit.studio.server.hosts import StudioServer

FIGHT = "system: 5e\ntitle: Ford\nnpcs: [3 orcs, Wolf, Troll, Ghoul]\naids: [initiative-tents]\n"


@pytest.fixture
def browser():
    with window() as opened:
        yield opened


@pytest.fixture
def server(desk):
    with studio_at(desk.write("fight.yaml", FIGHT)) as started:
        yield started


@pytest.fixture
def tab(browser, server):
    opened = Tab(browser, server)
    expect(opened.page.locator(".opener").first).to_contain_text("AC 13")
    return opened


def holding_edits(tab):
    """The tab's edits are slow to reach the studio: they wait until the function that this returns is called."""
    tab.page.evaluate("""() => {
        const [fetchNow, released] = [fetch, new Promise((resolve) => { window.release = resolve })];
        window.fetch = async (url, options) => (url.startsWith("/api/edit") && await released, fetchNow(url, options));
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = async function (asked) {
            postMessage.call(this, (asked.url?.startsWith("/api/edit") && await released, asked));
        };
    }""")
    return lambda: tab.page.evaluate("release()")


def test_two_tabs_change_two_monsters_on_one_line(browser, server, tab):
    other = Tab(browser, server)
    other.open("Wolf")
    release = holding_edits(other)
    other.type("HP", "21")
    tab.open("Orc")
    tab.type("HP", "33")
    tab.saved("33")
    release()
    assert "[{from: orcs, count: 3, hp: 33}, {from: Wolf, hp: 21}, Troll" in tab.saved("21")
    expect(other.page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(("side", "hp"), [("In this tab", 21), ("Somewhere else", 5)])
def test_a_clash_shows_its_place_and_typing_does_not_answer_it(desk, tab, side, hp):
    tab.open("Wolf")
    release = holding_edits(tab)
    tab.type("HP", "21")
    desk.write("fight.yaml", FIGHT.replace("Wolf", "{from: Wolf, hp: 5}").replace("Ford", "Weir"))
    release()
    clash = tab.page.get_by_role("group", name="Wolf › HP")
    expect(clash).to_have_text("Wolf › HPIn this tab21Somewhere else5")
    tab.page.keyboard.type("a b\n")
    expect(tab.page.get_by_role("button", name="Keep what I chose")).to_be_disabled()
    clash.get_by_text(side).click()
    tab.press("Keep what I chose")
    expect(tab.field("Title")).to_have_value("Weir")
    assert "Weir" in tab.saved(f"hp: {hp}}}")


def test_an_open_form_stays_with_its_monster(desk, tab):
    tab.open("Wolf")
    tab.field("HP").click()
    desk.write("fight.yaml", FIGHT.replace("[3 orcs", "[Bat, 3 orcs"))
    expect(tab.page.locator(".opener").first).to_contain_text("Bat")
    tab.page.keyboard.type("21")
    tab.saved("[Bat, 3 orcs, {from: Wolf, hp: 21}, Troll")
    tab.page.get_by_role("button", name="Remove Bat").dblclick()
    tab.type("AC", "9")
    tab.saved("[3 orcs, {from: Wolf, hp: 21, ac: 9}, Troll, Ghoul]")


def test_the_cursor_stays_in_its_line_when_others_change_above_and_below(desk, tab):
    tab.show("Text")
    tab.page.get_by_text("title").click()
    tab.page.keyboard.press("End")
    desk.write("fight.yaml", f"# Tuesday\n{FIGHT}notes: Mud\n")
    expect(tab.page.get_by_text("Mud")).to_be_visible()
    tab.page.keyboard.type("s")
    assert tab.saved("Fords") == f"# Tuesday\n{FIGHT}notes: Mud\n".replace("Ford", "Fords")


def test_work_that_the_first_release_left_in_the_browser_is_saved(tab):
    step = {"edits": [{"op": "set", "path": ["npcs", 1, "count"], "value": "2"}], "run": None}
    draft = {"basedOn": sha256(FIGHT.encode()).hexdigest(), "text": FIGHT.replace("Ford", "Weir"), "steps": [step]}
    tab.page.evaluate(
        """(draft) => localStorage.setItem(`draft:${document.body.dataset.folder}:"fight.yaml":1`, draft)""",
        json.dumps(draft),
    )
    tab.page.reload()
    assert tab.saved("2 Wolf") == FIGHT.replace("Ford", "Weir").replace("Wolf", "2 Wolf")


def test_rows_are_named_rightly_while_the_file_has_a_fault(desk, tab):
    tab.open("Wolf")
    desk.write("fight.yaml", FIGHT.replace("Wolf, ", "") + "rounds: lots\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("to mend")
    expect(tab.page.get_by_role("button", name="Remove Wolf")).to_be_hidden()
    tab.press("Remove Troll")
    tab.saved("[3 orcs, Ghoul]")


@pytest.mark.server_only
def test_text_typed_while_the_studio_is_away_is_merged_and_shown_on_the_start_page(desk, browser):
    with running(StudioServer(desk.write("fight.yaml", FIGHT), 0)) as server:
        tab, port = Tab(browser, server), server.server_address[1]
        expect(tab.field("Title")).to_have_value("Ford")
    expect(tab.page.get_by_text("the forms are locked")).to_be_visible()
    expect(tab.field("Title")).to_be_disabled()
    tab.show("Text")
    tab.page.get_by_text("initiative-tents]").click()
    tab.page.keyboard.press("ControlOrMeta+End")
    tab.page.keyboard.type("notes: Mud")
    tab.page.close()
    desk.write("fight.yaml", FIGHT.replace("Ford", "Weir"))
    with running(StudioServer(Path(), port)) as server:
        tab = Tab(browser, server)
        expect(tab.page.get_by_role("region", name="Work that was not saved")).to_contain_text("now has what you typed")
        expect(tab.page.locator(".left-work pre")).to_have_text("notes: Mud")
        assert Path("fight.yaml").read_text() == FIGHT.replace("Ford", "Weir") + "notes: Mud"


def test_a_renamed_file_is_followed_with_the_edit_that_was_not_saved(tab):
    release = holding_edits(tab)
    tab.type("Title", "Weir")
    Path("fight.yaml").rename("ford.yaml")
    release()
    tab.press("Go on in ford.yaml")
    tab.saved("Weir", "ford.yaml")
    tab.page.keyboard.press("ControlOrMeta+z")
    expect(tab.page.locator(".saved")).to_have_text("Saved")
    assert "orcs" in Path("ford.yaml").read_text() and not Path("fight.yaml").exists()


def test_a_removed_file_is_saved_again_and_undo_does_not_empty_it(tab):
    tab.type("Title", "Weir")
    tab.saved("Weir")
    Path("fight.yaml").unlink()
    tab.press("Save it again as fight.yaml")
    expect(tab.page.get_by_role("dialog")).to_be_hidden()
    expect(tab.page.locator(".saved")).to_have_text("Saved")
    tab.press("Undo")
    assert tab.saved("Ford") == FIGHT


@pytest.mark.server_only
def test_a_banner_goes_when_its_cause_does(tab):
    Path("fight.yaml").chmod(0o444)
    tab.type("Title", "Weir")
    expect(tab.page.get_by_role("alert")).to_contain_text("read-only")
    Path("fight.yaml").chmod(0o644)
    expect(tab.page.get_by_role("alert")).to_be_hidden()
    tab.saved("Weir")


def test_a_letter_that_an_old_code_page_lacks_is_asked_about(desk, tab):
    desk.write("fight.yaml", FIGHT.replace("Ford", "Forêt").encode("cp1252"))
    expect(tab.field("Title")).to_have_value("Forêt")
    tab.type("Title", "Forêt Ж")
    tab.press("Save as UTF-8")
    expect(tab.page.get_by_role("button", name="Save as UTF-8")).to_be_hidden()
    tab.saved("Forêt Ж")


def test_a_download_that_is_opened_can_be_marked_and_unmarked(tab):
    tab.press("Print")
    expect(tab.page.get_by_role("button", name="Mark as printed")).to_be_disabled()
    tab.page.get_by_role("link", name="Open to print").click()
    tab.press("Mark as printed")
    expect(tab.page.get_by_text("Marked as printed: card stock.")).to_be_visible()
    assert "Troll" in Path("printed.json").read_text()
    tab.press("Undo the mark")
    expect(tab.page.get_by_text("Downloaded: card stock.")).to_be_visible()
    assert not Path("printed.json").exists()


@pytest.mark.server_only
def test_another_folder_is_asked_about_once(desk, browser, monkeypatch):
    desk.write("shared/party.yaml", "[Wren]")
    monkeypatch.chdir(desk.write("camp/fight.yaml", FIGHT + "party: ../shared/party.yaml").parent)
    with running(StudioServer(Path("fight.yaml"), 0)) as server:
        tab = Tab(browser, server)
        tab.press("Allow it")
        expect(tab.page.get_by_role("alert")).to_have_count(0)
        expect(tab.page.get_by_alt_text("Initiative tents, page 1")).to_be_visible()

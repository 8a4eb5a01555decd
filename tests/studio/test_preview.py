import json
from pathlib import Path

import paper
import pytest
from browser import ask, running, window
from playwright.sync_api import expect

from printkit import pipeline
from printkit.files.filesystem import DiskFiles
from printkit.studio.live_kit import LiveKit
from printkit.studio.server.hosts import PreviewServer

FIGHT = "system: scs\ntitle: %s\nparty: party.yaml\naids: [action-cycle, cheat-sheet, hit-table, round-tracker]\n"


@pytest.fixture
def server(desk):
    desk.write("party.yaml", "- {name: Wren}")
    with running(PreviewServer(desk.write("fight.yaml", FIGHT % "Ford"), 0)) as started:
        yield started


def test_it_serves_the_real_pdfs(desk, server):
    assert server.server_address[0] == "127.0.0.1"
    assert ask(server, "/api/kit/download?aid=hit-table")[1] == desk.build(FIGHT % "Ford")["hit-table"].read_bytes()
    assert len(paper.pages(ask(server, "/api/kit/download")[1])) == 4


@pytest.mark.parametrize(
    "path",
    [
        "/fight.yaml",
        "/../fight.yaml",
        "/api/kit/download?aid=../fight",
        "/api/kit/page?aid=hit-table&page=9",
        "/api/home",
    ],
)
def test_it_serves_nothing_else(server, path):
    assert ask(server, path)[0] == 404


def test_it_refuses_strangers_and_bad_options(server):
    assert ask(server, "/api/kit/state", Host="example.invalid")[0] == 403
    assert ask(server, "/api/kit/options?ink=gray", "POST", Origin="http://example.invalid")[0] == 403
    assert [
        ask(server, f"/api/kit/options?{query}", "POST")[0] for query in ("ink=pink", "fonts=a.ttf", "ink=gray")
    ] == [
        422,
        422,
        200,
    ]


def test_a_taken_port_is_said_plainly(desk, server):
    result = desk.run("preview", "fight.yaml", "--no-open", "--port", str(server.server_address[1]))
    assert result.exit_code == 1 and "is taken" in result.stderr


@pytest.mark.parametrize(
    ("name", "text"), [("party.yaml", "- {name: Oda}"), ("templates/theme.yaml", "colors: {accent: red}")]
)
def test_any_file_that_it_uses_redraws(desk, server, name, text):
    before = json.loads(ask(server, "/api/kit/state")[1])
    Path(name).parent.mkdir(exist_ok=True)
    desk.write("saved", text).replace(name)  # as editors save
    after = json.loads(ask(server, f"/api/kit/state?after={before['revision']}")[1])
    assert not after["failed"] and after["aids"][0]["digest"] != before["aids"][0]["digest"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fight.yaml", FIGHT % "Bridge" + "npcs: [3 orcs]"),
        ("fight.yaml", FIGHT % "Ford" + "print: {theme: tome, ink: saver}"),
        ("templates/parts/masthead.yaml", "text: My own head"),
    ],
)
def test_a_redraw_gives_the_pieces_of_a_first_build(desk, name, text):
    desk.write("party.yaml", "- {name: Wren}")
    live = LiveKit(desk.write("fight.yaml", FIGHT % "Ford"), DiskFiles)
    desk.write(name, text)
    live.refresh()
    fresh = pipeline.make(pipeline.load(live.path))
    assert [piece.fingerprint for piece in live.kit.pieces] == [piece.fingerprint for piece in fresh.pieces]


def test_only_changed_pieces_are_set_again_and_warnings_come_every_time(desk):
    desk.write("party.yaml", "- {name: Wren}")
    live = LiveKit(desk.write("fight.yaml", FIGHT % "Ford"), DiskFiles)
    before = live.kit.pieces
    desk.write("fight.yaml", FIGHT % "Bridge")
    live.refresh()
    kept = [new.aid for old, new in zip(before, live.kit.pieces, strict=True) if old.front is new.front]
    assert kept == ["action-cycle", "round-tracker"]
    for title in ("A", "B"):
        desk.write("party.yaml", "- {name: Wren \U0010fffd}")
        desk.write("fight.yaml", FIGHT % title)
        live.refresh()
        assert [each["severity"] for each in live.state["diagnostics"]] == ["warning"]


@pytest.fixture
def page(server):
    with window(700, 700) as browser:
        tab = browser.new_page()
        tab.goto(server.url)
        expect(tab.locator("h1")).to_have_text("Ford")
        yield tab


def test_a_save_keeps_the_page_in_view_and_a_fault_keeps_the_pages(desk, page):
    page.get_by_label("Go to an aid").press_sequentially("Hit")
    picture = page.get_by_alt_text("Hit table, page 1")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    top = picture.bounding_box()["y"]
    desk.write("fight.yaml", FIGHT % "<img src=x>" + "npcs: [Mage, Lich, Archmage]")  # the cheat sheet above grows
    expect(page.locator("h1")).to_have_text("<img src=x>")
    assert page.locator("[data-aid=cheat-sheet]").count() > 1
    assert picture.bounding_box()["y"] == pytest.approx(top, abs=2)
    desk.write("party.yaml", "- {name: Wren, ac: <b>high</b>}")
    expect(page.get_by_role("alert")).to_contain_text("party.yaml:1:20 ac: <b>high</b>")
    expect(picture).to_be_visible()
    page.get_by_label("Ink").press_sequentially("G")  # the fault covers no switch
    desk.write("party.yaml", "- {name: Wren}")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_warning_is_in_sight_and_true_size_is_true(desk, page):
    page.get_by_role("button", name="True size").click()
    expect(page.locator(".sheet").first).to_have_css("width", "816px")
    page.get_by_label("Go to an aid").press_sequentially("Round")
    desk.write("fight.yaml", FIGHT % "Ford" + "nps: [Orc]")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 700


def test_a_download_has_the_switch_just_touched_until_the_file_says_otherwise(desk, page):
    page.get_by_label("Paper").press_sequentially("A4")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Action cycle").click()
    assert download.value.suggested_filename == "fight-action-cycle.pdf"
    assert download.value.path().read_bytes() == desk.build(FIGHT % "Ford", paper="a4")["action-cycle"].read_bytes()
    desk.write("fight.yaml", FIGHT % "Ford" + "print: {paper: legal}")
    expect(page.get_by_label("Paper")).to_have_value("legal")


def test_the_switch_for_large_print_gives_what_the_flag_does(desk, page):
    page.get_by_label("Players' type").press_sequentially("L")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Action cycle").click()
    large = desk.build(FIGHT % "Ford", aid="action-cycle", large_print=True)["action-cycle"]
    assert paper.spots(download.value.path(), "ROUND") == paper.spots(large, "ROUND") != []
    expect(page.get_by_label("Players' type")).to_have_value("true")


def test_a_missing_portrait_is_named_in_place_of_a_download(desk, page):
    desk.write("party.yaml", "- {name: Wren, portrait: gone.png}")
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("gone.png")

"""What is particular to the static site. `make test-site` runs these, and the studio's other browser tests, on it."""

import gzip
import io
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from browser import window
from form_tab import FormTab
from hosts import studio_at
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageStat
from playwright.sync_api import expect
from site_build.serving import PATH, SITE, SiteFiles, serving

from printkit import pipeline
from printkit.files.shipped import EXAMPLES

pytestmark = pytest.mark.site_only
FIRST_VISIT_BYTES = 16_000_000
FIGHT = "system: 5e\ntitle: Ford\nnpcs: [Orc]\naids: [initiative-tents]\n"
# The first release's store, written without any of today's code.
STORED = """(text) => new Promise((done) => {
    const opening = indexedDB.open("printkit", 1);
    opening.onupgradeneeded = () => {
        const stamp = { name: "camp/fight.yaml", version: "1", modified: 1e12 };
        opening.result.createObjectStore("stamps", { keyPath: "name" }).put(stamp);
        opening.result.createObjectStore("contents").put(new TextEncoder().encode(text), stamp.name);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""

REFUSES_A_WRITE = """() => new Promise((done) => {
    indexedDB.open("printkit").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction("contents", "readwrite");
        writing.objectStore("contents").put("x", "probe");
        writing.oncomplete = writing.onabort = ({ type }) => done(type === "abort");
        database.close();
    };
})"""
HOLD_THE_ENGINE = """() => {
    const [{ arrayBuffer }, held] = [Blob.prototype, new Promise((resume) => { self.goOn = resume; })];
    Blob.prototype.arrayBuffer = function () { return held.then(() => arrayBuffer.call(this)); };
}"""


@pytest.fixture
def browser():
    with window() as opened:
        yield opened


@pytest.fixture
def site():
    with serving() as started:
        started.address = started.url
        yield started


def with_a_fight(browser, site, text=FIGHT):
    page = browser.new_page()
    page.goto(f"{site.url}LICENSES.txt")
    page.evaluate(STORED, text)
    page.close()
    site.address = f"{site.url}#file=camp/fight.yaml"
    return FormTab(browser, site)


def whole_kit(tab):
    tab.press("Print")
    with tab.page.expect_download() as download:
        tab.press("Download the whole kit")
    tab.keys("Escape")
    return download.value.path().read_bytes()


def on_the_desktop(path):
    return pipeline.make(pipeline.load(path)).merged_pdf()


def shows_a_page(tab):
    tab.page.wait_for_function("() => document.querySelector('.sheet img')?.naturalWidth")


@pytest.mark.parametrize("half", [0, 1])
def test_every_example_has_the_desktops_bytes_after_a_small_first_visit_that_sends_nothing(browser, site, half):
    tab, examples = FormTab(browser, site), sorted(EXAMPLES.glob("*.yaml"))[half::2]
    for example in examples:
        tab.press(re.compile(f"· {re.escape(example.name)}$"))
        shows_a_page(tab)
        if example == examples[0]:
            fetched = [SITE / (path.removeprefix(PATH) or "index.html") for _, path in set(site.asked)]
            assert sum(len(gzip.compress(each.read_bytes(), 6)) for each in fetched) < FIRST_VISIT_BYTES
        assert whole_kit(tab) == on_the_desktop(example), example.name
        tab.press("All encounters")
    tab.page.go_back()
    tab.page.reload()
    shows_a_page(tab)
    own = {("GET", PATH + each.relative_to(SITE).as_posix()) for each in SITE.rglob("*")}
    assert set(site.asked) - own == {("GET", PATH)}


def test_files_of_an_earlier_release_open_and_outlive_a_reload_and_their_tab(browser, site):
    tab = with_a_fight(browser, site)
    tab.type("Title", "Weir")
    tab.page.reload()  # before it is saved
    expect(tab.field("Title")).to_have_value("Weir")
    other = FormTab(browser, site)
    other.press("One more Orc")
    expect(tab.page.get_by_label("How many of Orc")).to_have_text("2")
    tab.page.close()
    other.page.evaluate("localStorage.clear()")
    other.page.goto(site.url)
    expect(other.page.get_by_role("region", name="Your encounters")).to_contain_text("Weir")


def test_a_full_store_is_said_at_once_and_nothing_typed_is_lost(browser, site):
    tab = with_a_fight(browser, site)
    shows_a_page(tab)
    devtools, origin = browser.new_cdp_session(tab.page), site.url.removesuffix(PATH)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    for _ in range(240):  # Chromium goes on for half a minute with the room that it last knew of
        if tab.page.evaluate(REFUSES_A_WRITE):
            break
        tab.page.wait_for_timeout(500)
    tab.page.reload()
    tab.type("Title", "Weir")
    expect(tab.page.get_by_role("alert")).to_contain_text("storage is full")
    expect(tab.page.locator(".saved")).to_have_text("Not saved yet")
    tab.page.reload()
    expect(tab.field("Title")).to_have_value("Weir")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(tab.page.locator(".saved")).to_have_text("Saved")
    expect(tab.page.get_by_role("alert")).to_be_hidden()
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    expect(tab.field("Title")).to_have_value("Weir")


def test_neither_the_page_nor_its_worker_can_reach_another_site(browser, site):
    tab = with_a_fight(browser, site)
    expect(tab.field("Title")).to_have_value("Ford")
    with serving() as other:
        for part in (tab.page, *tab.page.workers):
            assert (
                part.evaluate("(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other.url)
                == "refused"
            )
        assert tab.page.workers and other.asked == []


class PoorHost(SiteFiles):
    """It knows no type for WebAssembly, and has lost the files whose names hold `server.lost`."""

    extensions_map = {".wasm": "application/octet-stream"}

    def do_GET(self):
        self.send_error(404) if self.server.lost in self.path else super().do_GET()


def test_a_part_that_cannot_be_fetched_is_said_and_fetched_when_it_can_be(browser):
    with serving(handler=PoorHost) as site:
        site.lost = "/libraries-"
        tab = with_a_fight(browser, site, f"{FIGHT}print: {{theme: tome}}\n")
        expect(tab.page.get_by_role("alert")).to_contain_text("could not be fetched")
        site.lost = "/spectral-"  # a font of that look
        tab.press("Try again")
        expect(tab.page.get_by_role("alert")).to_contain_text("not in this browser yet")
        tab.type("Title", "Weir")
        expect(tab.page.locator(".saved")).to_have_text("Saved")
        site.lost = "nothing"
        shows_a_page(tab)
        expect(tab.page.get_by_role("alert")).to_be_hidden()


def test_an_engine_that_stops_is_started_again_with_what_was_typed(browser, site):
    tab = with_a_fight(browser, site)
    shows_a_page(tab)
    tab.page.workers[0].evaluate("() => { Blob.prototype.arrayBuffer = () => { throw new Error('Out of memory.') } }")
    tab.type("Title", "W")
    expect(tab.page.get_by_text("Starting printkit")).to_be_visible()
    expect(tab.page.locator(".saved")).to_have_text("Saved")
    expect(tab.field("Title")).to_have_value("W")


def test_a_slow_engine_says_that_it_is_working_and_loses_no_pick(browser, site):
    tab = with_a_fight(browser, site)
    shows_a_page(tab)
    tab.page.workers[0].evaluate(HOLD_THE_ENGINE)
    tab.press("Find monsters")
    tab.page.keyboard.type("wolf\n")
    tab.press("Done")
    expect(tab.page.get_by_text("Working…")).to_be_visible()
    tab.page.workers[0].evaluate("goOn()")
    expect(tab.page.get_by_role("dialog")).to_be_hidden()
    expect(tab.row("Wolf")).to_be_visible()
    expect(tab.page.locator(".working")).to_have_count(0)


def test_an_encounter_that_is_made_before_the_start_page_is_current_goes_on_with_the_party(browser, site):
    tab = with_a_fight(browser, site, f"{FIGHT}party: [Wren]\n")
    shows_a_page(tab)
    tab.page.workers[0].evaluate(HOLD_THE_ENGINE)
    tab.press("All encounters")
    tab.press(re.compile("^Fifth Edition The plain"))
    tab.page.keyboard.type("Next\n")
    expect(tab.page.get_by_role("button", name="Creating…")).to_be_visible()
    tab.page.workers[0].evaluate("goOn()")
    tab.show("Party")
    expect(tab.row("Wren")).to_be_visible()


def quarters(mode="RGB"):
    picture = Image.new(mode, (900, 600), "navy")
    picture.paste("orange", (0, 0, 450, 300))
    picture.paste((0, 0, 0, 0) if mode == "RGBA" else "green", (450, 300, 900, 600))
    return picture


def first_page(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=0.5).to_pil()


def assert_alike_in_every_ink(tab, fight):
    text = fight.read_text()
    for ink in ("color", "gray", "saver"):
        fight.write_text(f"{text}print: {{ink: {ink}}}\n")
        difference = ImageChops.difference(first_page(whole_kit(tab)), first_page(on_the_desktop(fight)))
        assert max(ImageStat.Stat(difference).rms) < 2, ink


def test_pictures_print_as_on_the_desktop_in_every_ink(desk, browser):
    (turned := Image.Exif())[0x0112] = 6
    quarters().save(
        "a.jpg", exif=turned, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    )
    quarters("RGBA").save("b.png")
    quarters().save("c.webp")
    npcs = ", ".join(f"{{name: {name[0] * 3}, portrait: {name}}}" for name in ("a.jpg", "b.png", "c.webp"))
    fight = desk.write("fight.yaml", f"system: 5e\nnpcs: [{npcs}]\naids: [initiative-tents]\n")
    with studio_at(fight) as site:
        tab = FormTab(browser, site)
        expect(tab.page.locator(".medallion img")).to_have_count(3)
        assert_alike_in_every_ink(tab, fight)
        desk.write("b.png", Path("b.png").read_bytes()[:40])
        expect(tab.page.get_by_role("alert")).to_contain_text("b.png is not a picture that I can read")


def test_a_maps_grid_is_found_and_printed_as_on_the_desktop_in_every_ink(desk, browser):
    pen = ImageDraw.Draw(picture := Image.new("RGB", (840, 720), "ivory"))
    pen.ellipse((130, 90, 500, 410), "silver", "black", 6)
    for at in range(0, 840, 60):
        pen.line((at, 0, at, 720), "gray", 2)
        pen.line((0, at, 840, at), "gray", 2)
    picture.save("pool.png")
    fight = desk.write("fight.yaml", "system: 5e\nmap: pool.png\naids: [battle-map]\n")
    with studio_at(fight) as site:
        tab = FormTab(browser, site)
        expect(tab.page.get_by_role("region", name="Battle map")).to_contain_text("14x12 squares, by the grid")
        assert_alike_in_every_ink(tab, fight)


def test_files_whose_readers_come_later_are_read_as_on_the_desktop(desk, browser):
    workbook = openpyxl.Workbook()
    for row in (["name", "hp", "icon"], ["Pike", 20, "mark.svg"]):
        workbook.active.append(row)
    workbook.save(file := io.BytesIO())
    desk.write("band.xlsx", file.getvalue())
    desk.write(
        "mark.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
    )
    desk.write("eel.md", "## Eel\n*Small beast*\n\n**Armor Class** 12\n\n**Hit Points** 9\n")
    desk.write("party.csv", "name;hp\nЖанна Васильевна;24\n".encode("cp1251"))
    text = "system: 5e\nparty: party.csv\nnpcs: [band.xlsx, eel.md]\nprint: {theme: tome}\naids: [cheat-sheet]\n"
    with studio_at(fight := desk.write("fight.yaml", text)) as site:
        assert whole_kit(FormTab(browser, site)) == on_the_desktop(fight)

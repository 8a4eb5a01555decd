import http.client
import json
import os
import shutil
import threading
from pathlib import Path

import paper
import pytest
from playwright.sync_api import expect, sync_playwright

from printkit.preview.server import PreviewServer

FIGHT = "system: scs\ntitle: %s\nparty: party.yaml\naids: [action-cycle, cheat-sheet, hit-table, round-tracker]\n"
SLOW_MACHINE = 30_000


@pytest.fixture
def server(desk):
    desk.write("party.yaml", "- {name: Wren}")
    with PreviewServer(desk.write("fight.yaml", FIGHT % "Ford"), 0) as running:
        threading.Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        yield running
        running.shutdown()


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection(*server.server_address, timeout=30)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_it_serves_the_real_pdfs(desk, server):
    assert server.server_address[0] == "127.0.0.1"
    assert ask(server, "/aids/hit-table.pdf")[1] == desk.build(FIGHT % "Ford")["hit-table"].read_bytes()
    assert len(paper.pages(ask(server, "/kit.pdf")[1])) == 4


@pytest.mark.parametrize(
    "path", ["/fight.yaml", "/../fight.yaml", "/aids/..%2Ffight.pdf", "/aids/hit-table/9.png", "/server.py"]
)
def test_it_serves_nothing_else(server, path):
    assert ask(server, path)[0] == 404


def test_it_refuses_strangers_and_bad_options(server):
    assert ask(server, "/state", Host="example.invalid")[0] == 403
    assert ask(server, "/options?ink=gray", "POST", Origin="http://example.invalid")[0] == 403
    assert [ask(server, f"/options?{query}", "POST")[0] for query in ("ink=pink", "fonts=a.ttf", "ink=gray")] == [
        400,
        400,
        200,
    ]


def test_a_taken_port_is_said_plainly(desk, server):
    result = desk.run("preview", "fight.yaml", "--no-open", "--port", str(server.server_address[1]))
    assert result.exit_code == 1 and "is taken" in result.stderr


@pytest.mark.parametrize(
    ("name", "text"), [("party.yaml", "- {name: Oda}"), ("templates/theme.yaml", "colors: {accent: red}")]
)
def test_any_file_that_it_uses_redraws(desk, server, name, text):
    before = json.loads(ask(server, "/state")[1])
    Path(name).parent.mkdir(exist_ok=True)
    desk.write("saved", text).replace(name)  # as editors save
    after = json.loads(ask(server, f"/state?after={before['revision']}")[1])
    assert not after["failed"] and after["aids"][0]["digest"] != before["aids"][0]["digest"]


@pytest.fixture
def page(server):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip("no Chromium on PATH, so the preview is not tested in a browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        tab = browser.new_page(viewport={"width": 375, "height": 700})
        tab.set_default_timeout(SLOW_MACHINE)
        expect.set_options(timeout=SLOW_MACHINE)
        requested, errors = [], []
        tab.on("request", lambda request: requested.append(request.url))
        tab.on("pageerror", lambda error: errors.append(error))
        tab.goto(server.url)
        expect(tab.locator("h1")).to_have_text("Ford")
        yield tab
        browser.close()
    assert errors == [] and all(url.startswith((server.url, "data:")) for url in requested)


def test_a_save_redraws_in_place_and_a_fault_keeps_the_pages(desk, page):
    picture = page.get_by_alt_text("Cheat sheet, page 1")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.evaluate("scrollTo(0, 900)")
    before = picture.get_attribute("src")
    desk.write("fight.yaml", FIGHT % "<img src=x>")
    expect(page.locator("h1")).to_have_text("<img src=x>")
    assert picture.get_attribute("src") != before and page.evaluate("scrollY") == 900
    desk.write("party.yaml", "- {name: Wren, ac: <b>high</b>}")
    expect(page.get_by_role("alert")).to_contain_text("party.yaml:1:20 ac: `<b>high</b>`")
    assert page.locator("img").count() == 4 and page.evaluate("scrollY") == 900
    desk.write("party.yaml", "- {name: Wren}")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_it_works_by_keyboard_at_phone_width(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.locator(".audience").all_inner_texts() == ["DM + players", "DM only", "DM only", "Players"]
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator("img").first).to_have_attribute("height", "799")
    for _ in range(3):
        page.keyboard.press("Tab")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "fight.pdf" and len(paper.pages(download.value.path())) == 4

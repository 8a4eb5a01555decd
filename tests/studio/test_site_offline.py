"""The static site with no connection, across an update, and on a phone."""

import hashlib
import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from browser import window
from form_tab import FormTab
from playwright.sync_api import expect
from site_build.serving import SITE, serving
from test_site import on_the_desktop, shows_a_page, whole_kit, with_a_fight

pytestmark = pytest.mark.site_only
IS_SERVED_OFFLINE = "() => navigator.serviceWorker.controller !== null"


def test_offline_it_works_with_what_was_used_and_after_one_button_with_the_rest(desk):
    with window() as browser, serving() as site:
        tab = with_a_fight(browser, site)
        shows_a_page(tab)
        expect(tab.row("Orc")).to_contain_text("AC 13")
        tab.page.wait_for_function(IS_SERVED_OFFLINE)
        tab.page.close()
        site.is_down = True
        tab = FormTab(browser, site)
        tab.press("One more Orc")
        assert whole_kit(tab).startswith(b"%PDF")
        tab.show("Kit")
        tab.press(re.compile("^slate"))
        expect(tab.page.get_by_role("alert")).to_contain_text("not in this browser yet")
        tab.press("All encounters")
        site.is_down = False
        tab.press(re.compile("^Fetch the rest"))
        expect(tab.page.get_by_text("All of printkit is on this device")).to_be_visible()
        site.is_down = True
        tab.press(re.compile("· camp.fight.yaml$"))
        offline = whole_kit(tab)
        tab.press("All encounters")
        with tab.page.expect_download() as download:
            tab.press("Save them all as a zip")
        ZipFile(download.value.path()).extractall()
    assert "slate" in Path("camp/fight.yaml").read_text() and offline == on_the_desktop(Path("camp/fight.yaml"))


def publish_an_update(folder):
    """The page's script changes, and so its name does, and the two files that name it."""
    (old,) = folder.glob("assets/page-*.js")
    script = old.read_bytes().replace(b"Your encounters", b"Your new encounters")
    (new := old.with_name(f"page-{hashlib.sha256(script).hexdigest()[:12]}.js")).write_bytes(script)
    old.unlink()
    for each in (folder / "index.html", folder / "service-worker.js"):
        each.write_text(each.read_text("utf-8").replace(old.name, new.name), "utf-8")
    return new


def test_an_update_takes_over_only_when_it_is_whole_and_keeps_the_files():
    update = """async () => {
        const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? waiting;
        while (worker && !/activated|redundant/.test(worker.state))
            await new Promise((changed) => worker.onstatechange = changed);
    }"""
    with window() as browser, serving(shutil.copytree(SITE, Path("site").absolute())) as site:
        tab = with_a_fight(browser, site)
        tab.page.wait_for_function(IS_SERVED_OFFLINE)
        script = publish_an_update(site.folder)
        whole = script.read_bytes()
        for data, heading in ((b"<h1>Sign in to this network</h1>", "Your encounters"), (whole, "Your new encounters")):
            script.write_bytes(data)
            site.is_down = False
            tab.page.evaluate(update)
            site.is_down = True
            tab.page.goto(site.url)
            tab.page.reload()
            expect(tab.page.get_by_role("region", name=heading)).to_contain_text("camp/fight.yaml")
        site.is_down = False
        devtools = browser.new_cdp_session(tab.page)
        manifest = devtools.send("Page.getAppManifest")
        assert not manifest["errors"] and json.loads(manifest["data"])["display"] == "standalone"


def test_on_a_phone_a_link_is_opened_tweaked_and_downloaded_and_files_are_moved(desk):
    with window(375, 667, is_mobile=True, has_touch=True) as browser, serving() as site:
        tab = with_a_fight(browser, site)

        def tap(name):
            tab.page.get_by_role("button", name=name, exact=True).first.tap()
            assert tab.page.evaluate("document.documentElement.scrollWidth") <= 375

        tap("Share as a link")
        tab.page.goto(tab.field("The link").input_value())
        expect(tab.page.locator(".heading")).to_contain_text("from-links/fight/camp/fight.yaml")
        tap("One more Orc")
        assert tab.page.locator(".opener", has_text="Orc").bounding_box()["width"] > 300
        tap("Print")
        with tab.page.expect_download() as download:
            tap("Download the whole kit")
        twice = desk.write("fight.yaml", "system: 5e\ntitle: Ford\nnpcs: [2 Orc]\naids: [initiative-tents]\n")
        assert download.value.path().read_bytes() == on_the_desktop(twice)
        tap("Mark as printed")
        expect(tab.page.get_by_role("button", name="Undo the mark")).to_be_in_viewport(ratio=1)
        assert tab.page.locator("dialog > footer").bounding_box()["height"] < 667 / 4
        tap("Close")
        tap("All encounters")
        with ZipFile("more.zip", "w") as archive:
            archive.writestr("weir.yaml", "system: scs\ntitle: Weir\n")
        tab.page.locator("input[aria-label='Take in a zip']").set_input_files("more.zip")
        for name in ("Remove files", "Remove camp/fight.yaml", "Remove for good", "Close"):
            tap(name)
        expect(tab.page.get_by_role("region", name="Your encounters").locator("b")).to_have_text(["Weir", "Ford"])
        tap("How to keep them safe")
        expect(tab.page.get_by_role("button", name="Save them all as a zip")).to_be_in_viewport()
    assert not [path for _, path in site.asked if "?" in path or "encounter" in path]

"""Our own servers on loopback, and a real browser on their pages."""

import http.client
import os
import shutil
import threading
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

IS_SITE = os.environ.get("STUDIO") == "site"
SLOW_MACHINE = 90_000 if IS_SITE else 30_000
UNTIL_THE_END = ExitStack()  # conftest.py closes it


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def ask(server, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection(*server.server_address, timeout=60)
    connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.read()


@contextmanager
def launched():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not chromium and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip("no Chromium on PATH, so the pages are not tested in a browser")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        yield browser


@cache
def launched_once():
    """Only for the site's run: while Playwright is open, no other test could use asyncio."""
    return UNTIL_THE_END.enter_context(launched())


@contextmanager
def window(width=1300, height=800, **device):
    """No page in it may raise an error, or ask for anything that is not on this computer or in the browser."""
    requested, errors = [], []
    with (
        nullcontext(launched_once()) if IS_SITE else launched() as browser,
        browser.new_context(viewport={"width": width, "height": height}, **device) as context,
    ):
        context.set_default_timeout(SLOW_MACHINE)
        expect.set_options(timeout=SLOW_MACHINE)
        context.on("request", lambda request: requested.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
    assert errors == []
    assert [url for url in requested if not url.startswith(("http://127.0.0.1:", "data:", "blob:", "chrome"))] == []


class Tab:
    def __init__(self, browser, server):
        self.page = browser.new_page()
        if script := getattr(server, "script", None):
            self.page.add_init_script(script)
        self.page.goto(server.address)

    def press(self, name, exact=True):
        self.page.get_by_role("button", name=name, exact=exact).first.click()

    def open(self, name):
        self.page.locator(".opener", has_text=name).first.click()

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).last

    def type(self, label, words):
        """Over what the field holds, with real keys."""
        self.field(label).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(words)

    def saved(self, words, name="fight.yaml"):
        """The file, once it holds these words."""
        for _ in range(600):
            if words in (text := Path(name).read_text("utf-8")):
                return text
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{words!r} never came: {text}")

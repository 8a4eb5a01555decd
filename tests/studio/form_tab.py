"""The studio's forms, worked with real keys and clicks only."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from browser import IS_SITE, UNTIL_THE_END, Tab, window
from hosts import studio_at
from playwright.sync_api import expect

import printkit


class FormTab(Tab):
    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def add(self, button, *typed):
        """Presses a list's button, and types into one field after another."""
        self.press(button)
        self.page.keyboard.type(typed[0])
        for words in typed[1:]:
            self.keys("Tab")
            self.page.keyboard.type(words)
        self.keys("Tab")

    def choose(self, label, start):
        """In a drop-down list, by typing how the choice starts."""
        self.field(label).focus()
        self.page.keyboard.type(start)

    def shows(self, label, figure):
        """While the field itself is empty."""
        expect(self.field(label)).to_have_attribute("placeholder", figure)
        expect(self.field(label)).to_have_value("")

    def row(self, name):
        return self.page.locator(".entry", has=self.page.locator(":scope > .line b", has_text=re.compile(f"^{name}$")))

    def settled(self):
        """The encounter, once all that was typed is in its file."""
        expect(self.page.get_by_text("Saved", exact=True)).to_be_visible()
        return printkit.load("fight.yaml")

    def text(self):
        expect(self.page.get_by_text("Saved", exact=True)).to_be_visible()
        return Path("fight.yaml").read_text("utf-8")


@contextmanager
def studio(text):
    Path("fight.yaml").write_text(text, "utf-8")
    if not IS_SITE:
        with studio_at(Path("fight.yaml")) as server, window() as browser:
            yield FormTab(browser, server)
        return
    site, tab = started_site()
    site.disk.folder = Path.cwd()
    tab.page.evaluate("startOver().then(() => { location.hash = 'file=fight.yaml' })")
    try:
        yield tab
        tab.page.evaluate("location.hash = ''")
        expect(tab.page.locator(".home")).to_be_visible()
        tab.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('draft:'))")
    except BaseException:
        started_site.cache_clear()
        tab.page.close()
        raise


@cache
def started_site():
    """Most of a test's time would go on starting the engine, so one tab serves each test's folder in turn."""
    site, browser = map(UNTIL_THE_END.enter_context, (studio_at(Path()), window()))
    tab = FormTab(browser, site)
    tab.page.wait_for_function("() => window.startOver !== undefined")
    return site, tab

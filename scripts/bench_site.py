"""Times the static site in Chromium, beside a cold build on the desktop. It needs `make site` first."""

from __future__ import annotations

import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright
from site_build.serving import PATH, SITE, serving

from printkit.files.shipped import EXAMPLES

RUNS = 5
EXAMPLE = EXAMPLES / "scs.yaml"
_SHEET = "document.querySelector('.sheet[data-aid=cheat-sheet] img')"
_UNTIL_A_NEW_PAGE = f"(old) => {_SHEET}?.naturalWidth && {_SHEET}.complete && {_SHEET}.src !== old && performance.now()"
_WATCH_KEYS = """() => {
    window.waits = [];
    onkeydown = ({ timeStamp }) => requestAnimationFrame(() => waits.push(performance.now() - timeStamp));
}"""


@contextmanager
def browser(profile: str) -> Iterator[Page]:
    """A browser that has just been started."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(profile, executable_path=chromium) as context,
    ):
        context.set_default_timeout(120_000)
        yield context.pages[0]


def seconds_until(page: Page, condition: str, given: object = None) -> float:
    """Since the page began to load."""
    return float(page.wait_for_function(condition, arg=given).json_value()) / 1000


def cold_build(out: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "printkit", "build", EXAMPLE, "--out", out], check=True, capture_output=True)
    return time.perf_counter() - started


def redraw(page: Page) -> float:
    """From a click until the changed page is shown."""
    button = page.get_by_role("button", name="One more Orc")
    old, clicked = button.evaluate(f"(button) => [{_SHEET}.src, (button.click(), performance.now() / 1000)]")
    return seconds_until(page, _UNTIL_A_NEW_PAGE, old) - float(clicked)


def longest_wait_for_a_key(page: Page) -> float:
    """The keys come slowly enough for the engine to start on each."""
    page.get_by_label("Title", exact=True).click()
    page.evaluate(_WATCH_KEYS)
    page.keyboard.type(" by night", delay=400)
    return float(page.evaluate("Math.max(...waits)")) / 1000


def site() -> None:
    with serving() as server, tempfile.TemporaryDirectory() as profile, tempfile.TemporaryDirectory() as out:
        with browser(profile) as page:
            page.goto(server.url, wait_until="commit")
            start_page = seconds_until(page, "() => document.querySelector('.tiles') && performance.now()")
            page.get_by_role("button", name=f"· {EXAMPLE.name}").click()
            seconds_until(page, _UNTIL_A_NEW_PAGE)
            address = page.url
            fetched = {SITE / (path.removeprefix(PATH) or "index.html") for _, path in server.asked}
        size = sum(len(gzip.compress(each.read_bytes(), 6)) for each in fetched if each.is_file())
        turns = []
        for _ in range(RUNS):
            cold = cold_build(out)
            with browser(profile) as page:
                page.goto(address, wait_until="commit")
                first = seconds_until(page, _UNTIL_A_NEW_PAGE)
                page.wait_for_timeout(1000)  # for the pages beside it
                turns.append((cold, first, statistics.median(redraw(page) for _ in range(3))))
        with browser(profile) as page:
            page.goto(address)
            seconds_until(page, _UNTIL_A_NEW_PAGE)
            key = longest_wait_for_a_key(page)
    print(f"site: first visit {size / 1e6:5.1f} MB gzipped, with the start page after {start_page:.2f} s")
    for at, name in enumerate(("return visit", "redraw"), 1):
        seconds, ratio = (statistics.median(turn[at] / (turn[0] if by else 1) for turn in turns) for by in (0, 1))
        print(f"site: {name:12} {seconds:5.2f} s  {ratio:4.2f} x a cold build")
    print(f"site: a key shows within {key:.2f} s while the pages redraw")


if __name__ == "__main__":
    site()

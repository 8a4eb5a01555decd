"""Follows the steps of docs/first-kit.md in Chromium, and takes its pictures on the way. Run `make gallery`."""

from __future__ import annotations

import io
import shutil
import tempfile
import threading
from pathlib import Path

from make_gallery import save
from PIL import Image
from playwright.sync_api import Locator, Page, expect, sync_playwright

from printkit.studio.server.hosts import StudioServer

HEROES = {
    "Wren": {"Class": "Rogue", "Level": "2", "AC": "15", "HP": "17"},
    "Odo": {"Class": "Cleric", "Level": "2", "AC": "18", "HP": "19"},
}
FOES = {"Goblin Warrior": 3, "Wolf": 2}


def once_redrawn(page: Page, still_seconds: int = 8) -> bytes:
    """The studio gives no sign that it is still drawing the pages, so this waits until nothing moves."""
    shots: list[bytes] = []
    while len(shots) < still_seconds or len(set(shots[-still_seconds:])) > 1:
        page.wait_for_timeout(1000)
        shots.append(page.screenshot())
    return shots[-1]


def take(page: Page, name: str, ringed: Locator, height: int = 640) -> None:
    """Rings what the reader is to press."""
    ringed.evaluate_all("all => all.forEach(each => each.style.boxShadow = '0 0 0 2px white, 0 0 0 6px #1060e0')")
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(once_redrawn(page))).convert("RGB")
    save(f"first-kit-{name}", picture.crop((0, 0, picture.width, height)))
    ringed.evaluate_all("all => all.forEach(each => each.style.boxShadow = '')")


def press(page: Page, button: str) -> None:
    page.get_by_role("button", name=button, exact=True).click()


def start(page: Page) -> None:
    game = page.get_by_role("region", name="Start a new one").get_by_role("button", name="Fifth Edition (2024)")
    game.wait_for()
    take(page, "start", game, height=440)
    game.click()
    page.get_by_label("What is it called?").fill("Ambush at the ford")
    press(page, "Create")


def add_heroes(page: Page) -> None:
    page.get_by_role("tab", name="Party").click()
    for name, figures in HEROES.items():
        press(page, "Add hero")
        page.keyboard.type(f"{name}\n")
        expect(page.get_by_label("Class", exact=True).last).to_be_focused()
        for label, figure in figures.items():
            page.get_by_label(label, exact=True).last.fill(figure)
        if name == "Wren":
            take(page, "party", page.get_by_role("tab", name="Party"), height=465)


def add_foes(page: Page) -> None:
    page.get_by_role("tab", name="Fight").click()
    press(page, "Find monsters")
    for name, count in FOES.items():
        page.get_by_role("dialog").locator("input").first.fill(name.split()[0].lower())
        for _ in range(count):
            press(page, f"Add {name}")
    press(page, "Done")
    expect(page.get_by_role("status", name="Difficulty")).to_be_visible()
    take(page, "fight", page.get_by_role("button", name="Find monsters"))


def print_the_kit(page: Page) -> None:
    press(page, "Print")
    expect(jobs := page.get_by_role("link", name="Open to print")).to_have_count(2)
    take(page, "print", jobs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, StudioServer(Path(folder), 0) as server, sync_playwright() as driver:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        expect.set_options(timeout=30_000)
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1100, "height": 640})
        tab.goto(server.address)
        for step in (start, add_heroes, add_foes, print_the_kit):
            step(tab)
        server.shutdown()

"""Takes the manual's picture of the studio, in Chromium. Run `make gallery`."""

from __future__ import annotations

import shutil
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from printkit.files.shipped import EXAMPLES
from printkit.studio.server.hosts import StudioServer

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "studio.jpg"


def take(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 800}, device_scale_factor=1.25)
        page.goto(address)
        expect(page.get_by_alt_text("Cheat sheet, page 1")).to_have_js_property("complete", True, timeout=30_000)
        page.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        encounter = shutil.copy(EXAMPLES / "evening.yaml", Path(folder, "the-drowned-abbey.yaml"))
        with StudioServer(Path(encounter), 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            take(server.address)
            server.shutdown()

"""What the start page shows in a new browser. The engine answers it here, so that the page need not wait for it."""

from __future__ import annotations

import json
import re
from pathlib import Path

from printkit.art import icons
from printkit.files.folder import MemoryFolder
from printkit.studio import home
from printkit.studio.thumbnails import icon_svg
from site_build.libraries import ROOT


def icon_text(name: str) -> str:
    return icon_svg(icons.outlines(name)).data.decode()


def answers_ahead() -> dict[str, object]:
    """With them go the icons that they name, and those that the page's own source does."""
    empty = MemoryFolder(Path("/printkit"), {})
    answers = {"start": home.start_page(empty), "examples": home.examples(empty)}
    sources = [path.read_text("utf-8") for path in (ROOT / "web").rglob("*.ts*")]
    quoted = {word for text in (*sources, json.dumps(answers)) for word in re.findall(r'"([\w:-]+)"', text)}
    return answers | {"icons": {name: icon_text(name) for name in icons.names() if name in quoted}}

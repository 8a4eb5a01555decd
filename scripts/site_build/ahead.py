"""What the engine works out when the site is built, so that a visitor need not wait for it."""

from __future__ import annotations

import json
import pickle
import re
from pathlib import Path
from unittest.mock import patch

from printkit import pipeline
from printkit.art import icons
from printkit.files import shipped
from printkit.files.folder import MemoryFolder
from printkit.studio import home
from printkit.studio.thumbnails import icon_svg
from site_build.libraries import ROOT


def icon_text(name: str) -> str:
    return icon_svg(icons.outlines(name)).data.decode()


def answers_ahead() -> dict[str, object]:
    """The start page of a new browser, with its icons and those that the page's own source names."""
    empty = MemoryFolder(Path("/printkit"), {})
    answers = {"start": home.StartPage(empty).as_json(), "examples": home.examples(empty)}
    sources = [path.read_text("utf-8") for path in (ROOT / "web").rglob("*.ts*")]
    quoted = {word for text in (*sources, json.dumps(answers)) for word in re.findall(r'"([\w:-]+)"', text)}
    return answers | {"icons": {name: icon_text(name) for name in icons.names() if name in quoted}}


def usual_icons() -> bytes:
    """Those that the examples print. They lie all over the sets, so that fetching them would take most of the sets."""
    with patch.object(icons, "outlines", wraps=icons.outlines) as outlines:
        for example in shipped.matching(shipped.EXAMPLES, "*.yaml"):
            pipeline.make(pipeline.load(example))
    names = sorted({str(call.args[0]) for call in outlines.call_args_list})
    return pickle.dumps({name: icons.Ready(icons.outlines(name), icons.artist(name)) for name in names}, protocol=5)

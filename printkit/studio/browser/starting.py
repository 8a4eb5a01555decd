"""Gives the engine what a browser has in place of libyaml and Pillow, and what was prepared for it."""

from __future__ import annotations

import gc
import pickle

from printkit.art import icons
from printkit.art.images import use_decoder
from printkit.files import shipped
from printkit.read.yaml.events import use_parser
from printkit.studio.browser.canvas_decoder import CanvasDecoder, Pictures
from printkit.studio.browser.host import BrowserHost
from printkit.studio.browser.parsed_yaml import ReplayingParser

# Only the site has these. `make site` writes them.
PARSED_AHEAD = shipped.PACKAGE / "_built" / "parsed-yaml.pickle"
USUAL_ICONS = shipped.PACKAGE / "_built" / "usual-icons.pickle"
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def start(pictures: Pictures) -> BrowserHost:
    use_parser(ReplayingParser(pickle.loads(shipped.data(PARSED_AHEAD))))
    icons.READY.update(pickle.loads(shipped.data(USUAL_ICONS)))
    use_decoder(CanvasDecoder(pictures))
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return BrowserHost()

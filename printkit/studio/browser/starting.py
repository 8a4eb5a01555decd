"""Gives the engine what a browser has in place of libyaml and Pillow."""

from __future__ import annotations

import gc
import pickle

from printkit.art.images import use_decoder
from printkit.files import shipped
from printkit.read.yaml.events import use_parser
from printkit.studio.browser.canvas_decoder import CanvasDecoder, Pictures
from printkit.studio.browser.host import BrowserHost
from printkit.studio.browser.parsed_yaml import ReplayingParser

PARSED_AHEAD = shipped.PACKAGE / "_built" / "parsed-yaml.pickle"  # only the site has it
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def start(pictures: Pictures) -> BrowserHost:
    use_parser(ReplayingParser(pickle.loads(shipped.data(PARSED_AHEAD))))
    use_decoder(CanvasDecoder(pictures))
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return BrowserHost()

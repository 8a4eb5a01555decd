"""Words in scripts whose letters join, change places or run from right to left, as HarfBuzz sets them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import uharfbuzz

# Hebrew and Arabic, with their presentation forms, and the scripts of India, Tibet and South-East Asia.
_SHAPED = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Glyph(NamedTuple):
    """Its lengths are for type of size 1."""

    number: int  # in its font
    advance: float
    right: float  # how far it stands from the pen, as a vowel mark does
    up: float


def needs_shaping(text: str) -> bool:
    return not text.isascii() and bool(_SHAPED.search(text))


def shaped(font: uharfbuzz.Font, word: str, backwards: bool | None = None) -> list[Glyph]:
    """A word's glyphs from left to right. Without `backwards`, it runs the way that its script does."""
    import uharfbuzz

    buffer, unit = uharfbuzz.Buffer(), font.face.upem
    buffer.add_codepoints(list(map(ord, word)))
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    if backwards is not None:
        buffer.direction = "rtl" if backwards else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return [
        Glyph(info.codepoint, place.x_advance / unit, place.x_offset / unit, place.y_offset / unit)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]

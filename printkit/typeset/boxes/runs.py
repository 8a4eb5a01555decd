"""Text in one style, and its letters one by one for where it cannot be drawn as a whole."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.drawing import Color, Item, Rect, Text
from printkit.art.fonts import MISSING, Font
from printkit.art.shaping import needs_shaping
from printkit.typeset.boxes.directions import in_visual_order

_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Run(NamedTuple):
    text: str
    font: Font
    size: float
    color: Color
    spacing: float


class Letter(NamedTuple):
    """Its lengths are for type of size 1."""

    text: str
    run: int  # the index of its run
    advance: float
    right: float = 0.0
    up: float = 0.0


def letters_of(parts: list[tuple[str, int]], runs: list[Run], backwards: bool) -> Iterator[Letter]:
    """A line's letters from left to right. Each part is a text with the index of its run."""
    for text, index, is_turned in in_visual_order(parts, backwards):
        font, spacing = runs[index].font, runs[index].spacing
        if needs_shaping(text):
            for glyph in font.widths.glyphs(text, is_turned):
                yield Letter(font.letter_for(glyph.number), index, glyph.advance, glyph.right, glyph.up)
            continue
        shown = text[::-1].translate(_MIRRORED) if is_turned else text
        for one, other in zip(shown, [*shown[1:], ""], strict=True):
            yield Letter(one, index, font.widths[one + other] - font.widths[other] + spacing)


def drawn(text: str, run: Run, size: float, x: float, baseline: float) -> Item:
    """A character that no font has is drawn as a box."""
    if MISSING in text:
        return Rect(x + 0.1 * size, baseline - 0.7 * size, 0.5 * size, 0.7 * size, stroke=run.color)
    return Text(x, baseline, text, run.font, size, run.color, run.spacing * size)

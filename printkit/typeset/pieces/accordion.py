"""The fold-out's panels: one to a sheet, joined by glue tabs. Each hinge of the screen gets a seam."""

from __future__ import annotations

import math

from printkit import limits
from printkit.art.drawing import Item, Path, Text, points_of, polyline, turned
from printkit.diagnostics import Fault
from printkit.typeset.pieces.piece import Pen, Piece
from printkit.units import INCH, MM, Margin, Size, room

TAB = 12 * MM
_USUAL = 7.6 * INCH, 10.4 * INCH
_NARROWEST = 6.5 * INCH
_SCREEN_PANELS = (11 * INCH, 8.5 * INCH, 297 * MM, 210 * MM)  # screens are made for Letter or A4, either way up
_MOST_SPANS = 4
_NEARLY = 0.03
_LOWEST = 7 * INCH
_LETTERS = "ABCDEFGH"


def panels(width: float | None, spans: int | None, paper: Size, margin: Margin, bleed: float) -> tuple[int, Size]:
    """How many panels, and the size of each. `spans` is how many of the screen's own panels it covers.

    With neither given, there is one panel if the paper allows, else two.
    """
    upright, sideways = (_room(page, margin, bleed) for page in (paper, paper[::-1]))
    across, height = upright
    if across < 2 * TAB:
        raise Fault("this paper leaves no room for the fold-out", "use larger paper, or a smaller margin or bleed")
    if width is None and not spans:
        return (1, (min(across, _USUAL[0]), height)) if across >= _NARROWEST else (2, (across - TAB, height))
    if width is None:
        width = (spans or 1) * min(_SCREEN_PANELS[::2], key=lambda side: abs(side - max(paper)))
    if width < _NARROWEST:
        raise Fault("the fold-out is too narrow for its tracks", "use a `width` of 6.5in or more")
    if spans and width / spans < _NARROWEST / 2:
        raise Fault("the fold-out's panels are too narrow", "use fewer `panels`, or a larger `width`")
    if width <= across + 0.01 and (spans or 1) == 1:
        return 1, (width, height)
    spans = spans or _spans_of_a_usual_screen(width)
    if spans and across - TAB < width / spans <= sideways[0] - TAB and sideways[1] >= _LOWEST:
        across, height = sideways
    count = (spans or 1) * math.ceil(width / (spans or 1) / (across - TAB) - 1e-6)
    if count > limits.PANELS:
        hint = f"use {int(limits.PANELS * (upright[0] - TAB) / INCH)}in or less, or fewer `panels`"
        raise Fault(f"this `width` is over the limit of {limits.PANELS} sheets", hint)
    return count, (width / count, height)


def _room(page: Size, margin: Margin, bleed: float) -> Size:
    across, down = room(page, margin)
    return across - 2 * bleed, min(down - 2 * bleed, _USUAL[1])


def _spans_of_a_usual_screen(width: float) -> int | None:
    """22in is two panels of a screen for Letter. None if the width is that of no such screen."""
    error, count = min(
        (abs(width / side / max(1, round(width / side)) - 1), round(width / side)) for side in _SCREEN_PANELS
    )
    return count if error <= _NEARLY and count <= _MOST_SPANS else None


def joined(pieces: list[Piece], pen: Pen) -> list[Piece]:
    """Each panel but the last gets a tab below its lowest fold; the spine and the flap stay slit."""
    result = []
    for index, piece in enumerate(pieces):
        width, height = piece.size
        top = max((points_of(path.steps[0])[0][1] for path in _folds(piece.front)), default=0.0)
        middle, items = (top + height) / 2, list(piece.front)
        if index:
            items += [_pointer(0, middle, 4, pen), Text(1, middle + 12, _LETTERS[index - 1], pen.font, 7, pen.text)]
        if index == len(pieces) - 1:
            result.append(piece._replace(front=items))
            continue
        label = pen.words.glue_tab.format(letter=_LETTERS[index])
        words = Text((height - top - pen.font.widths[label] * 8) / 2, TAB / 2 + 2, label, pen.font, 8, pen.text)
        items += [
            _pointer(width, middle, -4, pen),
            Path(polyline((width, top), (width, height)), None, pen.cut, role="fold"),
            turned([words], 90, width, top, TAB, height - top),
        ]
        tab = (width, top), (width + TAB, top + TAB / 2), (width + TAB, height - TAB / 2), (width, height)
        outline = Path(polyline((0, 0), (width, 0), *tab, (0, height), closed=True), role="cut")
        result.append(piece._replace(size=(width + TAB, height), front=items, outline=outline))
    return result


def _folds(items: list[Item]) -> list[Path]:
    return [item for item in items if isinstance(item, Path) and item.role == "fold"]


def _pointer(x: float, y: float, reach: float, pen: Pen) -> Path:
    """Half a diamond; the two halves meet when the panels are lined up."""
    return Path(polyline((x, y - 4), (x + reach, y), (x, y + 4), closed=True), pen.text)

"""Places pieces on paper in rows, turning the page when that saves sheets."""

from __future__ import annotations

from typing import NamedTuple

from printkit import units
from printkit.diagnostics import Fault, Where
from printkit.frame import Item, Path
from printkit.units import Size

STRIP = 20.0  # along the foot, for the title and the ruler
SIDE_STRIP = 16.0  # on each side instead, when the pieces need the whole height
_SLACK = 0.01
_ENOUGH_TO_COMPARE = 400  # of equal pieces, to tell which way round holds more


class Piece(NamedTuple):
    size: Size
    front: list[Item]
    back: list[Item] | None = None
    round: bool = False
    gap: float = 0.0
    shared: bool = False
    spare: bool = False
    outline: Path | None = None  # a cut that is neither a rectangle nor a circle
    where: Where | None = None


class Placed(NamedTuple):
    piece: Piece
    x: float
    y: float


class Arrangement(NamedTuple):
    page: Size
    side_strips: bool
    sheets: list[list[Placed]]


def arrange(pieces: list[Piece], paper: Size, margin: float, bleed: float) -> Arrangement:
    """The fewest sheets; of equals, upright pages with the strip at the foot."""
    real = [piece for piece in pieces if not piece.spare]
    sizes = {piece.size for piece in real}
    fitting = [
        (page, sides)
        for sides in (False, True)
        for page in (paper, paper[::-1])
        if all(_fits(size, room(page, margin, sides), bleed) for size in sizes)
    ]
    if not fitting:
        raise _too_large(max(real, key=lambda piece: piece.size[0] * piece.size[1]), paper, margin, bleed)
    sample = pieces[:_ENOUGH_TO_COMPARE] if len(sizes) == 1 else pieces
    page, sides = min(fitting, key=lambda option: len(_packed(sample, option[0], margin, option[1], bleed)))
    sheets = _packed(pieces, page, margin, sides, bleed)
    return Arrangement(page, sides, _centred(sheets, page, margin, room(page, margin, sides)[1], bleed))


def room(page: Size, margin: float, side_strips: bool = False) -> Size:
    width, height = page[0] - 2 * margin, page[1] - 2 * margin
    return (width - 2 * SIDE_STRIP, height) if side_strips else (width, height - STRIP)


def _fits(size: Size, area: Size, bleed: float) -> bool:
    return size[0] + 2 * bleed <= area[0] + _SLACK and size[1] + 2 * bleed <= area[1] + _SLACK


def check_fits(piece: Piece, paper: Size, margin: float, bleed: float) -> None:
    rooms = (room(page, margin, sides) for page in (paper, paper[::-1]) for sides in (False, True))
    if not any(_fits(piece.size, area, bleed) for area in rooms):
        raise _too_large(piece, paper, margin, bleed)


def _too_large(piece: Piece, paper: Size, margin: float, bleed: float) -> Fault:
    larger = [
        name
        for name, other in sorted(units.PAPERS.items(), key=lambda named: named[1][0] * named[1][1])
        if any(_fits(piece.size, room(page, margin), bleed) for page in (other, other[::-1]))
    ]
    width, height = room(paper if piece.size[0] <= piece.size[1] else paper[::-1], margin)
    most = f"{int((width - 2 * bleed) / units.MM)}x{int((height - 2 * bleed) / units.MM)}mm"
    hint = f"this paper holds up to {most}" + (f"; `--paper {larger[0]}` would hold it" if larger else "")
    return Fault(f"a piece of {units.in_mm(piece.size)} does not fit on {units.in_mm(paper)} paper", hint, piece.where)


def _packed(pieces: list[Piece], page: Size, margin: float, side_strips: bool, bleed: float) -> list[list[Placed]]:
    width, height = room(page, margin, side_strips)
    sheets: list[list[Placed]] = [[]]
    x = y = tall = 0.0
    last = None
    for piece in pieces:
        wide, high = piece.size[0] + 2 * bleed, piece.size[1] + 2 * bleed
        # Rows hold pieces of one height and shape, so that a straight cut runs their whole length.
        same_row = last is not None and (piece.size[1], piece.round) == (last.size[1], last.round)
        while True:
            if not same_row or x + wide > width + _SLACK:
                if piece.spare:
                    break
                apart = 0.0 if last is None else max(piece.gap, last.gap, 0.0 if same_row else 9.0)
                x, y, tall = 0.0, y + tall + apart, high
                if y + high > height + _SLACK:
                    sheets.append([])
                    y = 0.0
            sheets[-1].append(Placed(piece, x + bleed, y + bleed))
            x, last = x + wide + piece.gap, piece
            if not piece.spare:
                break
    return sheets


def _centred(sheets: list[list[Placed]], page: Size, margin: float, height: float, bleed: float) -> list[list[Placed]]:
    """One shift for every sheet, so that a stack of them can be cut together."""
    right = max(x + piece.size[0] for sheet in sheets for piece, x, _ in sheet) + bleed
    bottom = max(y + piece.size[1] for sheet in sheets for piece, _, y in sheet) + bleed
    left, top = (page[0] - right) / 2, margin + min((height - bottom) / 2, 18.0)
    return [[Placed(piece, x + left, y + top) for piece, x, y in sheet] for sheet in sheets]

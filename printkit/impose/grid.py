"""Places pieces on paper in rows, turning the page when that saves sheets."""

from __future__ import annotations

from typing import NamedTuple

from printkit.pieces.piece import Piece
from printkit.pieces.room import SLACK, fits, room, too_large
from printkit.units import Size

_ENOUGH_TO_COMPARE = 400  # of equal pieces, to tell which way round holds more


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
        if all(fits(size, room(page, margin, sides), bleed) for size in sizes)
    ]
    if not fitting:
        raise too_large(max(real, key=lambda piece: piece.size[0] * piece.size[1]), paper, margin, bleed)
    sample = pieces[:_ENOUGH_TO_COMPARE] if len(sizes) == 1 else pieces
    page, sides = min(fitting, key=lambda option: len(_packed(sample, option[0], margin, option[1], bleed)))
    sheets = _packed(pieces, page, margin, sides, bleed)
    return Arrangement(page, sides, _centred(sheets, page, margin, room(page, margin, sides)[1], bleed))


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
            if not same_row or x + wide > width + SLACK:
                if piece.spare:
                    break
                apart = 0.0 if last is None else max(piece.gap, last.gap, 0.0 if same_row else 9.0)
                x, y, tall = 0.0, y + tall + apart, high
                if y + high > height + SLACK:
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

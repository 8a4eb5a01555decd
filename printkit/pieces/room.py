"""How much of a sheet pieces may take."""

from __future__ import annotations

from printkit import units
from printkit.diagnostics import Fault
from printkit.pieces.piece import Piece
from printkit.units import Size

STRIP = 20.0  # along the foot, for the title and the ruler
SIDE_STRIP = 16.0  # on each side instead, when the pieces need the whole height
SLACK = 0.01
_PAGE_MARGIN = 0.45 * units.INCH


def page_inset(margin: float) -> float:
    """Whole pages keep a wider margin than pieces do."""
    return max(margin, _PAGE_MARGIN)


def room(page: Size, margin: float, side_strips: bool = False) -> Size:
    width, height = page[0] - 2 * margin, page[1] - 2 * margin
    return (width - 2 * SIDE_STRIP, height) if side_strips else (width, height - STRIP)


def fits(size: Size, area: Size, bleed: float) -> bool:
    return size[0] + 2 * bleed <= area[0] + SLACK and size[1] + 2 * bleed <= area[1] + SLACK


def check_fits(piece: Piece, paper: Size, margin: float, bleed: float) -> None:
    rooms = (room(page, margin, sides) for page in (paper, paper[::-1]) for sides in (False, True))
    if not any(fits(piece.size, area, bleed) for area in rooms):
        raise too_large(piece, paper, margin, bleed)


def too_large(piece: Piece, paper: Size, margin: float, bleed: float) -> Fault:
    larger = [
        name
        for name, other in sorted(units.PAPERS.items(), key=lambda named: named[1][0] * named[1][1])
        if any(fits(piece.size, room(page, margin), bleed) for page in (other, other[::-1]))
    ]
    width, height = room(paper if piece.size[0] <= piece.size[1] else paper[::-1], margin)
    most = f"{int((width - 2 * bleed) / units.MM)}x{int((height - 2 * bleed) / units.MM)}mm"
    hint = f"this paper holds up to {most}" + (f"; `--paper {larger[0]}` would hold it" if larger else "")
    return Fault(f"a piece of {units.in_mm(piece.size)} does not fit on {units.in_mm(paper)} paper", hint, piece.where)

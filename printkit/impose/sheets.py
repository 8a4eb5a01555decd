"""Whole sheets: pieces with their marks, the backs behind them, and plain pages."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from printkit.frame import Item, Path, Sheet, moved, polyline, turned
from printkit.impose.bleed import with_bleed
from printkit.impose.grid import Piece, Placed, arrange
from printkit.impose.marks import Pen, cut_marks, strips
from printkit.units import Size

# Given a sheet's number, the count of sheets and the room for it: the title's drawing and its width.
Titler = Callable[[int, int, float], tuple[list[Item], float]]
_RULER_ROOM = 150.0


class Press(NamedTuple):
    paper: Size
    margin: float
    bleed: float
    duplex: str
    offset: Size
    pen: Pen


def impose_pieces(pieces: list[Piece], press: Press, title: Titler) -> list[Sheet]:
    finished = {id(piece): piece for piece in pieces}
    finished = {key: _finished(piece, press) for key, piece in finished.items()}
    pieces = [finished[id(piece)] for piece in pieces]
    page, side_strips, filled = arrange(pieces, press.paper, press.margin, press.bleed)
    two_sided = press.duplex in ("long", "short") and any(piece.back is not None for piece in pieces)
    room = page[1] - 2 * press.margin if side_strips else page[0] - 2 * press.margin - _RULER_ROOM
    marks: dict[object, list[Item]] = {}
    sheets = []
    for number, placed in enumerate(filled, 1):
        pattern = tuple((x, y, piece.size, piece.round, piece.outline) for piece, x, y in placed)
        if pattern not in marks:
            marks[pattern] = cut_marks(placed, page, press.margin, press.bleed, side_strips, press.pen)
        items: list[Item] = [moved(piece.front, x, y, shared=piece.shared) for piece, x, y in placed]
        items.append(moved(marks[pattern], 0, 0, shared=len(filled) > 1))
        items += strips(page, press.margin, side_strips, *title(number, len(filled), room), True, press.pen)
        sheets.append(Sheet(*page, items))
        if two_sided:
            sheets.append(_backs(placed, page, press))
    return sheets


def impose_pages(frames: list[list[Item]], page: Size, inset: float, press: Press, title: Titler) -> list[Sheet]:
    return [
        Sheet(
            *page,
            [
                moved(frame, inset, inset),
                *strips(page, inset, False, *title(n, len(frames), page[0] - 2 * inset), False, press.pen),
            ],
        )
        for n, frame in enumerate(frames, 1)
    ]


def _finished(piece: Piece, press: Press) -> Piece:
    bleed, (width, height) = press.bleed, piece.size
    if press.duplex == "fold" and piece.back is not None:
        front = with_bleed(piece.front, piece.size, (bleed, bleed, 0, bleed))
        back = with_bleed(piece.back, piece.size, (0, bleed, bleed, bleed))
        fold = Path(polyline((width, 0), (width, height)), None, press.pen.cut, role="fold")
        both: list[Item] = [*front, moved(back, width, 0), fold]
        return piece._replace(size=(2 * width, height), front=both, back=None, round=False)
    if not bleed:
        return piece
    edges = (bleed, bleed, bleed, bleed)
    bled_back = None if piece.back is None else with_bleed(piece.back, piece.size, edges)
    return piece._replace(front=with_bleed(piece.front, piece.size, edges), back=bled_back)


def flips_sideways(page: Size, duplex: str) -> bool:
    """True if the sheet turns over like a book's page, and false if like a calendar's."""
    return (duplex == "long") == (page[0] <= page[1])


def _backs(placed: list[Placed], page: Size, press: Press) -> Sheet:
    """A sheet flipped like a calendar has its backs upside down, so that each cut card turns like a book's page."""
    sideways = flips_sideways(page, press.duplex)
    items: list[Item] = []
    for piece, x, y in placed:
        if piece.back is not None:
            width, height = piece.size
            left, top = (page[0] - x - width, y) if sideways else (x, page[1] - y - height)
            back = turned(
                piece.back, 0 if sideways else 180, left + press.offset[0], top - press.offset[1], width, height
            )
            items.append(back._replace(shared=True))
    return Sheet(*page, items, is_back=True)

"""A board: whole blocks in columns, scaled and stretched to fill one piece, or shared evenly among several."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import NamedTuple

from printkit import limits
from printkit.art.drawing import Item, moved
from printkit.typeset.boxes.board_layout import BoardLayout
from printkit.typeset.boxes.box import Box
from printkit.typeset.boxes.containers import Column
from printkit.typeset.boxes.look import Look

_INSET = 10.0  # a cut may stray, and a pocket hides its edges
_SHEET = 750 * 450  # on a board with more room than this, type may grow past the usual limit
_LARGEST = 1.8
_LARGER = (2.5, 2.25, 2.0, 1.8, 1.67, 1.55, 1.42, 1.32, 1.24, 1.17, 1.11, 1.05, 1.0)
_SMALLER = (0.95, 0.89, 0.83)  # the last takes body text down to 7 pt
_PIECES_FOR_SPARES = 2
_LEAST_ROOM = 40.0


class Board(Box):
    """A box that fills a whole piece. Children marked `repeat` head or foot every piece; the rest are its blocks.

    A block's `place` says where it may go. One with a `width` of 100% runs across all the columns.
    """

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def resized(self, scale: float, zoom: float) -> Board:
        """The board unchanged, as it picks its own size of type."""
        return self

    def content_height(self, width: float) -> float:
        """A board has no shape without a height to fill, so whoever holds it must ask it to split."""
        return math.inf

    def split(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        top, right, bottom, left = self.look.pad
        inner, gap = width - left - right, self.look.gap
        blocks = [child for child in self.children if not child.look.repeat]
        above = list(takewhile(lambda child: child.look.repeat, self.children))
        below = [child for child in self.children[len(above) :] if child.look.repeat]
        room = height - top - bottom - math.fsum(child.measure(inner) + gap for child in above + below)
        inset = Look(self.look.font, grow=1, pad=(0, _INSET, 0 if below else _INSET, _INSET))
        faces = _faces(blocks, self.look, inner - 2 * _INSET, room - inset.pad[2])
        pieces: list[Box] = [Column(self.look, [*above, _Zoomed(inset, *face), *below]) for face in faces]
        return _Pieces(pieces).split(width, height, force) if pieces else (None, self)


class _Pieces(Box):
    """The pieces of a board that are still to come."""

    def __init__(self, pieces: list[Box]) -> None:
        self.look, self.children = pieces[0].look, pieces

    def split(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        first, *rest = self.children
        return first, _Pieces(rest) if rest else None


class _Zoomed(Box):
    def __init__(self, look: Look, face: Box, zoom: float) -> None:
        self.look, self.face, self.zoom = look, face, zoom

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        items: list[Item] = []
        self.face.draw(items, 0.0, 0.0, width / self.zoom, height / self.zoom)
        out.append(moved(items, x, y, self.zoom))


class _Zooms(NamedTuple):
    """The sizes to try, each from the largest down."""

    larger: tuple[float, ...]
    smaller: tuple[float, ...]  # at these, spare blocks are left out if need be

    @property
    def usual(self) -> float:
        return self.larger[-1]


def _zooms(look: Look) -> _Zooms:
    """No zoom takes the board's type below its `smallest`."""
    least = math.ceil(100 * look.smallest / look.size) / 100
    if least >= 1:
        return _Zooms((*(zoom for zoom in _LARGER if zoom > least), least), (least,))
    return _Zooms(_LARGER, tuple(zoom for zoom in _SMALLER if zoom >= least) or (1.0,))


def _faces(children: list[Box], look: Look, width: float, height: float) -> list[tuple[Box, float]]:
    """The fewest pieces, and on those the largest type."""
    if min(width, height) < _LEAST_ROOM:
        return []
    layouts: dict[float, BoardLayout] = {}

    def at(zoom: float) -> BoardLayout:
        if zoom not in layouts:
            layouts[zoom] = BoardLayout(children, look, width / zoom, height / zoom, zoom)
        return layouts[zoom]

    zooms = _zooms(look)
    if not at(zooms.usual).is_possible:
        zooms = _zooms(replace(look, smallest=0))  # small type is better than no panel
        if not at(zooms.usual).is_possible and not at(zooms.smaller[-1]).is_possible:
            return []
    largest = _LARGEST * max(1, math.sqrt(width * height / _SHEET))
    is_free = any(child.look.place in ("any", "spare") for child in children)
    counts = (
        [min(look.pieces, limits.PAGES_OF_ONE_PIECE)]
        if look.pieces > 0
        else range(1, 1 + (_PIECES_FOR_SPARES if is_free else 1))
    )
    for pieces, zoom, with_all in _attempts(counts, zooms, at(zooms.usual)):
        # An estimate rules out most sizes before any text is set at them.
        if zoom > largest or (zoom > zooms.usual and at(zooms.usual).fullness(with_all, zoom / zooms.usual) > pieces):
            continue
        if faces := at(zoom).faces(pieces, with_all):
            return [(face, zoom) for face in faces + at(zoom).filler_faces(counts[0] - len(faces))]
    return []


def _attempts(counts: Sequence[int], zooms: _Zooms, usual: BoardLayout) -> Iterator[tuple[int, float, bool]]:
    """How many pieces, at what zoom, and whether every spare block must find a place."""
    wanted = counts[-1]
    for pieces in counts:
        yield from ((pieces, zoom, True) for zoom in zooms.larger)
    yield from ((wanted, zoom, False) for zoom in zooms.smaller)
    fullness = usual.fullness(with_spares=False) if usual.is_possible else 0
    for pieces in count(max(wanted + 1, math.floor(fullness))):
        if pieces > min(limits.PAGES_OF_ONE_PIECE, 3 * fullness + 10):
            return
        yield from ((pieces, zoom, False) for zoom in (*zooms.larger, zooms.smaller[0 if usual.is_possible else -1]))

"""A board: whole blocks in columns, scaled and stretched to fill one piece, or shared evenly among several."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, takewhile

from printkit import limits
from printkit.frame import Item, moved
from printkit.typeset.box import SLACK, Box, Look
from printkit.typeset.containers import Column, Row, Stack
from printkit.typeset.shelving import Load, evened, shelve

_INSET = 10.0  # a cut may stray, and a pocket hides its edges
_COLUMN_WIDTH = 215.0
_SHEET = 750 * 450  # on a board with more room than this, type may grow past the usual limit
_LARGEST = 1.8
_LARGER = (2.5, 2.25, 2.0, 1.8, 1.67, 1.55, 1.42, 1.32, 1.24, 1.17, 1.11, 1.05, 1.0)
_SMALLER = (0.95, 0.89, 0.83)  # the last takes body text down to 7 pt
_BODY_ZOOM = 0.94
_AREA_GROWTH = 1.5  # short lines grow with the zoom, and full ones with its square
_PIECES_FOR_SPARES = 2
_MOST_STRETCH = 1.45
_LEAST_FILLER = 55.0
_SHORTEST_COLUMN = 70.0


class Board(Box):
    """It fills a whole piece. Children marked `repeat` head or foot every piece, and the others are its blocks.

    A block's `place` says where it may go. One with a `width` of 100% runs across all the columns.
    """

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def resized(self, scale: float, zoom: float) -> Board:
        """It picks its own size of type."""
        return self

    def content_height(self, width: float) -> float:
        """Without a height to fill it has no shape; whoever holds it must ask it to split."""
        return math.inf

    def split(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        top, right, bottom, left = self.look.pad
        inner, gap = width - left - right, self.look.gap
        blocks = [child for child in self.children if not child.look.repeat]
        above = list(takewhile(lambda child: child.look.repeat, self.children))
        below = [child for child in self.children[len(above) :] if child.look.repeat]
        room = height - top - bottom - sum(child.measure(inner) + gap for child in above + below)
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


def _faces(children: list[Box], look: Look, width: float, height: float) -> list[tuple[Box, float]]:
    """The fewest pieces, and on those the largest type."""
    if min(width, height) < _SHORTEST_COLUMN:
        return []
    trials: dict[float, _Trial] = {}

    def at(zoom: float) -> _Trial:
        if zoom not in trials:
            trials[zoom] = _Trial(children, look, width / zoom, height / zoom, zoom)
        return trials[zoom]

    if not at(1.0).is_possible and not at(_SMALLER[-1]).is_possible:
        return []
    largest = _LARGEST * max(1, math.sqrt(width * height / _SHEET))
    is_free = any(child.look.place in ("any", "spare") for child in children)
    for pieces, zoom, with_all in _attempts(_PIECES_FOR_SPARES if is_free else 1, at(1.0)):
        # An estimate rules out most sizes before any text is set at them.
        if zoom > largest or (zoom > 1 and at(1.0).fullness(with_all, zoom) > pieces):
            continue
        if faces := at(zoom).faces(pieces, with_all):
            return [(face, zoom) for face in faces]
    return []


def _attempts(wanted: int, usual: _Trial) -> Iterator[tuple[int, float, bool]]:
    """How many pieces, at what zoom, and whether every spare block must find a place."""
    for pieces in range(1, wanted + 1):
        yield from ((pieces, zoom, True) for zoom in _LARGER)
    yield from ((wanted, zoom, False) for zoom in _SMALLER)
    fullness = usual.fullness(with_spares=False) if usual.is_possible else 0
    for pieces in count(max(wanted + 1, math.floor(fullness))):
        if pieces > min(limits.PAGES_OF_ONE_PIECE, 3 * fullness + 10):
            return
        yield from ((pieces, zoom, False) for zoom in (*_LARGER, _SMALLER[0 if usual.is_possible else -1]))


@dataclass
class _Block:
    box: Box
    height: float  # with the gap under it
    place: str
    order: int


class _Trial:
    """The blocks as they measure at one zoom."""

    def __init__(self, children: list[Box], look: Look, width: float, height: float, zoom: float) -> None:
        self.plain, self.gap = Look(look.font, gap=look.gap), look.gap
        self.width, self.room = width, height + look.gap
        self.across = look.across or max(1, round(width / _COLUMN_WIDTH - 0.1))
        self.column_width = (width - self.gap * (self.across - 1)) / self.across
        if zoom < 1:
            children = [child.resized(1.0 if zoom >= _BODY_ZOOM else 0.999, zoom) for child in children]
        self.filler = next((child for child in children if child.look.place == "rest"), None)
        self.bands: list[_Block] = []
        self.blocks: list[_Block] = []
        for order, child in enumerate(children):
            if child.look.place != "rest":
                is_band = child.look.share == 1 and self.across > 1
                parts = self._parts(child, width if is_band else self.column_width, order)
                (self.bands if is_band else self.blocks).extend(parts)
        self.is_possible = all(block.height <= self.room + SLACK for block in self.bands + self.blocks)

    def _parts(self, box: Box, width: float, order: int) -> list[_Block]:
        """A block that is taller than a column is cut into parts of about one height, which stay in order."""
        place, room, parts = box.look.place, self.room - self.gap, []
        while room < (height := box.measure(width)) < math.inf:
            even = height / math.ceil(height / room * 1.08) + _SHORTEST_COLUMN / 3
            head, tail = box.split(width, min(room, even), force=False)
            if head is None:
                head, tail = box.split(width, room, force=True)
            if head is None or tail is None:
                break
            parts.append(head)
            box, place = tail, "next"
        if place == "next" and box.look.place == "spare":
            return []
        return [_Block(part, part.measure(width) + self.gap, place, order) for part in (*parts, box)]

    def fullness(self, with_spares: bool, zoom: float = 1.0) -> float:
        """How many pieces the blocks would fill if none left a gap."""
        columns = sum(block.height for block in self.blocks if with_spares or block.place != "spare")
        columns *= zoom ** (_AREA_GROWTH if self.across > 1 else 1)
        return (columns / self.across + zoom * sum(band.height for band in self.bands)) / self.room

    def faces(self, pieces: int, with_all: bool) -> list[Box] | None:
        if not self.is_possible or (bands := self._shared_bands(pieces)) is None:
            return None
        rooms = [self.room - sum(band.height for band in own) for own in bands for _ in range(self.across)]
        chosen = [block for block in self.blocks if with_all or block.place != "spare"]
        if (shelves := shelve(_loads(chosen), rooms)) is None:
            return None
        for spare in () if with_all else (block for block in self.blocks if block.place == "spare"):
            more = sorted([*chosen, spare], key=lambda block: block.order)
            if fitted := shelve(_loads(more), rooms):
                chosen, shelves = more, fitted
        columns = [[chosen[index] for index in shelf] for shelf in evened(_loads(chosen), rooms, shelves)]
        return [
            self._face(own, columns[piece * self.across : (piece + 1) * self.across]) for piece, own in enumerate(bands)
        ]

    def _shared_bands(self, pieces: int) -> list[list[_Block]] | None:
        """They go on the last pieces, one on each if there are pieces enough."""
        loads, rooms = [Load(band.height, True) for band in self.bands], [self.room + SLACK] * pieces
        if len(self.bands) <= pieces:
            shared = [[band] for band in self.bands]
        elif shelves := shelve(loads, rooms):
            shared = [[self.bands[index] for index in shelf] for shelf in evened(loads, rooms, shelves) if shelf]
        else:
            return None
        without: list[list[_Block]] = [[] for _ in range(pieces - len(shared))]
        return shared + without if self._leads(self.bands[:1], self.blocks) else without + shared

    @staticmethod
    def _leads(bands: list[_Block], blocks: list[_Block]) -> bool:
        return all(band.order < block.order for band in bands for block in blocks)

    def _face(self, bands: list[_Block], columns: list[list[_Block]]) -> Box:
        blocks = [block for column in columns for block in column]
        if not blocks:
            return self._stretched(bands, self.room)
        if all(block.place != "next" or not block.order for block in blocks):
            columns = sorted(columns, key=lambda column: column[0].order if column else math.inf)
        room = self.room - sum(band.height for band in bands)
        tallest = max(sum(block.height for block in column) for column in columns)
        row = Row(self.plain, [self._stretched(column, room) for column in columns])
        row.given = [self.column_width] * self.across
        above = [band for band in bands if self._leads([band], blocks)]
        parts = [*above, _Block(row, tallest, "next", 0), *bands[len(above) :]]
        return self._stretched(parts, 0)

    def _stretched(self, blocks: list[_Block], room: float) -> Box:
        """Blocks share the spare height; where there is too much of it, the filler takes the most part."""
        used = sum(block.height for block in blocks)
        boxes = [Stack(replace(self.plain, grow=block.height), [block.box]) for block in blocks]
        if self.filler and room > used * _MOST_STRETCH and room - used > _LEAST_FILLER:
            boxes.append(Stack(replace(self.plain, grow=4 * room), [self.filler]))
        return Column(self.plain, list(boxes))


def _loads(blocks: list[_Block]) -> list[Load]:
    return [Load(block.height, block.place == "next") for block in blocks]

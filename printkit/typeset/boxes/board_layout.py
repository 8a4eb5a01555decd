"""A board's blocks at one size of type: measured, cut where too tall, and set in columns on some pieces."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from printkit.typeset.boxes.balancing import Load, balanced, fill_columns
from printkit.typeset.boxes.box import SLACK, Box
from printkit.typeset.boxes.containers import Column, Row, Stack
from printkit.typeset.boxes.look import Look

_COLUMN_WIDTH = 215.0
_BODY_ZOOM = 0.94
_AREA_GROWTH = 1.5  # short lines grow with the zoom, and full ones with its square
_MOST_STRETCH = 2.0
_LEAST_FILLER = 75.0
_HEADING = 24.0  # about what a cut adds, as the heading comes again


@dataclass(eq=False)
class _Block:
    box: Box
    height: float  # with the gap under it
    place: str
    order: int
    is_part: bool = False


class BoardLayout:
    """The blocks as they measure at one zoom."""

    def __init__(self, children: list[Box], look: Look, width: float, height: float, zoom: float) -> None:
        self.plain, self.gap = Look(look.font, gap=look.gap), look.gap
        self.width, self.room = width, height + look.gap
        self.across = look.across or max(1, round(width / _COLUMN_WIDTH - 0.1))
        self.column_width = (width - self.gap * (self.across - 1)) / self.across
        self.filler = next((_at_zoom(child, zoom) for child in children if child.look.place == "rest"), None)
        self.bands: list[_Block] = []
        self.blocks: list[_Block] = []
        for order, child in enumerate(children):
            if child.look.place != "rest":
                is_band = child.look.share == 1 and self.across > 1
                cut = _parts(child, zoom, width if is_band else self.column_width, self.room - self.gap)
                parts = [_Block(part, tall + self.gap, place, order, len(cut) > 1) for part, tall, place in cut]
                (self.bands if is_band else self.blocks).extend(parts)
        self.is_possible = all(block.height <= self.room + SLACK for block in self.bands + self.blocks)

    def fullness(self, with_spares: bool, zoom: float = 1.0) -> float:
        """How many pieces the blocks would fill if none left a gap."""
        columns = math.fsum(block.height for block in self.blocks if with_spares or block.place != "spare")
        columns *= zoom ** (_AREA_GROWTH if self.across > 1 else 1)
        return (columns / self.across + zoom * math.fsum(band.height for band in self.bands)) / self.room

    def faces(self, pieces: int, with_all: bool) -> list[Box] | None:
        if not self.is_possible or (bands := self._shared_bands(pieces)) is None:
            return None
        rooms = [self.room - math.fsum(band.height for band in own) for own in bands for _ in range(self.across)]
        chosen = [block for block in self.blocks if with_all or block.place != "spare"]
        if (filled := fill_columns(_loads(chosen), rooms)) is None:
            return None
        for spare in () if with_all else (block for block in self.blocks if block.place == "spare"):
            more = sorted([*chosen, spare], key=lambda block: block.order)
            if fitted := fill_columns(_loads(more), rooms):
                chosen, filled = more, fitted
        columns = [[chosen[index] for index in indexes] for indexes in balanced(_loads(chosen), rooms, filled)]
        faces = [(own, columns[piece * self.across :][: self.across]) for piece, own in enumerate(bands)]
        faces = [(own, beside) for own, beside in faces if own or any(beside)]
        if any(block.place == "any" for block in chosen):  # the first block's piece leads
            faces.sort(key=lambda face: not any(chosen[0] in column for column in face[1]))
        return [self._face(*face) for face in faces]

    def filler_faces(self, pieces: int) -> list[Box]:
        """Pieces that the blocks leave empty."""
        return [Stack(self.plain, [self.filler] if self.filler else [])] * pieces

    def _shared_bands(self, pieces: int) -> list[list[_Block]] | None:
        """The bands of each piece. They go on the last pieces, one on each if there are pieces enough."""
        loads, rooms = [Load(band.height, True) for band in self.bands], [self.room + SLACK] * pieces
        if len(self.bands) <= pieces:
            shared = [[band] for band in self.bands]
        elif filled := fill_columns(loads, rooms):
            shared = [[self.bands[index] for index in indexes] for indexes in balanced(loads, rooms, filled) if indexes]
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
        if not any(block.is_part for block in blocks):  # a part keeps the width at which it was cut
            columns = sorted(filter(None, columns), key=lambda column: column[0].order)
        tallest = max(math.fsum(block.height for block in column) for column in columns)
        used = tallest + math.fsum(band.height for band in bands)
        room = tallest if self._needs_filling(used, self.room) else tallest * self.room / used
        row = Row(self.plain, [self._stretched(column, room) for column in columns])
        row.given = [(self.width + self.gap) / len(columns) - self.gap] * len(columns)
        above = [band for band in bands if self._leads([band], blocks)]
        return self._stretched([*above, _Block(row, tallest, "next", 0), *bands[len(above) :]], self.room)

    def _needs_filling(self, used: float, room: float) -> bool:
        return room > used * _MOST_STRETCH and room - used > _LEAST_FILLER

    def _stretched(self, blocks: list[_Block], room: float) -> Box:
        """Blocks share the spare height; where there is too much of it, the filler takes the most part."""
        boxes: list[Box] = [Stack(replace(self.plain, grow=block.height), [block.box]) for block in blocks]
        if self.filler and self._needs_filling(math.fsum(block.height for block in blocks), room):
            boxes.append(Stack(replace(self.plain, grow=4 * room), [self.filler]))
        return Column(self.plain, boxes)


def _at_zoom(box: Box, zoom: float) -> Box:
    return box.resized(1.0 if zoom >= _BODY_ZOOM else 0.999, zoom) if zoom < 1 else box


@lru_cache(maxsize=1024)
def _parts(block: Box, zoom: float, width: float, room: float) -> list[tuple[Box, float, str]]:
    """A block's parts, each with its height and its place. One that is taller than a column is cut, in order."""
    box, place, parts = _at_zoom(block, zoom), block.look.place, []
    while room < (height := box.measure(width)) < math.inf:
        even = height / math.ceil(height / room * 1.08) + _HEADING
        head, tail = box.split(width, min(room, even), force=False)
        if head is None:
            head, tail = box.split(width, room, force=True)
        if head is None or tail is None:
            break
        parts.append(head)
        box, place = tail, "next"
    if place == "next" and box.look.place == "spare":
        return []
    return [(part, part.measure(width), place) for part in (*parts, box)]


def _loads(blocks: list[_Block]) -> list[Load]:
    return [Load(block.height, block.place == "next") for block in blocks]

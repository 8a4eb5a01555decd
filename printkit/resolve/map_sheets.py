"""Divides a map among the fewest sheets, along its grid lines."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from printkit import units
from printkit.art.map_pixels import Tone
from printkit.diagnostics import Fault
from printkit.model.battle_map import LABEL_ROOM, OVERLAP, Area, MapSheet, Tiling
from printkit.model.options import PrintOptions


class _Capacity(NamedTuple):
    """How many squares a sheet holds one way. The last sheet needs no overlap, and so may hold one more."""

    each: int
    last: int

    def divisions(self, start: int, end: int, used: list[int] | None) -> Iterator[list[tuple[int, int]]]:
        """Ways to divide that length, the most even first.

        `used` is given where some squares are blank: the columns or rows that are not. Other ways may then save paper.
        """
        if end - start <= self.last:
            yield [(start, end)]
        elif self.each:
            count = 1 + math.ceil((end - start - self.last) / self.each)
            step = min(self.each, (end - start) / count)
            yield list(pairwise([*(start + math.ceil(number * step) for number in range(count)), end]))
            for first in range(self.each, 0, -1) if used else ():
                yield [(start, start + first), *self._filled(used or [], start + first, end)]

    def _filled(self, used: list[int], start: int, end: int) -> Iterator[tuple[int, int]]:
        """Full sheets, each from the next column or row that is used."""
        while (start := next((line for line in used if line >= start), end)) < end:
            stop = end if end - start <= self.last else start + self.each
            yield start, stop
            start = stop


def tiled(part: Area, tones: list[bytes], square: float, options: PrintOptions) -> Tiling:
    """`tones` are those of the part's squares. Of equals, upright sheets of even size win."""

    @cache
    def tones_in(area: Area) -> set[int]:
        rows = tones[area.top - part.top : area.bottom - part.top]
        return set(b"".join(row[area.left - part.left : area.right - part.left] for row in rows))

    columns: list[int] | None = None
    rows: list[int] | None = None
    drawn, blanks, best = part, [], None
    if len(tones_in(part)) > 1:  # a map that is blank throughout is what was asked for
        void, blanks = {_surrounding_tone(tones)}, [{Tone.WHITE}, {Tone.BLACK}]
        columns = [x for x in range(part.left, part.right) if tones_in(part._replace(left=x, right=x + 1)) != void]
        rows = [y for y in range(part.top, part.bottom) if tones_in(part._replace(top=y, bottom=y + 1)) != void]
        drawn = Area(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)
    for (across, down), way in _formats(square, options).items():
        ways = down.divisions(drawn.top, drawn.bottom, rows), across.divisions(drawn.left, drawn.right, columns)
        for spans in product(*ways):
            areas = [Area(left, top, right, bottom) for (top, bottom), (left, right) in product(*spans)]
            kept = [area for area in areas if tones_in(area) not in blanks] or areas
            if best is None or len(kept) < len(best.sheets):
                best = Tiling(tuple(MapSheet(number, area) for number, area in enumerate(kept, 1)), *way)
    if best is None:
        message = f"a square of {square / units.MM:.0f}mm does not fit on {units.in_mm(options.paper)} paper"
        raise Fault(message, "use a smaller `square`, a smaller margin or larger paper")
    return best


def _formats(square: float, options: PrintOptions) -> dict[tuple[_Capacity, _Capacity], tuple[bool, bool, bool]]:
    """What a sheet can hold across and down, with the plainest way for it to hold that."""
    formats: dict[tuple[_Capacity, _Capacity], tuple[bool, bool, bool]] = {}
    for is_turned, is_landscape, has_label_beside in product((False, True), repeat=3):
        room = units.room(options.paper[::-1] if is_landscape else options.paper, options.margin)
        width, height = room[::-1] if is_turned else room
        sides = (width - LABEL_ROOM, height) if has_label_beside else (width, height - LABEL_ROOM)
        across, down = (_Capacity(max(0, int((side - OVERLAP) / square)), int(side / square + 1e-9)) for side in sides)
        formats.setdefault((across, down), (is_landscape, is_turned, has_label_beside))
    return formats


def _surrounding_tone(tones: list[bytes]) -> Tone:
    """White or black, whichever lies more around the map. The other may be a floor."""
    rim = Counter(tones[0] + tones[-1] + bytes(row[side] for row in tones for side in (0, -1)))
    return max((Tone.WHITE, Tone.BLACK), key=rim.__getitem__)

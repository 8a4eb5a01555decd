"""A fight's map: its picture, the grid on it, and the sheets that it is printed on."""

from __future__ import annotations

import math
from string import ascii_uppercase
from typing import Literal, NamedTuple

from printkit.art.decoder import Size as Pixels
from printkit.art.drawing import Image
from printkit.files.filesystem import Blob

ScaleSource = Literal["given", "file", "grid", "name"]

OVERLAP = 11.5  # points of the next sheet's picture, which that sheet is laid over
LABEL_ROOM = 38.0  # points along one side of a sheet


def column_name(column: int) -> str:
    """A to Z, then AA, as in a spreadsheet. Columns count from 0."""
    rounds, letter = divmod(column, len(ascii_uppercase))
    return (column_name(rounds - 1) if rounds else "") + ascii_uppercase[letter]


class Area(NamedTuple):
    """Whole squares. Each edge is the number of a grid line, from 0."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def columns(self) -> int:
        return self.right - self.left

    @property
    def rows(self) -> int:
        return self.bottom - self.top

    @property
    def name(self) -> str:
        return f"{column_name(self.left)}{self.top + 1}:{column_name(self.right - 1)}{self.bottom}"


class Grid(NamedTuple):
    """In squares: the picture's size, and how far square A1 starts from its corner, which is half a square at most."""

    across: float
    down: float
    left: float = 0.0
    top: float = 0.0

    @property
    def whole(self) -> Area:
        """A square that the picture's edge cuts counts if half of it is there."""
        return Area(0, 0, max(1, int(self.across - self.left + 0.5)), max(1, int(self.down - self.top + 0.5)))

    def through(self, x: float, y: float) -> Grid:
        """The same grid, moved so that two lines cross that many squares from the picture's corner."""
        return self._replace(left=math.remainder(x, 1), top=math.remainder(y, 1))


class MapSheet(NamedTuple):
    number: int
    area: Area


class Tiling(NamedTuple):
    """The sheets in the order that they are laid down, and how the map lies on each."""

    sheets: tuple[MapSheet, ...]
    is_landscape: bool
    is_turned: bool
    has_label_beside: bool  # and not below

    @property
    def area(self) -> Area:
        lefts, tops, rights, bottoms = zip(*(sheet.area for sheet in self.sheets), strict=True)
        return Area(min(lefts), min(tops), max(rights), max(bottoms))

    def next_to(self, sheet: MapSheet, across: int, down: int) -> int | None:
        """The number of the sheet that is one step that way, if it is printed."""
        own = sheet.area
        x, y = (own.left - 1, own.left, own.right)[across + 1], (own.top - 1, own.top, own.bottom)[down + 1]
        return next((n for n, area in self.sheets if area.left <= x < area.right and area.top <= y < area.bottom), None)


class GriddedPicture(NamedTuple):
    picture: Blob
    size: Pixels
    grid: Grid

    def image(self, area: Area, square: float, ink: str) -> Image:
        """What there is of the picture in an area, placed from that area's corner, with squares of that side."""
        (width, height), grid = self.size, self.grid
        wide, high = width / grid.across, height / grid.down
        x, y = (area.left + grid.left) * wide, (area.top + grid.top) * high
        left, top = min(max(0, round(x)), width - 1), min(max(0, round(y)), height - 1)
        right = max(left + 1, min(width, round(x + area.columns * wide)))
        bottom = max(top + 1, min(height, round(y + area.rows * high)))
        across, down = square / wide, square / high
        box = (left - x) * across, (top - y) * down, (right - left) * across, (bottom - top) * down
        return Image(*box, 0.0, self.picture, ink, crop=(left, top, right, bottom))


class BattleMap(NamedTuple):
    source: GriddedPicture
    scale_from: ScaleSource
    part: Area
    square: float  # points
    draws_grid: bool
    tiling: Tiling

"""The boxes that show a map: one sheet of it at true scale, a diagram of where that goes, and a small copy."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain, product

from printkit.art.drawing import (
    HAIRLINE,
    WHITE,
    Color,
    Group,
    Item,
    Path,
    Rect,
    Step,
    Text,
    mixed,
    moved,
    polyline,
    rounded,
)
from printkit.diagnostics import Fault, quoted
from printkit.model.battle_map import OVERLAP, Area, BattleMap, MapSheet, column_name
from printkit.present.aids.battle_map import MapSheetView, MapView, SheetPlace
from printkit.schema.record import Record
from printkit.typeset.boxes.box import Box
from printkit.typeset.boxes.look import Look

_TYPE = 7.0
_TAB, _TABS_AT = 16.0, (0.12, 0.5, 0.88)
_GUTTER = 14.0, 10.0  # for the rows' numbers and the columns' letters
_LARGEST_SQUARE, _GOOD_SQUARE = 54.0, 15.0  # of a small copy
_GOOD_HEIGHT, _LEAST_HEIGHT = 270.0, 115.0
_LEAST_RULED, _LEAST_DOTTED = 12.0, 3.0  # squares of a small copy


def map_box(look: Look, given: object, ink: str) -> Box:
    view = given.source if isinstance(given, Record) else None
    if isinstance(view, MapSheetView):
        return TrueScaleSheet(look, view.battle_map, view.sheet, ink)
    if isinstance(view, SheetPlace):
        return SheetDiagram(look, view.battle_map, view.sheet)
    if isinstance(view, MapView):
        return SmallMap(look, view.battle_map, ink)
    raise Fault(f"{quoted(given)} is not a map", "give it `battle_map`, one of `map_sheets`, or that sheet's `diagram`")


class TrueScaleSheet(Box):
    """Every sheet draws the same whole picture through its own window, so that a PDF embeds it once."""

    def __init__(self, look: Look, battle_map: BattleMap, sheet: MapSheet, ink: str) -> None:
        self.look, self.map, self.sheet, self.ink = look, battle_map, sheet, ink
        self.right, self.below = battle_map.tiling.next_to(sheet, 1, 0), battle_map.tiling.next_to(sheet, 0, 1)
        self.own = sheet.area.columns * battle_map.square, sheet.area.rows * battle_map.square
        self.size = self.own[0] + OVERLAP * bool(self.right), self.own[1] + OVERLAP * bool(self.below)

    def content_widths(self) -> tuple[float, float]:
        return self.size[0], self.size[0]

    def content_height(self, width: float) -> float:
        return self.size[1]

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        area, whole, square = self.sheet.area, self.map.tiling.area, self.map.square
        picture = self.map.source.image(whole, square, self.ink)
        seen: list[Item] = [moved([picture], (whole.left - area.left) * square, (whole.top - area.top) * square)]
        if self.map.draws_grid:
            seen += _on_any_ground(_grid_lines(area, square, self.size), self.look.color, 0.5)
        window = rounded(0, 0, *self.size, 0)
        items: list[Item] = [
            Group(seen, (1, 0, 0, 1, 0, 0), clip=window),
            Path(window, None, self.look.color, HAIRLINE),
        ]
        out.append(moved([*items, *self._tabs()], x + (width - self.size[0]) / 2, y))

    def _tabs(self) -> Iterator[Item]:
        """On each overlap, with the number of the sheet that will cover them. Large print has no type so small."""
        (width, height), look = self.own, self.look
        beside = [(self.right, Rect(width, share * height - _TAB / 2, OVERLAP, _TAB)) for share in _TABS_AT]
        below = [(self.below, Rect(share * width - _TAB / 2, height, _TAB, OVERLAP)) for share in _TABS_AT]
        for number, tab in beside + below:
            if number:
                yield tab._replace(fill=WHITE, stroke=look.color, line=HAIRLINE)
            if number and not look.floor:
                yield _centred(str(number), *_middle(tab), look, look.color)


class SheetDiagram(Box):
    """All of a map's sheets as boxes, with one filled in."""

    def __init__(self, look: Look, battle_map: BattleMap, sheet: MapSheet) -> None:
        self.look, self.tiling, self.sheet = look, battle_map.tiling, sheet

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        whole, color = self.tiling.area, self.look.color
        square = min(width / whole.columns, height / whole.rows)
        x, y = x + (width - whole.columns * square) * self.look.align, y + (height - whole.rows * square) / 2
        for sheet in self.tiling.sheets:
            box, is_own = _placed(sheet.area, whole, x, y, square), sheet == self.sheet
            out.append(box._replace(fill=color if is_own else None, stroke=color, line=HAIRLINE))
            if min(box.width, box.height) > _TYPE + 2 and not self.look.floor:
                out.append(_centred(str(sheet.number), *_middle(box), self.look, WHITE if is_own else color))


class SmallMap(Box):
    """It asks for a good height, and makes do with less where that keeps it on a page."""

    def __init__(self, look: Look, battle_map: BattleMap, ink: str) -> None:
        self.look, self.map, self.ink, self.area = look, battle_map, ink, battle_map.tiling.area
        self.most_height = min(_GOOD_HEIGHT, max(_LEAST_HEIGHT, _GUTTER[1] + self.area.rows * _GOOD_SQUARE))

    def content_height(self, width: float) -> float:
        return min(self.most_height, _GUTTER[1] + self.area.rows * self._square(width, math.inf))

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        if height < _LEAST_HEIGHT and not force:
            return None, self
        smaller = self.holding([])
        smaller.most_height = height
        return smaller, None

    def _square(self, width: float, height: float) -> float:
        fitting = min((width - 2 * _GUTTER[0]) / self.area.columns, (height - _GUTTER[1]) / self.area.rows)
        return min(_LARGEST_SQUARE, fitting)

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        area, color = self.area, self.look.color
        if (square := self._square(width, height)) <= 0:
            return
        size = area.columns * square, area.rows * square
        items: list[Item] = [self.map.source.image(area, square, self.ink)]
        if square >= _LEAST_RULED:
            items.append(Path(_grid_lines(area, square, size), None, mixed(color, WHITE, 0.55), HAIRLINE))
        elif square >= _LEAST_DOTTED:  # lines so close would hide the picture
            items += [Path(_corner_dots(area, square, 1.3), WHITE), Path(_corner_dots(area, square, 0.7), color)]
        items += [*self._sheets(square), Rect(0, 0, *size, stroke=color), *self._names(square)]
        out.append(moved(items, x + (width - size[0]) / 2, y + _GUTTER[1]))

    def _sheets(self, square: float) -> list[Item]:
        sheets, color = self.map.tiling.sheets, self.look.color
        boxes = {sheet.number: _placed(sheet.area, self.area, 0, 0, square) for sheet in sheets if len(sheets) > 1}
        items = _on_any_ground(sum((rounded(*box[:5]) for box in boxes.values()), ()), color, 0.7)
        for number, box in boxes.items():
            wide = self.look.font.widths[str(number)] * _TYPE + 4
            if box.width > wide and box.height > _TYPE + 3:
                tag = Rect(box.x, box.y, wide, _TYPE + 2, 0, WHITE, color, HAIRLINE)
                items += [tag, _centred(str(number), *_middle(tag), self.look, color)]
        return items

    def _names(self, square: float) -> list[Item]:
        area, look = self.area, self.look
        letters = [column_name(column) for column in range(area.left, area.right)]
        widest = max(look.font.widths[name] for name in letters) * _TYPE + 2.5
        across, down = math.ceil(widest / square), math.ceil((_TYPE + 0.5) / square)
        places = [(letters[at], (at + 0.5) * square, -_GUTTER[1] / 2) for at in range(0, area.columns, across)]
        places += [(str(area.top + at + 1), -_GUTTER[0] / 2, (at + 0.5) * square) for at in range(0, area.rows, down)]
        return [_centred(*place, look, look.color) for place in places]


def _placed(area: Area, within: Area, x: float, y: float, square: float) -> Rect:
    left, top = x + (area.left - within.left) * square, y + (area.top - within.top) * square
    return Rect(left, top, area.columns * square, area.rows * square)


def _middle(box: Rect) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def _grid_lines(area: Area, square: float, size: tuple[float, float]) -> tuple[Step, ...]:
    upright = (polyline((at * square, 0), (at * square, size[1])) for at in range(area.columns + 1))
    level = (polyline((0, at * square), (size[0], at * square)) for at in range(area.rows + 1))
    return sum((*upright, *level), ())


def _corner_dots(area: Area, square: float, side: float) -> tuple[Step, ...]:
    corners = product(range(1, area.columns), range(1, area.rows))
    dots = (rounded(x * square - side / 2, y * square - side / 2, side, side, 0) for x, y in corners)
    return tuple(chain.from_iterable(dots))


def _on_any_ground(lines: tuple[Step, ...], color: Color, weight: float) -> list[Item]:
    """A dark line with a light edge shows on snow and in a cave."""
    return [Path(lines, None, WHITE, weight + 0.7), Path(lines, None, color, weight)] if lines else []


def _centred(text: str, x: float, y: float, look: Look, color: Color) -> Text:
    return Text(x - look.font.widths[text] * _TYPE / 2, y + 0.345 * _TYPE, text, look.font, _TYPE, color)

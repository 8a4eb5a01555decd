"""Tables, grids and newspaper columns. Each arranges its children as rows and columns once it knows its width."""

from __future__ import annotations

import math

from printkit.art.drawing import Item
from printkit.typeset.boxes.box import Box
from printkit.typeset.boxes.containers import Column, Row, Stack, Widths, share_out
from printkit.typeset.boxes.look import Look

_TOO_TALL_TO_BALANCE = 2_000.0


class Arranged(Box):
    _arranged: tuple[float, Box] | None = None

    def __init__(self, look: Look, children: list[Box]) -> None:
        self.look, self.children = look, children

    def arrange(self, width: float) -> Box:
        raise NotImplementedError

    def plain(self, gap: float = 0.0, grow: float = 0.0) -> Look:
        return Look(self.look.font, gap=gap, grow=grow)

    def at_width(self, width: float) -> Box:
        if self._arranged is None or self._arranged[0] != width:
            self._arranged = width, self.arrange(width)
        return self._arranged[1]

    def content_widths(self) -> Widths:
        return Column(self.look, list(self.children)).content_widths()

    def content_is_easy(self, width: float) -> bool:
        return self.at_width(width).is_easy(width)

    def content_height(self, width: float) -> float:
        return self.at_width(width).measure(width)

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        self.at_width(width).draw(out, x, y, width, height)

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        head, tail = self.at_width(width).split(width, height, force)
        return (self.around(head), self.around(tail)) if head and tail else (None, self)

    def around(self, part: Box) -> Box:
        """Part of the arrangement, in this box's own look."""
        return Stack(self.look, [part])


class Grid(Arranged):
    """Equal cells, `across` to a row. The rows share any spare height."""

    def arrange(self, width: float) -> Box:
        across, gap = max(1, self.look.across), self.look.gap
        cells = [*self.children, *(Box(self.plain()) for _ in range(-len(self.children) % across))]
        rows = [
            Row(self.plain(gap=gap, grow=1), cells[start : start + across]) for start in range(0, len(cells), across)
        ]
        for row in rows:
            row.given = [(width - gap * (across - 1)) / across] * across
        return Column(self.plain(gap=gap), list(rows))


class Table(Arranged):
    """Rows whose cells line up. One too wide is cut into several, each with the first `lead` columns."""

    def arrange(self, width: float) -> Box:
        rows = [child for child in self.children if isinstance(child, Row)]
        count = max((len(row.children) for row in rows), default=0)
        full = [row for row in rows if len(row.children) == count]
        if not count:
            return Column(self.plain(), list(self.children))
        wants = [self._wants([row.children[column] for row in full]) for column in range(count)]
        growth = [max(row.children[column].look.grow for row in full) for column in range(count)]
        gap = max(row.look.gap for row in full)
        room = width - max(row.look.pad[1] + row.look.pad[3] for row in full) + gap
        tables: list[Box] = []
        for columns in self._column_runs([least + gap for least, _ in wants], room):
            own = room - gap * len(columns)
            widths = _grown(share_out([wants[c] for c in columns], own), [growth[c] for c in columns], own)
            cut = [self._cut(row, columns, widths, count) for row in self.children]
            tables.append(Column(self.plain(gap=self.look.gap, grow=1), cut))
        return Column(self.plain(gap=self.look.gap + 8), tables)

    @staticmethod
    def _wants(cells: list[Box]) -> Widths:
        widths = [cell.widths() for cell in cells]
        return max(least for least, _ in widths), max(natural for _, natural in widths)

    def _column_runs(self, least: list[float], room: float) -> list[list[int]]:
        lead = list(range(min(self.look.lead, len(least))))
        others = list(range(len(lead), len(least)))
        room -= math.fsum(least[: len(lead)])
        fewest = max(1, math.ceil(math.fsum(least[len(lead) :]) / max(room, 1)))
        for parts in range(min(fewest, len(others) or 1), len(others) + 1):
            each = math.ceil(len(others) / parts)
            runs = [others[start : start + each] for start in range(0, len(others), each)]
            if each == 1 or all(math.fsum(least[column] for column in run) <= room for run in runs):
                return [lead + run for run in runs]
        return [lead]

    @staticmethod
    def _cut(row: Box, columns: list[int], widths: list[float], count: int) -> Box:
        if not isinstance(row, Row) or len(row.children) != count:
            return row
        cut = row.holding([row.children[column] for column in columns])
        cut.given = widths
        return cut


def _grown(widths: list[float], growth: list[float], room: float) -> list[float]:
    """Spare width goes to the growing columns, evening them out first."""
    growth = growth if any(growth) else [1.0] * len(widths)
    growing = {column for column, weight in enumerate(growth) if weight}
    while growing:
        rest = room - math.fsum(wide for column, wide in enumerate(widths) if column not in growing)
        unit = rest / math.fsum(growth[column] for column in growing)
        if not (wider := {column for column in growing if widths[column] > unit * growth[column]}):
            return [unit * growth[column] if column in growing else wide for column, wide in enumerate(widths)]
        growing -= wider
    return widths


class Flow(Arranged):
    """Newspaper columns, `across` of them, as even in height as their breaks allow."""

    def arrange(self, width: float) -> Box:
        whole = Column(self.plain(gap=self.look.gap), list(self.children))
        total = whole.measure(self._column_width(width))
        height = total / self._across()
        while 0 < height < min(total, _TOO_TALL_TO_BALANCE):
            row, rest = self._filled(whole, width, height, force=False)
            if rest is None:
                return row
            height += max(4.0, height / 40)
        return self._filled(whole, width, total, force=False)[0]

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        whole = Column(self.plain(gap=self.look.gap), list(self.children))
        row, rest = self._filled(whole, width, height, force)
        if rest is whole:
            return None, self
        if rest is None:
            return self.around(row), None
        return self.around(row), self.holding(list(rest.children))

    def _across(self) -> int:
        return max(1, self.look.across)

    def _column_width(self, width: float) -> float:
        return (width - self.look.gap * 1.5 * (self._across() - 1)) / self._across()

    def _filled(self, whole: Box, width: float, height: float, force: bool) -> tuple[Row, Box | None]:
        columns: list[Box] = []
        rest: Box | None = whole
        for _ in range(self._across()):
            head, rest = rest.split(self._column_width(width), height, force) if rest else (None, None)
            columns.append(head or Box(self.plain()))
        row = Row(self.plain(gap=self.look.gap * 1.5), columns)
        row.given = [self._column_width(width)] * self._across()
        return row, rest

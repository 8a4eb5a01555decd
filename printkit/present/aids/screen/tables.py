"""A reference table as the DM screen prints it, with its figures told from its words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import fsum

from printkit.frozen import frozen_value, replace
from printkit.present.measuring import ems
from printkit.schema.keyed import Keyed

Texts = Sequence[str]

_FIGURE = re.compile(r"([+−-]?[$£€]?d?\d[\d.,½/d+–−-]{0,9}%?†?|[–—-])(?: ([^\W\d]{1,4}\.?|\(\S{1,9}\)|× \w{1,4}))?")
_BLANK = "\xa0"  # an empty cell must still hold its place in the row
_SCREEN_COLUMN_EMS = 34
_SHORT_ITEM_EMS = 8.5  # two of these fit side by side, each with its roll
_GUTTER_EMS = 1
_MOST_NARROW_COLUMNS = 3
_FOLDED_ROWS = range(6, 41)
_FEW_CELLS = 12


@frozen_value
class Cell(Keyed):
    """One cell of a reference table. `400 ft` is the figure 400 with the text ft."""

    figure: str | None  # printed large
    text: str | None  # its words, or the unit after its figure
    align: str  # a value for the property `align`
    grow: float  # its share of the row's spare width
    size: str  # the figure's size, as the theme names it


@frozen_value
class ScreenTable(Keyed):
    """A table on the DM screen."""

    heading: tuple[Cell, ...]  # the cells of its heading; empty if it has none
    rows: tuple[tuple[Cell, ...], ...]  # the cells of each row
    wide: bool  # it needs more than one of the screen's columns


@frozen_value
class _ColumnStyle:
    align: str
    grow: float


_KEY = _ColumnStyle("center", 0.0)  # figures that lead the words beside them, as a roll does
_FIGURES = _ColumnStyle("right", 0.55)
_WORDS = _ColumnStyle("left", 1.0)


def screen_table(heading: Texts | None, rows: Sequence[Texts], rolled: bool = False) -> ScreenTable:
    """A list of short items is folded into two halves. In a `rolled` table, the first column has the rolls."""
    columns = list(zip(*rows, strict=True)) or [() for _ in heading or ()]
    styles = _column_styles(columns, rolled)
    widths = [_width(column) for column in columns]
    if len(columns) - rolled == 1 and widths[-1] <= _SHORT_ITEM_EMS and len(rows) in _FOLDED_ROWS:
        heading, rows, styles = heading and [*heading, *heading], _side_by_side(rows), styles * 2
    size = "large" if sum(map(len, rows)) <= _FEW_CELLS else "lead"
    return ScreenTable(
        heading=tuple(_words(text, style) for text, style in zip(heading or (), styles, strict=False)),
        rows=tuple(tuple(_cell(text, style, size) for text, style in zip(row, styles, strict=True)) for row in rows),
        wide=len(widths) > _MOST_NARROW_COLUMNS and fsum(widths) + len(widths) * _GUTTER_EMS > _SCREEN_COLUMN_EMS,
    )


def _width(column: Texts) -> float:
    return max(map(ems, column), default=0)


def _column_styles(columns: Sequence[Texts], rolled: bool) -> list[_ColumnStyle]:
    styles = [_FIGURES if _holds_figures(column) else _WORDS for column in columns]
    if rolled:
        styles = [_FIGURES, *styles[1:]]
    # A table may be several lists side by side, each a column of keys and a column of words.
    for at in range(0, len(styles), 2):
        if styles[at : at + 2] != [_FIGURES, _WORDS]:
            break
        styles[at] = _KEY
    return [_KEY, *styles[1:]] if rolled else styles


def _holds_figures(column: Texts) -> bool:
    """True if the column is narrow, and at least half of what it says is figures."""
    filled = [cell for cell in column if cell]
    figures = [cell for cell in filled if _FIGURE.fullmatch(cell)]
    return bool(filled) and 2 * len(figures) >= len(filled) and _width(filled) <= _SHORT_ITEM_EMS


def _words(text: str, style: _ColumnStyle) -> Cell:
    return Cell(figure=None, text=text or _BLANK, align=style.align, grow=style.grow, size="lead")


def _cell(text: str, style: _ColumnStyle, size: str) -> Cell:
    found = None if style is _WORDS else _FIGURE.fullmatch(text)
    return replace(_words(text, style), figure=found[1], text=found[2], size=size) if found else _words(text, style)


def _side_by_side(rows: Sequence[Texts]) -> list[Texts]:
    half = -(-len(rows) // 2)
    right = [*rows[half:], [""] * len(rows[0])]
    return [[*one, *other] for one, other in zip(rows[:half], right, strict=False)]

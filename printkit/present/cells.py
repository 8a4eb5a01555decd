"""A reference table as the screen prints it, with its figures told from its words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printkit.schema.record import Record, record

Cells = Sequence[str]

_FIGURE = re.compile(r"([+−-]?[$£€]?d?\d[\d.,½/d+–−-]{0,9}%?†?|[–—-])(?: ([^\W\d]{1,4}\.?|\(\S{1,9}\)|× \w{1,4}))?")
_BLANK = "\xa0"  # an empty cell must still hold its place in the row
# A `key` leads the words beside it, as a roll does.
_COLUMNS = {"key": ("center", 0.0), "figure": ("right", 0.55), "words": ("left", 1.0)}
_WIDE_TABLE, _SHORT_ITEM = 70, 17  # in letters: too many for one column of the screen; few enough to fit twice in it
_FOLDED = range(6, 41)
_FEW_CELLS = 12


def table_view(heading: Cells | None, rows: Sequence[Cells], rolled: bool = False) -> Record:
    """A list of short items is folded into two halves."""
    columns = list(zip(*rows, strict=True)) or [() for _ in heading or ()]
    kinds = _kinds(columns, rolled)
    longest = [max(map(len, column), default=0) for column in columns]
    if len(kinds) - rolled == 1 and longest[-1] <= _SHORT_ITEM and len(rows) in _FOLDED:
        heading, rows, kinds = heading and [*heading, *heading], _side_by_side(rows), kinds * 2
    size = "large" if sum(map(len, rows)) <= _FEW_CELLS else "lead"
    return record(
        heading=[_words(text, kind) for text, kind in zip(heading or (), kinds, strict=False)],
        rows=[[_cell(text, kind, size) for text, kind in zip(row, kinds, strict=True)] for row in rows],
        wide=len(longest) > 3 and sum(length + 2 for length in longest) > _WIDE_TABLE,
    )


def _kinds(columns: Sequence[Cells], rolled: bool) -> list[str]:
    figures = [_holds_figures(column) or (rolled and not index) for index, column in enumerate(columns)]
    kinds = ["figure" if is_figure else "words" for is_figure in figures]
    if kinds[:2] == ["figure", "words"]:
        kinds = [
            "key" if kind == "figure" and kinds[at:][:2] == kinds[:2] and all(figures[: at + 1 : 2]) else kind
            for at, kind in enumerate(kinds)
        ]
    return ["key", *kinds[1:]] if rolled else kinds


def _holds_figures(column: Cells) -> bool:
    filled = [cell for cell in column if cell]
    is_short = all(len(cell) <= _SHORT_ITEM for cell in filled)
    return bool(filled) and is_short and 2 * sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) >= len(filled)


def _words(text: str, kind: str) -> Record:
    align, grow = _COLUMNS[kind]
    return record(figure=None, text=text or _BLANK, align=align, grow=grow, size="lead")


def _cell(text: str, kind: str, size: str) -> Record:
    """`400 ft` is a large 400 with a small unit."""
    found = _FIGURE.fullmatch(text) if kind != "words" else None
    return _words(text, kind).changed(figure=found[1], text=found[2], size=size) if found else _words(text, kind)


def _side_by_side(rows: Sequence[Cells]) -> list[Cells]:
    half = -(-len(rows) // 2)
    right = [*rows[half:], [""] * len(rows[0])]
    return [[*one, *other] for one, other in zip(rows[:half], right, strict=False)]

"""Single values, between how a file has them and how a form's field does."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

from printkit import units
from printkit.diagnostics import Fault
from printkit.schema import values
from printkit.schema.fields import Field
from printkit.schema.nodes import as_list, plain_key

_NAME_AND_NUMBER = re.compile(r"\s*(.*?[^\W\d])\W*?([+-]?\d+)\s*")
_A_SHEET = re.compile(r"[^\n|]*\.(csv|tsv|txt|md|xls[xm]?)(#[^\n]*)?", re.I)
_HIGHEST_SLOT = 9


def shown(raw: Any, field: Field) -> Any:
    if field.type in ("raw", "named"):
        return raw
    if field.type == "slots":
        return _slots(raw)
    if field.type == "rows":
        return raw if isinstance(raw, str) else "\n".join(map(_row, _rows(raw)))
    if field.many:
        return [shown(item, field._replace(many=False)) for item in as_list(raw)]
    if field.type == "prose" and isinstance(raw, list):
        return "\n".join(map(line, as_list(raw)))
    if field.type == "flag":
        with suppress(Fault):
            return str(values.flag(raw)).lower()
    return (field.type == "choice" and field.choices.get(plain_key(line(raw)))) or line(raw)


def written(value: Any, field: Field, old: Any) -> Any:
    """In the manner of the `old` value."""
    if field.type == "numbers" and isinstance(value, str) and not isinstance(old, str):
        pairs = [_NAME_AND_NUMBER.fullmatch(part[:200]) for part in value.split(",")]
        numbers = {pair[1]: pair[2] for pair in pairs if pair}
        return numbers if len(numbers) == len(pairs) else value
    if field.type == "slots" and isinstance(old, dict):
        return {str(level): count for level, count in enumerate(value, 1) if count != "0"}
    if field.type == "rows" and not (_A_SHEET.fullmatch(value) or (isinstance(old, str) and "\n" in old)):
        return _rows_from(value, old)
    if field.many and isinstance(value, list) and len(value) == 1 and isinstance(old, str):
        return value[0]
    return value


def as_typed(value: Any, field: Field) -> str:
    """A value that has been read, as it would be typed in its field."""
    if isinstance(value, bool) and field.type != "flag":
        return "yes" if value else "no"
    if field.type == "paper" and isinstance(value, tuple):
        return next((name for name, size in units.PAPERS.items() if size == value), None) or units.in_mm(value)
    if field.type in ("length", "offset", "margin") and isinstance(value, float | tuple):
        return ", ".join(map(_length, value)) if isinstance(value, tuple) else _length(value)
    return line(value)


def _length(points: float) -> str:
    is_in_inches = points and (8 * points / units.INCH).is_integer()
    return f"{points / units.INCH:g}in" if is_in_inches else f"{round(points / units.MM, 2):g}mm"


def as_words(value: Any) -> Any:
    """A file's values are all text, but a pasted stat block brings numbers and flags."""
    if isinstance(value, dict):
        return {key: as_words(item) for key, item in value.items() if item not in (None, [], {})}
    if isinstance(value, list):
        return [as_words(item) for item in value]
    return None if value is None else line(value)


def line(raw: Any) -> str:
    """On one line, like `dex 5, con 3`."""
    if isinstance(raw, dict):
        return ", ".join(f"{key} {line(value)}" for key, value in raw.items())
    if isinstance(raw, bool):
        return str(raw).lower()
    return ", ".join(map(line, raw)) if isinstance(raw, list | tuple) else "" if raw is None else str(raw)


def _slots(raw: Any) -> list[str]:
    if not isinstance(raw, dict):
        return re.findall(r"[^\s,/;\[\]]+", line(raw))
    by_level = {level[:1]: line(count) for level, count in raw.items()}
    return [by_level.get(str(level), "0") for level in range(1, _HIGHEST_SLOT + 1)]


def _rows(raw: Any) -> list[Any]:
    return [{key: value} for key, value in raw.items()] if isinstance(raw, dict) else as_list(raw)


def _row(row: Any) -> str:
    if isinstance(row, dict):
        return " | ".join(f"{key}: {line(value)}" for key, value in row.items())
    return " | ".join(map(line, row)) if isinstance(row, list) else line(row)


def _rows_from(text: str, old: Any) -> Any:
    """A line for each row, with `|` between cells. A row that did not change is kept as it was written."""
    kept, rows = {_row(row): row for row in _rows(old)}, []
    has_pairs = any(isinstance(row, dict) for row in kept.values())
    for typed in filter(str.strip, text.split("\n")):
        cells = [cell.strip() for cell in typed.split("|")]
        if typed in kept:
            rows.append(kept[typed])
        elif has_pairs and all(": " in cell for cell in cells):
            rows.append({key: value for key, _, value in (cell.partition(": ") for cell in cells)})
        else:
            rows.append(cells if len(cells) > 1 else cells[0])
    if isinstance(old, dict) and all(isinstance(row, dict) for row in rows):
        pairs = [pair for row in rows for pair in row.items()]
        return dict(pairs) if len(dict(pairs)) == len(rows) else rows
    return rows

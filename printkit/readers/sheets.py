"""Spreadsheets: a header row, then a creature or a card in each row."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.model import values
from printkit.readers import sheet_actions
from printkit.readers.listing import Listing, Reading
from printkit.readers.workbook import Rows, too_large
from printkit.source.nodes import Map, mapping, scalar

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_NOT_NAMES = ("name", "total", "totals", "subtotal", "grand total", "sum", "average")


def text_rows(text: str, name: str, reading: Reading) -> Rows:
    """The separator is the one that gives the best header."""
    if stated := re.match(r'"?sep=(.)"?\n', text, re.I):
        return _split("\n" + text[stated.end() :], stated[1], name)
    start = "\n".join(text[:200_000].split("\n")[:_TITLE_ROWS])

    def header_score(separator: str) -> int:
        rows = (line.split(separator) for line in start.replace('"', "").split("\n"))
        return max(_score(cells, reading) for cells in rows)

    return _split(text, max(_SEPARATORS, key=header_score), name)


def _split(text: str, separator: str, name: str) -> Rows:
    if text.count(separator) + text.count("\n") > 10 * limits.NODES:
        raise too_large(Where(name))
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=separator != "\t")
    rows, line, size = [], 1, 0
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append((line, cells))
            line, size = reader.line_num + 1, size + len(cells)
            if size > limits.NODES or len(rows) > limits.PIECES:
                raise too_large(Where(name, line))
    except csv.Error:
        raise Fault(
            "a cell here is too long, or its quote is never closed", 'check the " marks', Where(name, line)
        ) from None
    # The mark added at the end stands alone, unless an open quote has swallowed it.
    if rows[-1][1] != ["\0"]:
        raise Fault("a quote in this row is never closed", 'add the closing "', Where(name, rows[-1][0]))
    return rows[:-1]


def _score(cells: list[str], reading: Reading) -> int:
    keys = {_key(cell, reading) for cell in cells if len(cell) < 60} - {None}
    return len(keys) if keys & {"name", "from"} else 0


def _key(heading: str, reading: Reading) -> str | None:
    bare = re.sub(r"\s*\(.*\)\s*$|[*?]+\s*$", "", heading)
    return reading.keys.key_for(heading) or reading.keys.key_for(bare)


def read_rows(rows: Rows, name: str, reading: Reading) -> Listing:
    scores = [_score(cells, reading) for _, cells in rows[:_TITLE_ROWS]]
    if not any(scores):
        hint = "put a header row above the others, with `name` and the other keys, like: name, ac, hp"
        hint += f"; for another sheet of a workbook, write {Path(name).name}#Sheet" * name.lower().endswith(".xlsx")
        raise Fault("this sheet has no header row with a `name` column", hint, Where(name, rows[0][0] if rows else 1))
    start = scores.index(max(scores))
    line, headings = rows[start][0], [" ".join(heading.split()) for heading in rows[start][1]]
    columns = _columns(headings, Where(name, line), reading)
    entries, skipped = [], []
    for line, cells in rows[start + 1 :]:
        if any(cell.strip() for cell in cells[len(headings) :]):
            hint = 'put "quotes" around text that has the separator in it, or give the column a heading'
            reading.report.error(Where(name, line), "this row has more cells than the header has names", hint)
        elif (entry := _entry(columns, cells, Where(name, line), reading)) is not None:
            entries.append(entry)
        elif any(cell.strip(" -:") for cell in cells):
            skipped.append(line)
    has_figures = [any(_is_number(key, reading) and value != "0" for key, value in entry.items()) for entry in entries]
    # In a book of creatures with figures, a name that keeps coming back with none is a heading.
    bare = [
        entry.get("name") for entry, has in zip(entries, has_figures, strict=True) if not has and "from" not in entry
    ]
    headings_again = (
        {title for title in bare if bare.count(title) > 2} if any(has_figures) and len(bare) < 5_000 else set()
    )
    skipped += [entry.where.line for entry in entries if entry.get("name") in headings_again]
    if skipped:
        lines = ", ".join(map(str, sorted(skipped)[:12])) + (", ..." if len(skipped) > 12 else "")
        message = f"rows that hold no creature or card are skipped: {lines}"
        reading.report.warn(Where(name, min(skipped)), message, "give a row a name and figures to use it")
    return Listing([entry for entry in entries if entry.get("name") not in headings_again])


def _columns(headings: list[str], where: Where, reading: Reading) -> list[Any]:
    """For each column: a key, an action's (number, key), or None."""
    columns: list[Any] = []
    unknown = []
    for number, heading in enumerate(headings, 1):
        column: Any = heading if heading.lower().startswith("x-") else _key(heading, reading)
        if "actions" in reading.keys and column in (None, "to_hit", "dc"):
            column = sheet_actions.column(heading, headings, reading.action_keys) or column
        if isinstance(column, str) and column in columns:
            earlier = headings[columns.index(column)]
            if column not in ("notes", "text") and not (column == "name" and earlier.lower() == "name"):
                message = f"the columns {quoted(earlier)} and {quoted(heading)} both give `{column}`"
                raise Fault(message, "remove or rename one of them", where._replace(column=number))
            column = None
        if column is None and heading:
            unknown.append(heading)
            column = f"x-{heading}" if reading.keep_unknown else None
        columns.append(column)
    if unknown:
        names = ", ".join(map(quoted, unknown[:8])) + (f" and {len(unknown) - 8} more" if len(unknown) > 8 else "")
        hint = "start a heading with `x-` to keep it as your own"
        hint = suggest(unknown[0], reading.keys, hint) if len(unknown) == 1 else hint
        reading.report.warn(
            where, f"unknown columns are {'kept as `x-` keys' if reading.keep_unknown else 'left out'}: {names}", hint
        )
    return columns


def _entry(columns: list[Any], cells: list[str], where: Where, reading: Reading) -> Map | None:
    entry, actions = mapping(where, {}), {}  # type: ignore[var-annotated]
    for number, (column, cell) in enumerate(zip(columns, cells, strict=False), 1):
        if column is not None and cell.strip():
            value = scalar(cell.strip(), where._replace(column=number))
            if isinstance(column, tuple):
                actions.setdefault(column[0], {})[column[1]] = value
            else:
                entry[column] = value
    figures = [value for key, value in entry.items() if _is_number(key, reading) and not values.is_blank(value)]
    is_filler = len(figures) > 1 and not any(re.search(r"\d", value) for value in figures)
    if (
        is_filler
        or not str(entry.get("name") or entry.get("from") or "").strip(" -:")
        or entry.get("name", "").lower().rstrip(":") in _NOT_NAMES
    ):
        return None
    if "actions" in reading.keys:
        sheet_actions.add_to(entry, list(actions.values()), reading.action_keys)
    return entry


def _is_number(key: str, reading: Reading) -> bool:
    return key in reading.keys and reading.keys[key].type == "number"

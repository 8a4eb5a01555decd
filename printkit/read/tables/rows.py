"""A table's cells, however they were typed or saved."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Report, Where
from printkit.files.filesystem import Files
from printkit.read import formats
from printkit.read.text import decode
from printkit.schema import values
from printkit.schema.nodes import as_list, where_of

Rows = list[list[str]]

_FILE = re.compile(r"[^\n]*\.(csv|tsv|txt|md|xls[xm]?|ods|numbers)(#[^\n]*)?", re.I)
_SEPARATORS = "\t;,|"
_MARKDOWN_RULE = re.compile(r"^[ \t]*\|?(?:[ \t]*:?-+:?[ \t]*\|)+(?:[ \t]*:?-+:?)?[ \t]*$", re.M)
_BULLET = re.compile(r"^\s*[-*•] +")
_SAMPLED_ROWS = 200


class Sheet(NamedTuple):
    rows: Rows
    has_heading: bool | None = None  # None where only the cells can tell
    is_file: bool = False
    titles: tuple[str, ...] = ()  # lines that stand above the table


def read_sheet(raw: Any, files: Files, report: Report) -> Sheet:
    if isinstance(raw, str):
        is_file = bool(_FILE.fullmatch(raw.strip()))
        if not is_file and "\n" not in raw:
            return Sheet(_tidied([[item] for item in raw.split(",")]))
        rows = _saved(raw, files, report) if is_file else _lines(raw, where_of(raw) or Where(""))
        return _without_titles(_tidied(rows), is_file)
    items = as_list(raw)
    if _are_records(items):
        columns = list(dict.fromkeys(key for item in items for key in item))
        return Sheet(_tidied([columns, *([_cell(item.get(key)) for key in columns] for item in items)]), True)
    if any(isinstance(item, str) for item in items) and not any(isinstance(item, list) for item in items):
        return Sheet(_tidied([[_cell(item)] for item in items]))
    rows = [row for item in items for row in _typed(item)]
    return Sheet(_tidied(rows), False if any(isinstance(item, dict) for item in items) else None)


def _are_records(items: list[Any]) -> bool:
    """`{Item: Ale, Cost: 4 cp}` names its columns, as every row shares a key. `Ale: 4 cp` is a row of two cells."""
    if len(items) < 2 or not all(isinstance(item, dict) for item in items):
        return False
    return bool(set(items[0]).intersection(*items))


def _typed(item: Any) -> Rows:
    if isinstance(item, dict):
        return [[key, *map(_cell, value if isinstance(value, list) else [value])] for key, value in item.items()]
    return [list(map(_cell, item)) if isinstance(item, list) else [_cell(item)]]


def _cell(value: Any) -> str:
    """YAML takes `Trap: spikes` for a pair, even where a cell is meant."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_cell(item)}".strip() for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else str(value)


def _saved(named: str, files: Files, report: Report) -> Rows:
    path, sheet = formats.split_path(values.path(named) or "", files)
    data, name = files.read(path, limits.IMPORT_BYTES), str(path)
    if data.startswith(b"PK\x03\x04"):
        from printkit.read.formats.spreadsheets import workbook

        return [cells for _, cells in workbook.rows(data, name, sheet, report)]
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this is an old Excel file, or one with a password", "save it as XLSX or CSV", Where(name))
    text = decode(data, name, report, files.code_page)
    if Path(name).suffix.lower() in (".txt", ".md") or _MARKDOWN_RULE.search(text):
        return _lines(text, Where(name))
    return _separated(text, name)


def _lines(text: str, where: Where) -> Rows:
    """A Markdown table, cells pasted from a spreadsheet, or a plain list."""
    if _MARKDOWN_RULE.search(text):
        lines = _MARKDOWN_RULE.sub("", text).split("\n")
        return [line.strip().lstrip("#").removeprefix("|").removesuffix("|").split("|") for line in lines]
    return _split(text, "\t", where.file) if "\t" in text else [[_BULLET.sub("", line)] for line in text.split("\n")]


def _separated(text: str, name: str) -> Rows:
    """The separator is the one that cuts the most rows into the same number of cells."""
    if stated := re.match(r'"?sep=(.)"?\n', text, re.I):
        return _split("\n" + text[stated.end() :], stated[1], name)
    unquoted = re.sub(r'"[^"]*"', "x", text[: limits.TEXT])
    lines = [line for line in unquoted.split("\n") if line.strip()][:_SAMPLED_ROWS]

    def agreement(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return max(counts.values()) if 2 * counts.total() > len(lines) else 0

    best = max(_SEPARATORS, key=agreement)
    if agreement(best):
        return _split(text, best, name)
    with suppress(Fault):  # one column, in which a comma is part of the text
        return _split(text, "\x1f", name)
    return [[line] for line in text.split("\n")]


def _split(text: str, separator: str, name: str) -> Rows:
    from printkit.read.formats.spreadsheets.rows import split

    return [cells for _, cells in split(text, separator, name)]


def _tidied(rows: Rows) -> Rows:
    """Equally long, and without empty rows or columns."""
    filled = [cells for row in rows if any(cells := [values.prose(cell) or "" for cell in row])]
    used = sorted({column for row in filled for column, cell in enumerate(row) if cell})
    if len(used) > limits.TABLE_COLUMNS:
        raise Fault(f"{len(used):,} columns are over the limit of {limits.TABLE_COLUMNS} in a table", "split it up")
    return [[row[column] if column < len(row) else "" for column in used] for row in filled]


def _without_titles(rows: Rows, is_file: bool) -> Sheet:
    """Lone cells above a table of several columns are its title and subtitle."""
    start = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    start = start if start <= 2 and len(rows) - start > 1 else 0
    return Sheet(_tidied(rows[start:]), None, is_file, tuple("".join(row) for row in rows[:start]))

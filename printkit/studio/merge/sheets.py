"""Merges CSV and TSV files cell by cell. A row is known by its name, and a column by its heading."""

from __future__ import annotations

import csv
import io
from dataclasses import dataclass
from typing import Any

from printkit.diagnostics import Fault
from printkit.schema.fields import Keys
from printkit.studio.merge.clashes import Judge, Sides
from printkit.studio.merge.lists import Place, Row, merged_rows
from printkit.studio.merge.values import ValueMerge


@dataclass(frozen=True)
class _Sheet:
    separator: str
    headings: dict[str, str]  # by the key that the rows use
    rows: list[Row]
    lines: dict[tuple[str, ...], str]  # each row's cells as they were written, with their quotes


def merged_sheet(texts: Sides[str], judge: Judge) -> str:
    """Raises `Fault` if a version is no sheet."""
    sheets = texts.each(_read)

    def merge_one(rows: Sides[Row], place: Place) -> Any:
        return ValueMerge(judge).record(rows.each(lambda row: row.written), Keys(), place)

    rows = merged_rows(sheets.each(lambda sheet: sheet.rows), merge_one, (), judge)
    columns = sheets.each(lambda sheet: [Row(key, key) for key in sheet.headings])
    keys = merged_rows(columns, lambda each, place: each.mine.written, ("Columns",), judge)
    keys += dict.fromkeys(key for row in rows for key in row if key not in keys)
    separator, headings = sheets.theirs.separator, sheets.theirs.headings | sheets.mine.headings
    known = {cells: line for sheet in sheets if sheet.separator == separator for cells, line in sheet.lines.items()}
    table = [tuple(row.get(key, "") for key in keys) for row in (headings, *rows)]
    return "".join(known.get(cells) or _written(cells, separator) for cells in table)


def _read(text: str) -> _Sheet:
    lines = io.StringIO(text.removesuffix("\n") + "\n").readlines()
    separator = max(",;\t", key=lines[0].count)
    reader, table, written, start = csv.reader(lines, delimiter=separator, strict=True), [], {}, 0
    try:
        for cells in reader:
            table.append(cells)
            written[tuple(cells)], start = "".join(lines[start : reader.line_num]), reader.line_num
    except csv.Error as error:
        raise Fault(f"this is not a sheet: {error}") from None
    first = table[0] + [""] * (max(map(len, table)) - len(table[0]))
    keys = [cell if cell and first.count(cell) == 1 else f"Column {at}" for at, cell in enumerate(first, 1)]
    naming = next((key for key in keys if key.strip().casefold() == "name"), "".join(keys[:1]))
    records = [{key: cell for key, cell in zip(keys, cells, strict=False) if cell} for cells in table[1:]]
    rows = [Row(each, {"name" if key == naming else key: cell for key, cell in each.items()}) for each in records]
    return _Sheet(separator, dict(zip(keys, first, strict=True)), rows, written)


def _written(cells: tuple[str, ...], separator: str) -> str:
    csv.writer(line := io.StringIO(), delimiter=separator, lineterminator="\n").writerow(cells)
    return line.getvalue()

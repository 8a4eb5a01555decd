"""Spreadsheets: a header row, then a creature or a card in each row."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted
from printkit.read.formats.listing import Listing, Reading
from printkit.read.formats.shared import doubts
from printkit.read.formats.spreadsheets.actions import add_actions
from printkit.read.formats.spreadsheets.columns import Column, columns_of, header_score
from printkit.read.formats.spreadsheets.workbook import Repeated, Rows, Shown, listed, too_large
from printkit.schema.nodes import Map, mapping, plain_key, scalar

_SEPARATORS = ",;\t|"
_STATED_SEPARATOR = re.compile(r'\A"?sep=(.)"?\n', re.I)
_TITLE_ROWS = 30
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DATE = re.compile(
    rf"\d{{1,2}}\.?[-/ ]?{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{1,2}}(?:,? \d{{4}})?"
    r"|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}"
)
_TOTALS = ("total", "totals", "subtotal", "grand_total", "sum", "average", "avg", "mean", "party_average")


def text_rows(text: str, name: str, reading: Reading) -> Rows:
    return split(_STATED_SEPARATOR.sub("\n", text), separator_of(text, reading), name)


def separator_of(text: str, reading: Reading) -> str:
    """The one that the first line states, or else the one that gives the best header."""
    if stated := _STATED_SEPARATOR.match(text):
        return stated[1]
    start = "\n".join(text[:200_000].split("\n")[:_TITLE_ROWS])

    def best_score(separator: str) -> int:
        rows = (line.split(separator) for line in start.replace('"', "").split("\n"))
        return max(header_score(cells, reading) for cells in rows)

    return max(_SEPARATORS, key=best_score)


def split(text: str, separator: str, name: str) -> Rows:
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


def read_rows(rows: Rows, name: str, reading: Reading) -> Listing:
    scores = [header_score(cells, reading) for _, cells in rows[:_TITLE_ROWS]]
    if not any(scores):
        hint = "put a header row above the others, with `name` and the other keys, like: name, ac, hp"
        hint += f"; for another sheet of a workbook, write {Path(name).name}#Sheet" * name.lower().endswith(".xlsx")
        message = "this sheet has no header row with a `name` column"
        if Path(name).suffix.lower() in ("", ".txt") and not (rows and all(len(cells) > 1 for _, cells in rows)):
            message = "I found no 5e stat block in this text, and no header row with a `name` column"
            hint = "copy a whole stat block, with lines like `Armor Class 15` and `Hit Points 22`"
        raise Fault(message, hint, Where(name, rows[0][0] if rows else 1))
    start = next(index for index, score in enumerate(scores) if score >= min(2, max(scores)))
    _check_upright(rows[start:], scores[start], name, reading)
    entries: list[Map] = []
    skipped: list[int] = []
    for (line, headings), table in _tables(rows[start:], reading):
        columns = columns_of(headings, Where(name, line), reading)
        not_names, above = {*_TOTALS, *map(plain_key, headings)}, None
        for line, cells in table:
            cells = _without_repeats(columns, cells)
            if any(cell.strip() for cell in cells[len(headings) :]):
                hint = 'put "quotes" around text that has the separator in it, or give the column a heading'
                reading.report.error(Where(name, line), "this row has more cells than the header has names", hint)
            elif not _is_filler(entry := _entry(columns, cells, Where(name, line), reading), not_names, reading):
                entries.append(above := entry)
            elif above is not None and entry.keys() == {"actions"}:
                above["actions"] = [*above.get("actions", ()), *entry["actions"]]  # a further attack, on its own row
            elif any(cell.strip(" -:") for cell in cells):
                skipped.append(line)
                above = None
    if skipped:
        message = f"rows that hold no creature or card are skipped: {listed(skipped)}"
        reading.report.warn(Where(name, skipped[0]), message, "give a row a name and figures to use it")
    for entry in entries if "hit_dice" in reading.keys else ():  # other games' figures have other bounds
        for _, message in doubts.doubts(entry, is_hero=reading.role == "party"):
            reading.report.warn(entry.where, message, doubts.HINT)
    return Listing(entries)


def _without_repeats(columns: list[Column | None], cells: list[str]) -> list[str]:
    """A creature's cells may be merged down beside its attacks. Those rows are no further creatures."""
    own = [cell for column, cell in zip(columns, cells, strict=False) if column and column.action is None and cell]
    is_one_creature = own and all(isinstance(cell, Repeated) for cell in own)
    if not is_one_creature:
        return cells
    return [cell if column and column.action is not None else "" for column, cell in zip(columns, cells, strict=False)]


def _check_upright(rows: Rows, score: int, name: str, reading: Reading) -> None:
    """Keys down the first column, and none beside `name`, mean a creature in each column."""
    line, headings = rows[0]
    first, *others = [index for index, heading in enumerate(headings) if heading.strip()]
    column = [cells[first] for _, cells in rows[:_TITLE_ROWS] if len(cells) > first]
    if score == 1 and others and header_score(column, reading) >= min(3, max(2, len(column))):
        hint = "turn it, so that the headings run along the top: copy it, then Paste Special, Transpose"
        raise Fault("this sheet has its headings down the side", hint, Where(name, line))


def _tables(rows: Rows, reading: Reading) -> list[tuple[tuple[int, list[str]], Rows]]:
    """Each header with the rows under it. A later header may have other columns, and a title of its own."""
    tables: list[tuple[tuple[int, list[str]], Rows]] = []
    for line, cells in rows:
        has_name = any(
            plain_key(cell).endswith("name") or cell == rows[0][1][0] for cell in cells if 0 < len(cell) < 30
        )
        if tables and not (has_name and header_score(cells, reading) > 1):
            tables[-1][1].append((line, cells))
            continue
        above = tables[-1][1] if tables else []
        if above and sum(bool(cell.strip()) for cell in above[-1][1]) == 1:
            above.pop()
        tables.append(((line, [" ".join(cell.split()) for cell in cells]), []))
    return tables


def _entry(columns: list[Column | None], cells: list[str], where: Where, reading: Reading) -> Map:
    entry = mapping(where, {})
    actions: dict[int, dict[str, Any]] = {}
    for number, (column, cell) in enumerate(zip(columns, cells, strict=False), 1):
        cell = _as_its_key_needs(cell, column, reading)
        if column is not None and cell.strip(" -–—\t\xa0"):
            holder = entry if column.action is None else actions.setdefault(column.action, {})
            holder[column.key] = scalar(cell.strip(), where._replace(column=number))
    if "cr" in entry:
        _mend_challenge(entry, reading)
    if reading.role != "cards":
        add_actions(entry, list(actions.values()), reading.action_keys)
    return entry


def _as_its_key_needs(cell: str, column: Column | None, reading: Reading) -> str:
    """Text prints as the workbook shows it. A figure goes without its format: 450, where the cell shows `450 XP`."""
    if column is None or not isinstance(cell, Shown):
        return cell
    field = (reading.keys if column.action is None else reading.action_keys).get(column.key)
    if column.key == "cr":
        return cell if cell in ("1/2", "1/4", "1/8") else cell.figure
    is_text = field is None or field.type in ("text", "prose")
    is_rounded_for_show = "." in cell.figure and cell.lstrip("+-").isdigit()
    return cell if is_text or is_rounded_for_show else cell.figure


def _mend_challenge(entry: Map, reading: Reading) -> None:
    """A spreadsheet takes 1/4 for the 4th of January, or the 1st of April."""
    typed = entry["cr"]
    if not (date := _DATE.fullmatch(typed.partition(" (which")[0].lower())):
        return
    parts = [
        _MONTHS.index(part[:3]) + 1 if part.isalpha() else int(part) for part in re.findall(r"[a-z]+|\d+", date[0])
    ]
    low, high, *_ = sorted([part for part in parts if part < 100][:2]) + [0]
    rating = f"1/{high}" if low == 1 and high in (2, 4, 8) else None
    message = f"the CR {quoted(date[0])} is a date, so it is {f'read as {rating}' if rating else 'left blank'}"
    reading.report.warn(typed.where, message, "format the column as text, and type it again")
    entry["cr"] = rating and scalar(rating, typed.where)


def _is_filler(entry: Map, not_names: set[str], reading: Reading) -> bool:
    """A row with no name, a total, a heading such as `Chapter`, or one word copied across the figures."""
    name = entry.get("name") or entry.get("from") or ""
    figures = [value for key, value in entry.items() if key in reading.keys and reading.keys[key].type == "number"]
    has_figures = any(value != "0" for value in figures)
    is_heading = plain_key(name) in (_TOTALS if has_figures else not_names)
    return not name.strip(" -:") or is_heading or (len(figures) > 1 and set(figures) == {name} and not name.isdigit())

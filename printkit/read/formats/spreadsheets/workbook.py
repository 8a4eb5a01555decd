"""The rows of one sheet of an XLSX workbook, as the spreadsheet shows them."""

from __future__ import annotations

import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.read.formats.spreadsheets import number_formats

if TYPE_CHECKING:
    from openpyxl.cell.read_only import ReadOnlyCell

Rows = list[tuple[int, list[str]]]
_A_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row [^<>]{0,500}?hidden="(?:1|true)"[^<>]{0,500}>')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
# Shading is stored as empty cells, which take time to pass over but hold nothing.
_MOST_PASSED_OVER = 100 * limits.NODES
_COST_OF_A_STORED_CELL = 50
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


class Shown(str):
    """A cell's text as the spreadsheet shows it. `figure` is the same value for a key that needs a bare number."""

    figure: str


class Repeated(Shown):
    """The value of a merged cell, in a row below the one that holds it."""


def rows(data: bytes, name: str, sheet_name: str, report: Report) -> Rows:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.IMPORT_BYTES:
                message = f"unzipped, this workbook is over the limit of {limits.IMPORT_BYTES // 10**6} MB"
                raise Fault(message, "save the one sheet as CSV", Where(name))
            with warnings.catch_warnings(action="ignore"):
                return _rows(data, archive, name, sheet_name, report)
    except Fault:
        raise
    except Exception:  # openpyxl raises whatever a damaged part leads it to
        raise Fault(
            "this is not an XLSX workbook that I can read", "save it again as XLSX or CSV", Where(name)
        ) from None


def _rows(data: bytes, archive: zipfile.ZipFile, name: str, sheet_name: str, report: Report) -> Rows:
    import openpyxl
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
    reader.read()
    book, members = reader.wb, {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    sheets = {sheet.title.casefold().strip(): sheet for sheet in book.worksheets}
    if sheet_name and sheet_name.casefold() not in sheets:
        raise Fault(f"the workbook has no sheet called {quoted(sheet_name)}", suggest(sheet_name, book.sheetnames))
    visible = [sheet for sheet in sheets.values() if sheet.sheet_state == "visible"]
    for sheet in [sheets[sheet_name.casefold()]] if sheet_name else visible:
        sheet.reset_dimensions()  # some programs record the wrong size
        found, unsure = _filled_rows(sheet, name)
        if not found:
            continue
        # Read a row at a time, openpyxl tells nothing of merged cells or hidden rows.
        markup = archive.read(members[sheet.title])
        if unsure and _A_FORMULA.search(markup):
            formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)[sheet.title]
            _check_formulas(formulas, unsure, _is_never_worked_out(archive), name)
        _note_hidden(found, markup, name, report)
        _fill_merged(found, markup, name)
        return found
    return []


class _Sheet(Protocol):
    """A sheet that is read a row at a time. openpyxl has no public name for its class."""

    def iter_rows(self) -> Iterable[Sequence[object]]: ...

    def reset_dimensions(self) -> None: ...


def _filled_rows(sheet: _Sheet, name: str) -> tuple[Rows, dict[tuple[int, int], object]]:
    """The rows that hold anything, and the cells that are in the file but hold only 0, or no value and no text."""
    from openpyxl.cell.read_only import ReadOnlyCell

    unsure: dict[tuple[int, int], object] = {}
    found, size, passed = [], 0, 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        stored = [cell for cell in row if isinstance(cell, ReadOnlyCell)]
        if width := max((cell.column for cell in stored if cell.value is not None), default=0):
            cells = [_text(cell) if isinstance(cell, ReadOnlyCell) else "" for cell in row[:width]]
            found.append((number, cells + [""] * (min(len(row), limits.COLUMNS) - width)))
        unsure |= {
            (number, cell.column): cell.value for cell in stored if cell.data_type != "str" and cell.value in (None, 0)
        }
        size, passed = size + width, passed + len(row) + _COST_OF_A_STORED_CELL * len(stored)
        if size > limits.NODES or passed > _MOST_PASSED_OVER or len(found) > limits.PIECES:
            raise too_large(Where(name, number))
    return found, unsure


def _is_never_worked_out(archive: zipfile.ZipFile) -> bool:
    """A library that writes formulas stores 0 for each, and asks the spreadsheet to work them out on opening."""
    books = (archive.read(member) for member in archive.namelist() if member.endswith("workbook.xml"))
    return any(re.search(rb'fullCalcOnLoad="(1|true)"', book) for book in books)


def _check_formulas(sheet: _Sheet, unsure: dict[tuple[int, int], object], zeros_are_unsure: bool, name: str) -> None:
    from openpyxl.cell.read_only import ReadOnlyCell

    sheet.reset_dimensions()
    stored = (cell for row in sheet.iter_rows() for cell in row if isinstance(cell, ReadOnlyCell))
    formulas = [(cell.row, cell.column) for cell in stored if cell.data_type == "f"]
    zeros_are_unsure &= all(place in unsure for place in formulas)
    for place in formulas:
        if place in unsure and (unsure[place] is None or zeros_are_unsure):
            hint = "open the workbook and save it again"
            raise Fault("a formula in this row has no saved result", hint, Where(name, place[0]))


def _note_hidden(found: Rows, markup: bytes, name: str, report: Report) -> None:
    tags = (tag[0] for tag in _HIDDEN_ROW.finditer(markup))
    hidden = {int(number[1]) for tag in tags if (number := re.search(rb' r="(\d+)"', tag))}
    if lines := [line for line, _ in found if line in hidden]:
        message = f"hidden rows are read like the others: {listed(lines)}"
        report.note(Where(name, lines[0]), message, "delete a row to leave it out")


def listed(lines: list[int]) -> str:
    return ", ".join(map(str, lines[:12])) + (", ..." if len(lines) > 12 else "")


def _fill_merged(found: Rows, markup: bytes, name: str) -> None:
    from openpyxl.utils import range_boundaries

    lines, filled = [line for line, _ in found], 0
    for merged in _MERGED.finditer(markup):
        column, top, _, bottom = (edge or 0 for edge in range_boundaries(merged[1].decode()))
        first, *below = [cells for _, cells in found[bisect_left(lines, top) : bisect_right(lines, bottom)]] or [[]]
        if (filled := filled + len(below)) > limits.NODES:
            raise too_large(Where(name, top))
        for cells in below if len(first) >= column else ():
            cells += [""] * (column - len(cells))
            cells[column - 1] = repeated = Repeated(first[column - 1])
            repeated.figure = figure_of(first[column - 1])


def too_large(where: Where) -> Fault:
    return Fault(
        f"this sheet is over the limit of {limits.PIECES:,} rows or {limits.NODES:,} cells", "split it up", where
    )


def figure_of(cell: str) -> str:
    return cell.figure if isinstance(cell, Shown) else cell


def _text(cell: ReadOnlyCell) -> str:
    value = cell.value
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).upper()
    code = _format_of(cell)
    if isinstance(value, int | float):
        text, figure = number_formats.shown_number(value, code), number_formats.general(value)
        figure = text if "%" in text else figure
    elif isinstance(value, number_formats.Moment):
        text = figure = number_formats.shown_moment(value, code)
        if isinstance(value, datetime.datetime):
            figure = f"{value.date()} (which the spreadsheet took for a date)"
    else:
        figure = _unescaped(str(value))
        text = number_formats.shown_text(figure, code)
    if text == figure:
        return text
    shown = Shown(text)
    shown.figure = figure
    return shown


def _format_of(cell: ReadOnlyCell) -> str:
    try:
        return str(cell.number_format or "General")
    except IndexError:  # some programs name a style that they do not store
        return "General"


def _unescaped(stored: str) -> str:
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), stored)
    return text.replace("\r\n", "\n").replace("\r", "\n").encode("utf-16", "surrogatepass").decode("utf-16", "replace")

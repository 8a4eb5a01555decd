"""The rows of one sheet of an XLSX workbook, as text."""

from __future__ import annotations

import datetime
import io
import warnings
import zipfile
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted, suggest

Rows = list[tuple[int, list[str]]]
_WIDEST = 1_000


def rows(data: bytes, name: str, sheet_name: str) -> Rows:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.IMPORT_BYTES:
                message = f"unzipped, this workbook is over the limit of {limits.IMPORT_BYTES // 10**6} MB"
                raise Fault(message, "save the one sheet as CSV", Where(name))
        with warnings.catch_warnings(action="ignore"):
            return _rows(data, name, sheet_name)
    except Fault:
        raise
    except Exception:  # openpyxl raises whatever a damaged part leads it to
        raise Fault(
            "this is not an XLSX workbook that I can read", "save it again as XLSX or CSV", Where(name)
        ) from None


def _rows(data: bytes, name: str, sheet_name: str) -> Rows:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = {sheet.title.casefold().strip(): sheet for sheet in book.worksheets}
    if sheet_name and sheet_name.casefold() not in sheets:
        raise Fault(f"the workbook has no sheet called {quoted(sheet_name)}", suggest(sheet_name, book.sheetnames))
    visible = [sheet for sheet in sheets.values() if sheet.sheet_state == "visible"]
    for sheet in [sheets[sheet_name.casefold()]] if sheet_name else visible:
        sheet.reset_dimensions()  # some programs record the wrong size
        found, blanks = _filled_rows(sheet, name)
        if found:
            if blanks:
                _check_formulas(openpyxl.load_workbook(io.BytesIO(data), read_only=True)[sheet.title], blanks, name)
            return found
    return []


def _filled_rows(sheet: Any, name: str) -> tuple[Rows, set[tuple[int, int]]]:
    """Also the places of the cells that are in the file, but hold neither a value nor empty text."""
    from openpyxl.cell.read_only import EMPTY_CELL

    found, blanks, size = [], set(), 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if any(cell.value is not None for cell in row):
            found.append((number, [_text(cell.value) for cell in row[:_WIDEST]]))
        stored = (cell for cell in row if cell is not EMPTY_CELL)
        blanks |= {(number, cell.column) for cell in stored if cell.value is None and cell.data_type != "str"}
        if (size := size + len(row)) > limits.NODES or len(found) > limits.PIECES:
            raise too_large(Where(name, number))
    return found, blanks


def _check_formulas(sheet: Any, blanks: set[tuple[int, int]], name: str) -> None:
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(), 1):
        if any(cell.data_type == "f" and (number, cell.column) in blanks for cell in row):
            hint = "open the workbook and save it again"
            raise Fault("a formula in this row has no saved result", hint, Where(name, number))


def too_large(where: Where) -> Fault:
    return Fault(
        f"this sheet is over the limit of {limits.PIECES:,} rows or {limits.NODES:,} cells", "split it up", where
    )


def _text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime):
        return f"{cell.date()} (which the spreadsheet took for a date)"
    return "" if cell is None else str(cell)

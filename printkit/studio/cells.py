"""A CSV text whose cells and rows can be changed, while every other character stays as its program wrote it."""

from __future__ import annotations

import re

_NUMBER = re.compile(r"[+-]?\d+")
# A spreadsheet would run the first kind as a formula, and turn the others into a date, a time or another number.
_NOT_TAKEN_AS_TEXT = re.compile(r"[=+\-@].*|\d+( ?[-/:,.] ?\d+)+|\d+e[+-]?\d+", re.I | re.S)


class Cells:
    """Rows are known by the line that they start on, counted from 1. A new row's number is 0."""

    def __init__(self, text: str, separator: str) -> None:
        self.separator = separator
        plain = rf"[^{re.escape(separator)}\n]*"
        cell = re.compile(rf'{"" if separator == chr(9) else " *"}"(?:[^"]|"")*+"{plain}|{plain}')
        self._rows: dict[int, list[str]] = {}
        at, line = 0, 1
        while at <= len(text):
            start = at
            row: list[str] = []
            while not row or text[at - 1 : at] == separator:
                found = cell.match(text, at)
                row.append(found[0] if found else "")
                at += len(row[-1]) + 1
            self._rows[line], line = row, line + text.count("\n", start, at)
        self._order = list(self._rows)
        filled = [each for row in self._rows.values() for each in row if each]
        self._quotes_all = all(each.startswith('"') for each in filled)
        self._quotes_text = all(each.startswith('"') or _NUMBER.fullmatch(each) for each in filled)

    @property
    def text(self) -> str:
        return "\n".join(self.separator.join(self._rows[line]) for line in self._order)

    def put(self, line: int, column: int, value: str) -> None:
        row = self._rows[line]
        if value or column < len(row):
            row += [""] * (column + 1 - len(row))
            row[column] = self._written(value, row[column].startswith('"'))

    def add_column(self, header: int, column: int, heading: str) -> None:
        """Every row that was as wide as the header stays so, as spreadsheets write them."""
        width = len(self._rows[header])
        for line, row in self._rows.items():
            is_below = line >= header or not line
            if is_below and len(row) == width and (width > 1 or row != [""]):
                row += [""] * (column + 1 - width)
        self.put(header, column, heading)

    def add_row(self, after: int, header: int) -> None:
        self._rows[0] = [""] * len(self._rows[header])
        self._order.insert(self._order.index(after) + 1, 0)

    def remove_rows(self, lines: list[int]) -> None:
        self._order = [line for line in self._order if line not in lines]

    def swap_rows(self, first: list[int], second: list[int]) -> None:
        swapped = {first[0]: second, second[0]: first}
        stay = {*first, *second}
        self._order = [new for line in self._order for new in swapped.get(line, [] if line in stay else [line])]

    def _written(self, value: str, was_quoted: bool) -> str:
        """A space in front keeps it text in a spreadsheet, and printkit reads it without."""
        is_number = bool(_NUMBER.fullmatch(value))
        if not is_number and _NOT_TAKEN_AS_TEXT.fullmatch(value):
            value = f" {value}"
        needs_quotes = value.startswith(" ") or any(each in value for each in (self.separator, '"', "\n"))
        usually_has = was_quoted or self._quotes_all or (self._quotes_text and not is_number)
        return '"' + value.replace('"', '""') + '"' if needs_quotes or (value and usually_has) else value

"""A form's edits, made in a CSV file. Each is read back, and kept only if it means what was asked."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, zip_longest
from typing import Any

from printkit.diagnostics import Fault, Report, Where
from printkit.read.formats.listing import Reading
from printkit.read.formats.spreadsheets.actions import written_out
from printkit.read.formats.spreadsheets.columns import Column, columns_of, header_score
from printkit.read.formats.spreadsheets.rows import read_rows, separator_of, text_rows
from printkit.read.text import tidied
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.marks import Steps
from printkit.schema.nodes import as_list, where_of
from printkit.studio import edits
from printkit.studio.cells import Cells
from printkit.studio.forms import Forms
from printkit.studio.shapes import LISTS, keys_of
from printkit.studio.typed import as_words, line

SHEETS = (".csv", ".tsv")
Entry = dict[str, Any]
_LAST_COLUMN = 10**6


class Sheet:
    def __init__(self, text: str, name: str, role: str, forms: Forms) -> None:
        self.text, self.name, self.role, self.forms = text, name, role, forms
        rules = forms.rules
        self.reading = Reading(rules.card if role == "cards" else rules.creature, rules.action, Report(), role)
        self.rows = dict(text_rows(tidied(text, name), name, self.reading))
        self.entries = read_rows(list(self.rows.items()), name, self.reading).entries
        self._starts: list[int] = [entry.where.line for entry in self.entries]

    def places(self) -> list[tuple[Steps, tuple[int, int], tuple[int, int]]]:
        """As the outline's. In a sheet, a fault's column is the number of its cell."""
        places: list[tuple[Steps, tuple[int, int], tuple[int, int]]] = []
        for at, entry in enumerate(self.entries):
            places.append(((self.role, at), (self._starts[at], 0), (self._starts[at], _LAST_COLUMN)))
            holders: list[tuple[Steps, Entry]] = [((self.role, at), entry)]
            holders += [((self.role, at, "actions", n), each) for n, each in enumerate(entry.get("actions") or ())]
            for path, holder in holders:
                cells = {
                    key: where for key, value in holder.items() if isinstance(value, str) and (where := where_of(value))
                }
                places += [((*path, key), (w.line, w.column), (w.line, w.column)) for key, w in cells.items()]
        return places

    def after(self, edit: dict[str, Any]) -> Sheet:
        _, at, *rest = edit["path"]
        meant = [self._as_cells(entry) for entry in self.entries]
        if edit["op"] == "insert" and not rest:
            meant.append(self._as_cells(as_words(edit["value"])))
            ways = self._with_entry(len(self.entries), {}, meant[-1])
        elif rest:
            old, meant[at] = (
                meant[at],
                self._as_cells(self._edited(self.entries[at], edit | {"path": [self.role, 0, *rest]})),
            )
            ways = self._with_entry(at, old, meant[at])
        elif edit["op"] == "swap":
            meant[at : at + 2] = meant[at + 1], meant[at]
            (cells := self._cells()).swap_rows(self._lines_of(at), self._lines_of(at + 1))
            ways = iter([cells.text])
        else:
            del meant[at]
            (cells := self._cells()).remove_rows(self._lines_of(at))
            ways = iter([cells.text])
        for text in ways:
            changed = Sheet(text, self.name, self.role, self.forms)
            if [self._as_cells(entry) for entry in changed.entries] == meant:
                return changed
        raise Fault("the spreadsheet has no way to hold that", "word it differently, or change it in your spreadsheet")

    def _edited(self, entry: Entry, edit: dict[str, Any]) -> Entry:
        scratch = Document("")
        scratch.put((), {self.role: [as_words(entry)]})
        edits.apply(scratch, self.forms.shape, "", edit)
        return dict(scratch.get((self.role, 0)) or {})

    def _as_cells(self, entry: Entry) -> Entry:
        """Each value as the text of one cell, and each action as such a mapping of its own."""
        keys, cells = keys_of(keys_of(self.forms.shape)[self.role]), {}
        for key, value in entry.items():
            if key not in ("actions", "traits+"):
                cells[key] = _names(value) if key in keys and keys[key].type in LISTS else value
        actions = [{"name": each} if isinstance(each, str) else each for each in as_list(entry.get("actions"))]
        return self._filled(cells) | {"actions": list(map(self._filled, actions))}

    def _filled(self, values: Entry) -> dict[str, str]:
        texts = {key: tidied(line(value), self.name).strip() for key, value in values.items()}
        return {key: text for key, text in texts.items() if text.strip(" -–—")}

    def _cells(self) -> Cells:
        return Cells(self.text, separator_of(self.text, self.reading))

    def _header_above(self, start: int) -> int:
        scores = {at: header_score(cells, self.reading) for at, cells in self.rows.items() if at < start}
        others = {at: score for at, score in scores.items() if at not in self._starts}
        return max(at for at, score in others.items() if score >= min(2, max(others.values())))

    def _columns(self, header: int) -> list[Column | None]:
        return columns_of([" ".join(cell.split()) for cell in self.rows[header]], Where(self.name), self.reading)

    def _lines_of(self, at: int) -> list[int]:
        """An entry's own row, and those below it that hold nothing but further attacks."""
        lines = [self._starts[at]]
        columns = self._columns(self._header_above(lines[0]))
        for start in (start for start in self.rows if start > lines[0]):
            used = [column for column, cell in zip(columns, self.rows[start], strict=False) if column and cell.strip()]
            if not used or any(column.action is None and column.key != "actions" for column in used):
                break
            lines.append(start)
        return lines

    def _with_entry(self, at: int, old: Entry, new: Entry) -> Iterator[str]:
        """Its actions stay in the columns that they have, if they can. Otherwise they get numbered ones."""
        for afresh in (False, True):
            cells, is_new = self._cells(), at == len(self.entries)
            lines = self._lines_of(min(at, len(self.entries) - 1)) if self.entries else []
            header = self._header_above(lines[0] if lines else max(self.rows) + 1)
            row = _Row(cells, header, self._columns(header), 0 if is_new else lines[0], self.reading)
            if is_new:
                cells.add_row(lines[-1] if lines else header, header)
            for key in [key for key in old | new if key != "actions" and old.get(key) != new.get(key)]:
                row.put(Column(key), new.get(key, ""))
            if afresh:
                cells.remove_rows([] if is_new else lines[1:])
                row.put_actions_afresh(new["actions"])
            elif old.get("actions", []) != new["actions"]:
                row.put_actions(old.get("actions", []), new["actions"], [] if is_new else self.rows[lines[0]])
            yield cells.text


class _Row:
    """One entry's row, which gets a new column for any value that has none."""

    def __init__(self, cells: Cells, header: int, columns: list[Column | None], start: int, reading: Reading) -> None:
        self.cells, self.header, self.columns, self.start, self.reading = cells, header, columns, start, reading

    def put(self, column: Column, value: str) -> None:
        if value and column not in self.columns:
            self.cells.add_column(self.header, len(self.columns), self._heading(column))
            self.columns.append(column)
        if column in self.columns:
            self.cells.put(self.start, self.columns.index(column), value)

    def put_actions(self, old: list[Entry], new: list[Entry], cells: list[str]) -> None:
        given = {column: cell for column, cell in zip(self.columns, cells, strict=False) if column and cell.strip()}
        in_prose = len(written_out(given.get(Column("actions"), "")))
        sets = [column.action for column in (*given, *self.columns) if column and column.action is not None]
        numbers = list(dict.fromkeys([*sets, *range(1, len(new) + 1)]))
        for number, (was, now) in zip(numbers, zip_longest(old[in_prose:], new[in_prose:]), strict=False):
            for key in [key for key in (was or {}) | (now or {}) if (was or {}).get(key) != (now or {}).get(key)]:
                self.put(Column(key, number), (now or {}).get(key, ""))

    def put_actions_afresh(self, actions: list[Entry]) -> None:
        for column in self.columns:
            if column and (column.action is not None or column.key == "actions"):
                self.put(column, "")
        for number, action in zip(count(1), actions):
            for key, value in action.items():
                self.put(Column(key, number), value)

    def _heading(self, column: Column) -> str:
        words = column.key.replace("_", " ")
        if column.action is not None:
            return f"Action {column.action} {words}".removesuffix(" name") if column.action > 0 else words.capitalize()
        field = self.reading.keys.get(column.key)
        return field.label if field and self.reading.keys.key_for(field.label) == column.key else words.capitalize()


def _names(value: Any) -> str:
    items = as_list(value)
    if any(isinstance(item, dict) and list(item) != ["name"] for item in items):
        raise Fault("a spreadsheet holds only the names in this list", "put what else there is to say in the notes")
    return ", ".join(item["name"] if isinstance(item, dict) else item for item in items)

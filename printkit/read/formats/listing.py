"""What a reader is given, and what it gives back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from printkit.diagnostics import Diagnostic, Fault, Report, Where, quoted
from printkit.migrations import versions
from printkit.schema.fields import Keys
from printkit.schema.keys import ENCOUNTER
from printkit.schema.nodes import Map, as_list, plain_key

ROLES = ("party", "npcs", "cards")
# What a reader raises when a file's data has a shape that its tool never writes.
MISSHAPEN = (AttributeError, TypeError, KeyError, ValueError, IndexError, OverflowError, StopIteration, re.error)
TYPE_IT = "type the few figures that the kit needs, like {name: Wren, ac: 15, hp: 24}"
WHAT_IS_READ = (
    "printkit reads YAML lists, sheets with a header row, pasted, Markdown and Obsidian stat blocks, and the files of "
    "5etools, the 5e API, Open5e, Foundry, Fight Club, Improved Initiative and rpg-cards"
)


class Reading(NamedTuple):
    """`keys` and `action_keys` tell a sheet's reader which columns mean something."""

    keys: Keys
    action_keys: Keys
    report: Report
    role: str
    keep_unknown: bool = False

    @property
    def wants_cards(self) -> bool:
        return self.role == "cards" or self.keep_unknown


class Imported(Map):
    """An entry from another tool's file. Its `remarks` are told when it is used, so a large bestiary stays quiet."""

    __slots__ = ("remarks", "picture")
    remarks: list[Diagnostic]
    picture: str | None  # as the file names it, not yet looked for

    @staticmethod
    def at(where: Where) -> Imported:
        entry = Imported()
        entry.where, entry.remarks, entry.picture = where, [], None
        return entry

    def note(self, message: str, hint: str = "") -> None:
        self.remarks.append(Diagnostic("note", self.where, message, hint))

    def warn(self, message: str, hint: str = "") -> None:
        self.remarks.append(Diagnostic("warning", self.where, message, hint))

    def without_blanks(self) -> Imported:
        for key in [key for key, value in self.items() if value in (None, "", [], {})]:
            del self[key]
        return self


@dataclass
class Listing:
    """`entries` are those whose file does not say whether they are the party or its foes."""

    entries: list[Any] = field(default_factory=list)
    by_role: dict[str, Any] = field(default_factory=dict)
    defined: list[Any] = field(default_factory=list)  # creatures that the entries may start from, or files of them
    unclear: Fault | None = None  # why the file can serve as a bestiary, but not as a list
    is_damaged: bool = False  # a fault that explains why it is empty has been reported

    @staticmethod
    def of_document(document: object, name: str, reading: Reading) -> Listing:
        if isinstance(document, Map):
            by_role = {role: value for key, value in document.items() if (role := ENCOUNTER.key_for(key)) in ROLES}
            if by_role:
                versions.ENCOUNTER.migrate(document)
                books = [value for key, value in document.items() if ENCOUNTER.key_for(key) == "bestiary"]
                defined = [entry for book in books for entry in as_list(book)]
                return Listing(by_role={role: value for role, value in by_role.items() if role}, defined=defined)
            if not any(map(reading.keys.key_for, document)):
                _check_keyed_by_name(document, name, reading)
                versions.ENCOUNTER.migrate(document)
                return Listing(by_role={"npcs": document})
        _check_understood(as_list(document), name, reading)
        if isinstance(document, Map):
            versions.ENCOUNTER.migrate(document)
        return Listing(as_list(document))

    def for_role(self, role: str, path: Path) -> Any:
        """A file with one list of creatures serves as the party or as the NPCs, whichever it is named as."""
        if self.unclear:
            raise self.unclear
        if role in self.by_role:
            return self.by_role[role]
        other = self.by_role.get({"party": "npcs", "npcs": "party"}.get(role, ""))
        if not (found := self.entries or other or []) and not self.is_damaged:
            raise self._nothing_in(path, "cards" if role == "cards" else "creatures")
        return found

    def definitions(self, named_file: Path | None) -> list[Any]:
        """The file's lists of creatures, for a bestiary."""
        lists = [self.defined or self.entries, *(self.by_role.get(role) for role in ("npcs", "party"))]
        if named_file and not any(lists) and not self.is_damaged:
            raise self._nothing_in(named_file, "creatures")
        return list(filter(None, lists))

    def imported(self) -> Iterator[Imported]:
        lists = [self.entries, self.defined, *self.by_role.values()]
        found = {id(entry): entry for listed in lists for entry in as_list(listed) if isinstance(entry, Imported)}
        return iter(found.values())

    def _nothing_in(self, path: Path, what: str) -> Fault:
        hint = WHAT_IS_READ
        if what == "creatures" and "cards" in self.by_role:
            hint = "it holds cards or spells: name it under `cards:` or `spellbook:`"
        return Fault(f"I found no {what} in {path.name}", hint, Where(str(path)))


def _check_keyed_by_name(document: Map, name: str, reading: Reading) -> None:
    """`{Orc: {hp: 15}, Wolf: 2}` lists creatures. Another program's settings do not."""

    def is_a_creature(key: str, value: object) -> bool:
        if isinstance(value, dict):
            return not value or any(map(reading.keys.key_for, value))
        return value is None or key.isdigit() or str(value).isdigit()

    listed = {key: value for key, value in document.items() if plain_key(key) != "version"}
    if reading.role != "cards" and listed and not any(is_a_creature(*item) for item in listed.items()):
        raise _unknown_shape(name, list(listed))


def _check_understood(entries: list[Any], name: str, reading: Reading) -> None:
    """A list with names, but with no figure that we know among many keys that we do not, is another program's."""
    records = [entry for entry in entries if isinstance(entry, dict) and len(entry) > 1]
    unknown = {key: None for entry in records for key in entry if not reading.keys.key_for(key) and key[:2] != "x-"}
    known = {
        own
        for entry in records
        for key, value in entry.items()
        if (own := reading.keys.key_for(key)) and (not isinstance(value, dict) or reading.keys[own].type != "number")
    }
    figures = known - {"name", "notes", "type", "portrait", "icon", "color", "count", "kind", "tags", "size"}
    if len(unknown) >= 3 and not figures:
        raise _unknown_shape(name, list(unknown))


def _unknown_shape(name: str, keys: list[str]) -> Fault:
    shown = ", ".join(map(quoted, keys[:4]))
    return Fault(
        f"I found no creatures in {Path(name).name}: I do not know its keys {shown}", WHAT_IS_READ, Where(name)
    )

"""What a reader is given, and what it gives back."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from printkit.diagnostics import Fault, Report, Where
from printkit.schema.fields import Keys
from printkit.schema.keys import ENCOUNTER
from printkit.source.nodes import Map, as_list
from printkit.source.tree import check_version

ROLES = ("party", "npcs", "cards")
_WHAT_IS_READ = (
    "printkit reads YAML lists, sheets with a header row, Obsidian and Markdown stat blocks, 5etools and 5e API JSON"
)


class Reading(NamedTuple):
    """`keys` and `action_keys` tell a sheet's reader which columns mean something."""

    keys: Keys
    action_keys: Keys
    report: Report
    role: str
    keep_unknown: bool = False


@dataclass
class Listing:
    """`entries` are those whose file does not say whether they are the party or its foes."""

    entries: list[Any] = field(default_factory=list)
    by_role: dict[str, Any] = field(default_factory=dict)
    defined: list[Any] = field(default_factory=list)  # creatures that the entries may start from, or files of them
    unclear: Fault | None = None  # why the file can serve as a bestiary, but not as a list

    @staticmethod
    def of_document(document: Any, name: str, reading: Reading) -> Listing:
        if isinstance(document, Map):
            check_version(document)
            by_role = {role: value for key, value in document.items() if (role := ENCOUNTER.key_for(key)) in ROLES}
            if by_role:
                books = [value for key, value in document.items() if ENCOUNTER.key_for(key) == "bestiary"]
                defined = [entry for book in books for entry in as_list(book)]
                return Listing(by_role={role: value for role, value in by_role.items() if role}, defined=defined)
            if not any(map(reading.keys.key_for, document)):
                return Listing(by_role={"npcs": document})
        return Listing(as_list(document))

    def for_role(self, role: str, path: Path) -> Any:
        """A file with one list of creatures serves as the party or as the NPCs, whichever it is named as."""
        if self.unclear:
            raise self.unclear
        if role in self.by_role:
            return self.by_role[role]
        other = self.by_role.get({"party": "npcs", "npcs": "party"}.get(role, ""))
        if not (found := self.entries or other):
            raise _nothing_in(path, "cards" if role == "cards" else "creatures")
        return found

    def definitions(self, named_file: Path | None) -> list[Any]:
        """Its lists of creatures, for a bestiary."""
        lists = [self.defined or self.entries, *(self.by_role.get(role) for role in ("npcs", "party"))]
        if named_file and not any(lists):
            raise _nothing_in(named_file, "creatures")
        return list(filter(None, lists))


def _nothing_in(path: Path, what: str) -> Fault:
    return Fault(f"I found no {what} in {path.name}", _WHAT_IS_READ, Where(str(path)))

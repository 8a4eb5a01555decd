"""Turns the entries of `party:`, `npcs:` and `cards:` into checked records, following files and `from:`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printkit import limits, readers
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.loader import adapt
from printkit.model import values
from printkit.model.fields import check_required, read_record
from printkit.model.keys import built_in
from printkit.model.ruleset import RuleSet
from printkit.readers import srd
from printkit.readers.names import Index, shorthand
from printkit.resources import Library
from printkit.source.nodes import Record, as_list, where_of

_NAMES_A_FILE = re.compile(r".+\.(ya?ml|csv|tsv|txt|xls[xm]?|ods|json|md|markdown)(#.*)?", re.I | re.S)
_NOT_INHERITED = ("count", "from", "ally")


class Roster:
    def __init__(self, rules: RuleSet, bestiary: Any, encounter: Path, library: Library, report: Report) -> None:
        self.rules, self.library, self.report, self.encounter = rules, library, report, encounter
        self.bestiary = Index()
        self.entries_read = 0
        for named in as_list(bestiary):
            with report.catching(where_of(named)):
                for entry in self._bestiary_entries(named):
                    self.bestiary.add(self._name_of(entry), entry)

    def creatures(self, raw: Any, role: str) -> list[Record]:
        records = []
        for entry, siblings in self._entries(raw, role, [self.encounter.resolve()]):
            with self.report.catching(where_of(entry)):
                record = self._creature(entry, siblings, [])
                if check_required(record, self.rules.creature, self.report):
                    records.append(adapt.finished(record, self.rules, self.report))
        return records

    def cards(self, raw: Any) -> list[Record]:
        cards = []
        for entry, _ in self._entries(raw, "cards", [self.encounter.resolve()]):
            named = {"name": entry} if isinstance(entry, str) else entry
            card = read_record(named, self.rules.card, self.report, where_of(entry))
            if isinstance(named, dict) and check_required(card, self.rules.card, self.report):
                cards.append(card)
        return cards

    def _entries(self, raw: Any, role: str, open_files: list[Path]) -> Iterator[tuple[Any, list[Any]]]:
        """Each entry with the list that it stands in; an entry that names a file gives that file's entries."""
        entries = self._listed(raw, role)
        for entry in entries:
            self.entries_read += 1
            if self.entries_read > limits.PIECES:
                raise Fault(f"there are over the limit of {limits.PIECES:,} entries", "use fewer", where_of(entry))
            if not (isinstance(entry, str) and self._names_a_file(entry)):
                yield entry, entries
                continue
            listed: Any = None
            with self.report.catching(where_of(entry)):
                path, part = readers.split_path(values.path(entry) or "")
                if path.resolve() in open_files or len(open_files) > limits.NESTING:
                    raise Fault(f"{path.name} includes itself", "remove this line")
                listed = self._read(path, part, role).for_role(role, path)
            if listed:
                yield from self._entries(listed, role, [*open_files, path.resolve()])

    def _listed(self, raw: Any, role: str) -> list[Any]:
        """A mapping with no `name` is a list keyed by name: `{Orc: {hp: 15}}`."""
        keys = self.rules.card if role == "cards" else self.rules.creature
        if isinstance(raw, dict) and not any(map(keys.key_for, raw)):
            return [adapt.pair(key, value) for key, value in raw.items()]
        return [entry for entry in as_list(raw) if entry != "" and entry != {}]

    def _names_a_file(self, entry: str) -> bool:
        return bool(_NAMES_A_FILE.fullmatch(entry)) or (len(entry) < 200 and Path(values.path(entry) or "").is_file())

    def _read(self, path: Path, part: str, role: str, report: Report | None = None) -> readers.Listing:
        self.library.used.add(path)
        keys = self.rules.card if role == "cards" else self.rules.creature
        return readers.read(path, part, readers.Reading(keys, self.rules.action, report or self.report))

    def _bestiary_entries(self, named: Any) -> Iterator[Any]:
        if not isinstance(named, str):
            yield named
            return
        path, part = readers.split_path(values.path(named) or "")
        if not path.is_dir():
            if path.resolve() == self.encounter.resolve():
                raise Fault(f"{path.name} includes itself", "remove it from `bestiary:`")
            yield from self._read(path, part, "npcs").definitions(path)
            return
        self.library.used.add(path)
        for file in readers.files_in(path):
            # A folder holds notes of every kind; only a file with creatures in it can be at fault.
            try:
                if file.resolve() != self.encounter.resolve():
                    yield from self._read(file, "", "npcs", Report()).definitions(None)
            except Fault as fault:
                if readers.mentions_stats(file):
                    self.report.warn(fault.where or Where(str(file)), f"skipped: {fault.message}", fault.hint)

    def _name_of(self, entry: Any) -> str | None:
        if not isinstance(entry, dict):
            return None
        names = (value for key, value in entry.items() if self.rules.creature.key_for(key) == "name")
        return next((name for name in names if isinstance(name, str)), None)

    def _creature(self, entry: Any, siblings: list[Any], heirs: list[Any]) -> Record:
        spelt_out = shorthand(entry, self.rules.creature.key_for, self._knows)
        record = adapt.read_creature(spelt_out, self.rules, self.report)
        base_name = built_in(record, "from", self.rules.creature) or record["from_if_known"]
        if base_name is not None:
            base = self._find(base_name, siblings, [*heirs, entry], record)
            if base is not None:
                record = self._inherit(
                    record, self._creature(base, [] if srd.is_built_in(base) else siblings, [*heirs, entry]), base
                )
        del record["from_if_known"], record["written_for"]
        for key in ("actions", "traits"):
            record[key] = [*record[key], *record.pop(key + "+")]
        return record

    def _knows(self, name: str) -> bool:
        return self.bestiary.find(name) is not None or srd.monsters().find(name) is not None

    def _find(self, name: str, siblings: list[Any], heirs: list[Any], record: Record) -> Any:
        """In the encounter itself the books come first; in another file, that file's own creatures do."""
        near = Index()
        for sibling in siblings if len(siblings) <= limits.COUNT else ():
            if not any(sibling is heir for heir in heirs):
                near.add(self._name_of(sibling), sibling)
        where = record.places.get("from") or record.where
        inline = where is not None and where.file == str(self.encounter)
        books = [self.bestiary, srd.monsters()]
        for index in [*books, near] if inline else [near, *books]:
            found = index.find(name)
            if found is not None and not any(found is heir for heir in heirs) and len(heirs) <= limits.NESTING:
                return found
        if record["from"] is None:
            return None
        if any(str(self._name_of(heir)).casefold() == name.casefold() for heir in heirs[:-1]):
            raise Fault(f"{quoted(name)} starts from itself", "remove one `from:`", where)
        known = [known for index in (*books, near) for known in index.names]
        hint = suggest(name, known, f"see `printkit list monsters`, or give its figures: {{name: {name[:60]}, ...}}")
        raise Fault(f"there is no creature called {quoted(name)}", hint, where)

    def _inherit(self, own: Record, base: Record, source: Any) -> Record:
        record = own.changed(**{key: value for key, value in base.items() if key not in _NOT_INHERITED})
        record.places = {key: place for key, place in base.places.items() if key not in _NOT_INHERITED} | own.places
        record.update({key: own[key] for key in own if key in own.places or key not in self.rules.creature})
        record["from"] = base["name"]
        if srd.is_built_in(source):
            # A fault in a built-in monster is best shown on the line that asks for it.
            record.places = dict.fromkeys(record.places, own.where) | own.places
        record["actions"] = [action.changed() for action in record["actions"]]
        record["srd"] = base.get("srd") or srd.is_built_in(source)
        record["dropped"] = [*base.get("dropped", ()), *own.get("dropped", ())]
        return record

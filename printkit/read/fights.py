"""Follows `fights:`, and gives each fight what stands outside it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Overrun, Report, quoted
from printkit.files.filesystem import Files
from printkit.model.ruleset import RuleSet
from printkit.read.scene import as_items
from printkit.read.short_forms import listed_entries
from printkit.read.yaml.merging import merged
from printkit.read.yaml.parsing import read_document
from printkit.schema import values
from printkit.schema.fields import read_record
from printkit.schema.nodes import Map, as_list, where_of
from printkit.schema.record import Record

_ADDED_TO = ("events", "statuses")
_SEARCHED_FIRST = ("bestiary", "spellbook")
_OF_THE_EVENING = ("aids", "aids+", "aids-", "print")


class ListedFight(NamedTuple):
    """One fight's keys, with those that it shares. `path` is the file that it is written in."""

    entry: Record
    path: Path


class FightLister:
    """Lists an evening's fights. `rules_for` gives the rule set that a fight's `system` and `options` ask for."""

    def __init__(self, rules: RuleSet, rules_for: Callable[[Record], RuleSet], files: Files, report: Report) -> None:
        self.rules, self.rules_for, self.files, self.report = rules, rules_for, files, report
        self.entries_read = 0
        self.own_entries: list[Record] = []  # of each fight and each file of fights, without what they share

    def lists_fights(self, entry: Record) -> bool:
        return "fights" not in self.rules.encounter.declared and bool(as_list(entry["fights"]))

    def fights(self, entry: Record, path: Path) -> list[ListedFight]:
        if not self.lists_fights(entry):
            return [ListedFight(entry, path)]
        found = self._inside(entry, path, [self.files.identity(path)])
        return [
            ListedFight(own.changed(title=own["title"] or f"Fight {number}"), home)
            for number, (own, home) in enumerate(found, 1)
        ]

    def _inside(self, outer: Record, path: Path, open_files: list[Path]) -> Iterator[ListedFight]:
        for entry in self._entries(outer["fights"]):
            self.entries_read += 1
            if self.entries_read > limits.FIGHTS:
                message = f"there are over the limit of {limits.FIGHTS} fights"
                raise Overrun(message, "split the evening into several files", where_of(entry))
            with self.report.catching(where_of(entry, outer.place("fights"))):
                home, raw = self._file(entry, open_files) if isinstance(entry, str) else (path, entry)
                if not isinstance(raw, dict):
                    raise Fault("a fight cannot be a list", "write it like {title: The ford, npcs: [3 orcs]}")
                self.own_entries.append(read_record(raw, self.rules.encounter, self.report))
                own = self._with_shared(self.own_entries[-1], outer, raw is not entry)
                if self.lists_fights(own):
                    yield from self._inside(own, home, [*open_files, self.files.identity(home)])
                else:
                    yield ListedFight(own, home)

    def _entries(self, raw: Any) -> list[Any]:
        """A mapping with none of a fight's keys is a list keyed by title: `{The ford: {npcs: [Orc]}}`."""
        entries = []
        for entry in as_list(raw):
            is_keyed = isinstance(entry, dict) and entry and not any(map(self.rules.encounter.key_for, entry))
            if is_keyed and all(isinstance(fight, Map) for fight in entry.values()):
                entries += [merged({"title": title}, fight) for title, fight in entry.items()]
            else:
                entries.append(entry)
        return entries

    def _file(self, entry: str, open_files: list[Path]) -> tuple[Path, Map]:
        path = Path(values.path(entry) or "")
        if self.files.identity(path) in open_files:
            raise Fault(f"{path.name} includes itself", "remove this line")
        if not path.suffix and not self.files.exists(path):
            hint = f"name an encounter file, or write the fight out: {{title: {entry[:60]}, npcs: [...]}}"
            raise Fault(f"there is no file called {quoted(entry)}", hint)
        return path, read_document(path, self.files, self.report)

    def _with_shared(self, own: Record, outer: Record, is_file: bool) -> Record:
        """A fight's lists add to the evening's, and its other values take their place."""
        shared = {key: value for key, value in outer.items() if key not in own.places and not _is_own(key, own)}
        fight = own.changed(**shared)
        fight.places = {key: place for key, place in outer.places.items() if key in shared} | own.places
        for key in (own.places.keys() & outer.places.keys()) - self.rules.encounter.declared:
            fight[key] = self._joined(key, outer[key], own[key])
        if is_file and "party" in own.places and "party" in outer.places:
            self._use_party_of(outer, fight)
        for key in own.places.keys() & _OF_THE_EVENING:
            tell = self.report.note if is_file else self.report.warn
            tell(own.place(key), f"one fight's `{key}` has no effect on an evening", "give it beside `fights:`")
        if own.places.keys() & ("system", "options"):
            self._check_rules(fight)
        return fight

    def _joined(self, key: str, outer: Any, own: Any) -> Any:
        if key in ("npcs", "cards"):
            return [*listed_entries(outer, key, self.rules), *listed_entries(own, key, self.rules)]
        if key in ("hazards", "treasure"):
            return [*as_items(outer), *as_items(own)]
        if key in _ADDED_TO:
            return [*as_list(outer), *as_list(own)]
        if key in _SEARCHED_FIRST:
            return [*as_list(own), *as_list(outer)]
        if key == "notes":
            return f"{outer}\n{own}"
        return merged(outer, own) if key == "options" else own

    def _use_party_of(self, outer: Record, fight: Record) -> None:
        """A file names a party so that it can be built alone."""
        if fight["party"] != outer["party"]:
            message = "the evening's party fights here, in place of this one"
            self.report.note(fight.place("party"), message, "remove one of the two to be rid of this note")
        fight["party"], fight.places["party"] = outer["party"], outer.places["party"]

    def _check_rules(self, fight: Record) -> None:
        own, shared = self.rules_for(fight), self.rules
        if (own.id, own.name) != (shared.id, shared.name):
            message = f"this fight is for {own.name}, and the evening for {shared.name}"
            raise Fault(message, "an evening has one `system`; build this fight by itself", fight.place("system"))
        if own.edition != shared.edition:
            message = "this fight is for another edition than the evening"
            raise Fault(message, "give `options: {edition: ...}` once, beside `fights:`", fight.place("options"))


def _is_own(key: str, own: Record) -> bool:
    """The keys that a fight never takes from the evening, and the user's own that it sets itself."""
    return key in ("title", "fights") or (key.startswith(("x-", "x_")) and key in own)

"""Turns the entries of `party:`, `npcs:` and `cards:` into checked records, following files and `from:`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Overrun, Report, Where, quoted, suggest
from printkit.files.filesystem import Files
from printkit.library.names import Index, named, shorthand
from printkit.library.packs import PACKS, BuiltIn, Shelf, elsewhere
from printkit.model.ruleset import RuleSet
from printkit.read import formats
from printkit.resolve import adapt, casters, following
from printkit.resolve.inheritance import Heritage
from printkit.resolve.spellbook import Spellbook
from printkit.schema import values
from printkit.schema.fields import check_required
from printkit.schema.keys import built_in
from printkit.schema.nodes import as_list, mapping, where_of
from printkit.schema.record import Record

_NAMES_A_FILE = re.compile(r".+\.(ya?ml|csv|tsv|txt|xls[xm]?|ods|json|xml|db|md|markdown)(#.*)?", re.I | re.S)
_DIGIT = re.compile(r"\d")


class Roster:
    def __init__(
        self, rules: RuleSet, bestiary: Any, encounter: Path, files: Files, report: Report, spellbook: Any = None
    ) -> None:
        self.rules, self.files, self.report, self.encounter = rules, files, report, encounter
        self.bestiary = Index()
        self.entries_read = 0
        for entry in self._defined(bestiary, [files.identity(encounter)]):
            self.bestiary.add(self._name_of(entry), entry)
        self.pack = PACKS[rules.library]
        self.heritage = Heritage(rules, report)
        self.spellbook = Spellbook(rules, self._spells_in(spellbook), report)

    def for_file(self, encounter: Path) -> Roster:
        """For another fight, with the same books."""
        other = copy(self)
        other.encounter, other.entries_read = encounter, 0
        return other

    def joined(self, first: Any, second: Any, role: str) -> list[Any]:
        return [*self._listed(first, role), *self._listed(second, role)]

    def creatures(self, raw: Any, role: str) -> list[Record]:
        records, entries = [], list(self._entries(raw, role, [self.files.identity(self.encounter)]))
        bare = {
            entry for entry, _ in entries if role == "party" and isinstance(entry, str) and not _DIGIT.search(entry)
        }
        # Beside Wren, Raven is a PC's name too, and not the bird.
        heroes = {name for name in bare if not self.bestiary.find(name)} if not all(map(self._knows, bare)) else ()
        for entry, siblings in entries:
            with self.report.catching(where_of(entry)):
                if isinstance(entry, str) and entry in heroes:
                    entry = mapping(where_of(entry) or Where(""), {"name": entry})
                record = self._creature(entry, siblings, [])
                if check_required(record, self.rules.creature, self.report):
                    if self.rules.casts:
                        casters.work_out(record, is_pc=role == "party")
                    record["actions"] = list(map(_with_range, record["actions"]))
                    records.append(adapt.finished(record, self.rules, self.report))
        return records

    def looked_up(self, name: str) -> Record | None:
        """The books' creature of this name. It is not in the fight, so its faults are not told."""
        if not self._knows(name):
            return None
        quiet = self.for_file(self.encounter)
        quiet.report, quiet.spellbook = Report(), copy(self.spellbook)
        quiet.heritage, quiet.spellbook.report = Heritage(self.rules, quiet.report), quiet.report
        found = quiet.creatures([mapping(Where(str(self.encounter)), {"from": name})], "npcs")
        return found[0] if found else None

    def cards(self, raw: Any) -> list[Record]:
        cards: list[Record] = []
        for entry, _ in self._entries(raw, "cards", [self.files.identity(self.encounter)]):
            with self.report.catching(where_of(entry)):
                cards += filter(None, [self.spellbook.card(entry)])
        return cards

    def _spells_in(self, raw: Any) -> Iterator[Any]:
        """The entries of a spellbook, unchecked: only those that the fight uses can be at fault."""
        for entry in self._listed(raw, "cards"):
            if not isinstance(entry, str):
                yield entry
                continue
            with self.report.catching(where_of(entry)):
                path, part = _file_named(entry, [self.files.identity(self.encounter)], self.files)
                in_folder = self.files.is_folder(path)
                for file in formats.files_in(path, self.files) if in_folder else [path]:
                    report = Report() if in_folder else self.report  # a folder holds notes of every kind
                    with report.catching(where_of(entry)):
                        yield from self._listed(_spells_of(self._read(file, part, "cards", report), file), "cards")

    def _entries(
        self, raw: Any, role: str, open_files: list[Path], defined: Sequence[Any] = ()
    ) -> Iterator[tuple[Any, list[Any]]]:
        """Each entry with the creatures of its own file; an entry that names a file gives that file's entries."""
        entries = self._listed(raw, role)
        siblings = [*defined, *(each for each in entries if isinstance(each, dict) and "from_if_known" not in each)]
        for entry in entries:
            self.entries_read += 1
            if self.entries_read > limits.PIECES:
                raise Overrun(f"there are over the limit of {limits.PIECES:,} entries", "use fewer", where_of(entry))
            if not (isinstance(entry, str) and self._names_a_file(entry)):
                yield entry, siblings
                continue
            with self.report.catching(where_of(entry)):
                path, part = _file_named(entry, open_files, self.files)
                listing, now_open = self._read(path, part, role, self.report), [*open_files, self.files.identity(path)]
                own = list(self._defined(listing.defined, now_open))
                yield from self._entries(listing.for_role(role, path), role, now_open, own)

    def _listed(self, raw: Any, role: str) -> list[Any]:
        """A mapping with no `name` is a list keyed by name: `{Orc: {hp: 15}}`."""
        keys = self.rules.card if role == "cards" else self.rules.creature
        if isinstance(raw, dict) and not any(map(keys.key_for, raw)):
            return [_keyed(key, value, role) for key, value in raw.items()]
        entries = []
        for entry in as_list(raw):
            if isinstance(entry, dict) and _holds_several(entry, role) and not any(map(keys.key_for, entry)):
                entries += self._listed(entry, role)
            elif entry != "" and entry != {}:
                entries.append(entry)
        return entries

    def _names_a_file(self, entry: str) -> bool:
        return bool(_NAMES_A_FILE.fullmatch(entry)) or (
            len(entry) < 200
            and self.files.may_read(path := Path(values.path(entry) or ""))
            and self.files.is_file(path)
        )

    def _read(self, path: Path, part: str, role: str, report: Report) -> formats.Listing:
        keys = self.rules.card if role == "cards" else self.rules.creature
        return formats.read(path, part, self.files, formats.Reading(keys, self.rules.action, report, role))

    def _defined(self, raw: Any, open_files: list[Path], in_folder: bool = False) -> Iterator[Any]:
        """The creatures of a bestiary, unchecked: only those that the fight uses can be at fault."""
        for entry in self._listed(raw, "npcs"):
            if isinstance(entry, dict):
                yield shorthand(entry, self.rules.creature.key_for, self._knows)
            elif isinstance(entry, str) and not in_folder and (len(open_files) == 1 or self._names_a_file(entry)):
                with self.report.catching(where_of(entry)):
                    path, part = _file_named(entry, open_files, self.files)
                    if self.files.is_folder(path):
                        yield from self._defined_in_folder(path)
                        continue
                    for listed in self._read(path, part, "npcs", self.report).definitions(path):
                        yield from self._defined(listed, [*open_files, self.files.identity(path)])

    def _defined_in_folder(self, folder: Path) -> Iterator[Any]:
        """A folder holds notes of every kind, so a fault is only a warning, and only in a file with stats in it."""
        for file in formats.files_in(folder, self.files):
            if self.files.identity(file) == self.files.identity(self.encounter):
                continue
            faults = Report()
            with faults.catching(Where(str(file))):
                for listed in self._read(file, "", "npcs", faults).definitions(None):
                    yield from self._defined(listed, [], in_folder=True)
            for fault in faults.diagnostics if faults.failed and formats.mentions_stats(file, self.files) else ():
                self.report.warn(fault.where, f"in the bestiary: {fault.message}", fault.hint)

    def _name_of(self, entry: Any) -> str | None:
        if not isinstance(entry, dict):
            return None
        names = (value for key, value in entry.items() if self.rules.creature.key_for(key) == "name")
        return next((name for name in names if isinstance(name, str)), None)

    def _creature(self, entry: Any, siblings: list[Any], heirs: list[Any]) -> Record:
        spelt_out = shorthand(entry, self.rules.creature.key_for, self._knows)
        if isinstance(entry, BuiltIn):
            spelt_out = self.rules.rewording.entry(
                spelt_out if self.rules.casts else casters.listed_only(entry, self.pack)
            )
        if isinstance(entry, formats.Imported):
            self.report.extend(entry.remarks)
        spelt_out, additions = self.heritage.without_additions(spelt_out)
        spelt_out, adjustments = self.heritage.without_adjustments(spelt_out)
        record = adapt.read_creature(spelt_out, self.rules, self.report)
        if self.rules.casts:
            casters.read(record, self.spellbook, self.report)
        own, parent = record, None
        base_name = built_in(record, "from", self.rules.creature) or record["from_if_known"]
        for name in [] if base_name is None else [base_name, *own["from+"]]:
            if (base := self._find(name, siblings, [*heirs, entry], own)) is not None:
                its_siblings = siblings if any(base is sibling for sibling in siblings) else []
                further = self._creature(base, its_siblings, [*heirs, entry])
                parent = self.heritage.filled_in(parent, further) if parent else further
                record = self.heritage.inherited(own, parent, base)
                self.heritage.blank_out(record, spelt_out)
        if own["from_if_known"] and not parent and record["name"] is None:
            record["name"], hint = own["from_if_known"], "add its note to a `bestiary:`, or write its figures in"
            self.report.warn(own.where, f"there is no stat block for {quoted(record['name'])}, so it is blank", hint)
        follows = parent is not None and "all" in self.rules.from_5e
        if parent and follows:
            following.follow_changes(record, parent, own, self.report)
        self.heritage.adjust(record, adjustments)
        if parent and follows:
            following.follow_totals(record, parent, own)
        del record["from_if_known"], record["written_for"], record["from+"]
        if self.rules.casts and parent:
            casters.keep_in_step(record, parent, own)
        self.heritage.apply_changes(record, additions, replaces=bool(base_name))
        if parent:
            following.drop_lost_attacks(record, parent)
        return record

    def _knows(self, name: str) -> bool:
        return self.bestiary.find(name) is not None or self.pack.monsters.find(name) is not None

    def _find(self, name: str, siblings: list[Any], heirs: list[Any], record: Record) -> Any:
        """In the encounter itself the books come first; in another file, that file's own creatures do."""
        near = Index()
        for sibling in siblings if len(siblings) <= limits.COUNT else ():
            if not any(sibling is heir for heir in heirs):
                near.add(self._name_of(sibling), sibling)
        where = record.places.get("from") or record.where
        inline = where is not None and where.file == str(self.encounter)
        books: list[Index | Shelf] = [self.bestiary, self.pack.monsters]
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
        if self.rules.casts:
            hint = elsewhere(name, "monsters", self.pack.id, bool(self.rules.editions)) or hint
        raise Fault(f"there is no creature called {quoted(name)}", hint, where)


def _with_range(action: Record) -> Record:
    """A template that knows no `area` still prints it."""
    is_bare = action["range"] is None and isinstance(action["area"], str)
    return action.changed(range=action["area"]) if is_bare else action


def _spells_of(listing: formats.Listing, path: Path) -> Any:
    """A mapping with no list of `cards` has its spells under `spells`, or keyed by name."""
    keyed = listing.by_role.get("npcs")
    if "cards" in listing.by_role or not isinstance(keyed, dict):
        return listing.for_role("cards", path)
    return next((value for key, value in keyed.items() if key.casefold() in ("spells", "spellbook")), keyed)


def _file_named(entry: str, open_files: list[Path], files: Files) -> tuple[Path, str]:
    path, part = formats.split_path(values.path(entry) or "", files)
    if files.identity(path) in open_files or len(open_files) > limits.NESTING:
        raise Fault(f"{path.name} includes itself", "remove this line")
    return path, part


def _holds_several(entry: dict[str, Any], role: str) -> bool:
    """True for an item of a list that may itself be keyed by name. A lone `Orc: 2` is a short form, read later."""
    if role == "cards":
        return bool(entry)
    is_named = [
        value is None or isinstance(value, dict) or key.isdigit() or str(value).isdigit()
        for key, value in entry.items()
    ]
    return all(is_named) and (len(entry) > 1 or None in entry.values())


def _keyed(name: str, value: Any, role: str) -> Any:
    where = where_of(name) or Where("")
    if role == "cards":
        return mapping(where, {"name": name, **(value if isinstance(value, dict) else {"text": value})})
    return named(name, value or {}) if value is None or isinstance(value, dict) else mapping(where, {name: value})

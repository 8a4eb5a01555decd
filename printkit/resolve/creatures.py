"""Turns the entries of `party:`, `npcs:` and `cards:` into checked records, following files and `from:`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Overrun, Report, Where, quoted, suggest
from printkit.files.filesystem import Files
from printkit.model.ruleset import RuleSet
from printkit.read.formats import Imported
from printkit.read.library.books import Books
from printkit.read.library.libraries import Found, Libraries
from printkit.read.library.library import Library, with_credit
from printkit.read.library.names import Index, shorthand
from printkit.resolve import adapt
from printkit.resolve.inheritance import Heritage
from printkit.resolve.spellbook import Spellbook
from printkit.schema.fields import check_required
from printkit.schema.keys import built_in
from printkit.schema.nodes import mapping, where_of
from printkit.schema.record import Record

_DIGIT = re.compile(r"\d")


class Roster:
    def __init__(
        self, rules: RuleSet, bestiary: Any, encounter: Path, files: Files, report: Report, spellbook: Any = None
    ) -> None:
        self.rules, self.files, self.report, self.encounter = rules, files, report, encounter
        self.entries_read = 0
        self.libraries = Libraries(rules, files, report)
        self.books = Books(rules, files, report, self._knows)
        self.bestiary, own_spells = Index(), Index()
        for entry in self.books.creatures(bestiary, [encounter]):
            self.bestiary.add(self.books.name_of(entry), entry)
        for entry in self.books.cards(spellbook, [encounter]):
            own_spells.add(self.books.name_of(entry, "cards"), entry)
        self.heritage = Heritage(rules, report)
        self.spellbook = Spellbook(rules, own_spells, self.libraries, report)

    def for_file(self, encounter: Path) -> Roster:
        """For another fight, with the same books."""
        other = copy(self)
        other.encounter, other.entries_read = encounter, 0
        return other

    def joined(self, first: Any, second: Any, role: str) -> list[Any]:
        return [*self.books.listed(first, role), *self.books.listed(second, role)]

    def creatures(self, raw: Any, role: str) -> list[Record]:
        records, entries = [], list(self._entries(raw, role, [self.encounter]))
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
                    self.rules.module.finish_creature(record, is_pc=role == "party")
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
        for entry, _ in self._entries(raw, "cards", [self.encounter]):
            with self.report.catching(where_of(entry)):
                cards += filter(None, [self.spellbook.card(entry)])
        return cards

    def _entries(
        self, raw: Any, role: str, open_files: list[Path], defined: Sequence[Any] = ()
    ) -> Iterator[tuple[Any, list[Any]]]:
        """Each entry with the creatures of its own file; an entry that names a file gives that file's entries."""
        entries = self.books.listed(raw, role)
        siblings = [*defined, *(each for each in entries if isinstance(each, dict) and "from_if_known" not in each)]
        for entry in entries:
            self.entries_read += 1
            if self.entries_read > limits.PIECES:
                raise Overrun(f"there are over the limit of {limits.PIECES:,} entries", "use fewer", where_of(entry))
            if not (isinstance(entry, str) and self.books.names_a_file(entry)):
                yield entry, siblings
                continue
            with self.report.catching(where_of(entry)):
                path, part = self.books.file_named(entry, open_files)
                listing, now_open = self.books.read(path, part, role, self.report), [*open_files, path]
                own = list(self.books.creatures(listing.defined, now_open))
                yield from self._entries(listing.for_role(role, path), role, now_open, own)

    def _creature(self, entry: Any, siblings: list[Any], heirs: list[Any], library: Library | None = None) -> Record:
        """`library` is the one that holds the entry, and `heirs` are the entries that start from it."""
        module, spelt_out = self.rules.module, shorthand(entry, self.rules.creature.key_for, self._knows)
        if library and library.is_built_in:
            spelt_out = self.rules.reworded(module.built_in_creature(entry, library.shelves["spells"].find))
        if isinstance(entry, Imported):
            self.report.extend(entry.remarks)
        spelt_out, additions = self.heritage.without_additions(spelt_out)
        spelt_out, adjustments = self.heritage.without_adjustments(spelt_out)
        record = adapt.read_creature(spelt_out, self.rules, self.report)
        module.read_creature(record, self.rules.creature, self.spellbook.spells, self.report)
        own, parent = record, None
        base_name = built_in(record, "from", self.rules.creature) or record["from_if_known"]
        for name in [] if base_name is None else [base_name, *own["from+"]]:
            if base := self._find(name, siblings, [*heirs, entry], own, library):
                its_siblings = siblings if any(base.entry is sibling for sibling in siblings) else []
                further = self._creature(base.entry, its_siblings, [*heirs, entry], base.library)
                further["_credits"] = with_credit(base.library, further.get("_credits", ()))
                parent = self.heritage.filled_in(parent, further) if parent else further
                record = self.heritage.inherited(own, parent, base.library)
                self.heritage.blank_out(record, spelt_out)
        if own["from_if_known"] and not parent and record["name"] is None:
            record["name"], hint = own["from_if_known"], "add its note to a `bestiary:`, or write its figures in"
            self.report.warn(own.where, f"there is no stat block for {quoted(record['name'])}, so it is blank", hint)
        if parent:
            module.follow_keys(record, parent, own, self.report)
        self.heritage.adjust(record, adjustments)
        if parent:
            module.follow_totals(record, parent, own)
        del record["from_if_known"], record["written_for"], record["from+"]
        self.heritage.apply_changes(record, additions, replaces=bool(base_name))
        if parent:
            self.heritage.drop_lost_attacks(record, parent)
            module.follow_lists(record, parent)
        if library and parent:
            record["dropped"] = []  # its author chose what to take from another game's creature
        return record

    def _knows(self, name: str) -> bool:
        return self.bestiary.find(name) is not None or self.libraries.has_creature(name)

    def _find(
        self, name: str, siblings: list[Any], heirs: list[Any], record: Record, library: Library | None
    ) -> Found | None:
        """In the encounter itself the books come first; in another file, that file's own creatures do."""
        near = Index()
        for sibling in siblings if len(siblings) <= limits.COUNT else ():
            if not any(sibling is heir for heir in heirs):
                near.add(self.books.name_of(sibling), sibling)
        where = record.places.get("from") or record.where
        inline = where is not None and where.file == str(self.encounter)
        nearby, in_books = _found_in(near, name), self._in_books(name, library)
        for found in chain(in_books, nearby) if inline else chain(nearby, in_books):
            if not any(found.entry is heir for heir in heirs) and len(heirs) <= limits.NESTING:
                return found
        if record["from"] is None:
            return None
        if any(str(self.books.name_of(heir)).casefold() == name.casefold() for heir in heirs[:-1]):
            raise Fault(f"{quoted(name)} starts from itself", "remove one `from:`", where)
        known = [*self.bestiary.names, *self.libraries.names("creatures"), *near.names]
        hint = suggest(name, known, f"see `printkit list monsters`, or give its figures: {{name: {name[:60]}, ...}}")
        hint = self.libraries.in_another_edition(name, "creatures") or hint
        raise Fault(f"there is no creature called {quoted(name)}", hint, where)

    def _in_books(self, name: str, library: Library | None) -> Iterator[Found]:
        """A library's entry never starts from the encounter's bestiary."""
        yield from () if library else _found_in(self.bestiary, name)
        yield from self.libraries.named(name, "creatures", start=library)


def _found_in(index: Index, name: str) -> list[Found]:
    return [] if (entry := index.find(name)) is None else [Found(entry, None)]

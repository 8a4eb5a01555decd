"""Resolves each entry of `party:` and `npcs:` to one whole creature, by following its `from:`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from printkit.diagnostics import Report, Where, quoted
from printkit.model.borrowing import Borrowed
from printkit.model.module import Occasion
from printkit.read.creature import CreatureEntry, read_creature
from printkit.read.entry_lists import ListedEntry
from printkit.read.formats import Imported
from printkit.read.library.library import with_credit
from printkit.read.library.name_index import shorthand
from printkit.read.sources import Sources
from printkit.resolve import amendments, inheritance
from printkit.resolve.bases import Link, find_base, no_such_base
from printkit.resolve.cards import CardResolver
from printkit.resolve.current_hp import check_current_hp
from printkit.resolve.losses import Losses, losses_of_library_entry, note_losses
from printkit.schema.fields import check_required
from printkit.schema.keys import value_unless_declared
from printkit.schema.nodes import mapping, where_of
from printkit.schema.record import Record


class CreatureResolver:
    """Resolves the creatures of one fight, which is written in the file `home`."""

    def __init__(self, sources: Sources, home: Path, report: Report, in_pencil: bool = False) -> None:
        self.rules, self._sources, self._home, self._report = sources.rules, sources, home, report
        self._cards, self._in_pencil = CardResolver(sources, report), in_pencil

    def occasion(self, is_pc: bool) -> Occasion:
        edition = next((library.edition for library in self._sources.libraries.all if library.edition), None)
        return Occasion(is_pc, edition, in_pencil=self._in_pencil and is_pc, report=self._report)

    def creatures(self, entries: Iterable[ListedEntry], are_pcs: bool) -> list[Record]:
        creatures = []
        for entry in entries:
            with self._report.catching(where_of(entry.raw)):
                creature = self._resolved(Link(entry.raw, entry.siblings))
                if check_required(creature, self.rules.creature, self._report):
                    self.rules.module.finish_creature(creature, self.occasion(are_pcs))
                    check_current_hp(creature, self.rules, self._report)
                    self._warn_of_dropped_keys(creature)
                    note_losses(creature, creature.pop("losses"), self.rules, self._report)
                    creature["srd"] = bool(creature.get("srd"))
                    creatures.append(creature)
        return creatures

    def looked_up(self, name: str) -> Record | None:
        """The books' creature of this name. It is not in the fight, so its faults are not told."""
        if not self._sources.has_creature(name):
            return None
        entry = ListedEntry(mapping(Where(str(self._home)), {"from": name}))
        found = CreatureResolver(self._sources, self._home, Report()).creatures([entry], are_pcs=False)
        return found[0] if found else None

    def _resolved(self, link: Link) -> Record:
        rules, module, entry = self.rules, self.rules.module, self._read(link)
        own = entry.keys
        base_name = value_unless_declared(own, "from", rules.creature) or own["from_if_known"]
        creature, base = self._started_from([] if base_name is None else [base_name, *own["from+"]], entry, link)
        if own["from_if_known"] and not base and creature["name"] is None:
            creature["name"], hint = own["from_if_known"], "add its note to a `bestiary:`, or write its figures in"
            self._report.warn(own.where, f"there is no stat block for {quoted(creature['name'])}, so it is blank", hint)
        if base:
            creature["losses"] = base["losses"]
            module.follow_keys(creature, base, own, self._report)
        amendments.add_amounts(creature, entry.signed_amounts, rules, self._report)
        if base:
            module.follow_totals(creature, base, own)
        del creature["from_if_known"], creature["written_for"], creature["from+"]
        amendments.change_lists(creature, rules, self._report, replaces=bool(base_name))
        amendments.add_words(creature, entry.added_words)
        if base:
            amendments.drop_lost_attacks(creature, base)
            module.follow_lists(creature, base)
        if link.library and base:
            creature["dropped"] = []  # its author chose what to take from another game's creature
            creature["losses"] = losses_of_library_entry(creature, base)
        return creature

    def _read(self, link: Link) -> CreatureEntry:
        rules, library, borrowed = self.rules, link.library, Borrowed({})
        if library and library.is_built_in and isinstance(link.raw, dict):
            spell_named = library.shelves["spells"].find
            borrowed = rules.module.built_in_creature(rules.reworded(link.raw), rules.borrowing, spell_named)
            raw: object = borrowed.entry
        else:
            raw = shorthand(link.raw, rules.creature.key_for, self._sources.has_creature)
        if isinstance(link.raw, Imported):
            self._report.extend(link.raw.remarks)
        entry = read_creature(raw, rules, self._report)
        entry.keys["losses"] = Losses(borrowed.left_out, borrowed.shortened, borrowed.left_out)
        rules.module.read_creature(entry.keys, rules.creature, self._cards.spells, self._report)
        return entry

    def _started_from(self, names: list[str], entry: CreatureEntry, link: Link) -> tuple[Record, Record | None]:
        """The entry with all that it inherits, and the creatures of these names combined."""
        own = creature = entry.keys
        where, base = own.place("from"), None
        for name in names:
            found = find_base(name, link, self._sources, books_first=bool(where and where.file == str(self._home)))
            if found:
                further = self._resolved(found)
                further["_credits"] = with_credit(found.library, further.get("_credits", ()))
                base = inheritance.combined(base, further) if base else further
                creature = inheritance.inherited(entry, base, found.library, self.rules)
            elif own["from"] is not None:
                raise no_such_base(name, link, self._sources, where)
        return creature, base

    def _warn_of_dropped_keys(self, creature: Record) -> None:
        if dropped := ", ".join(dict.fromkeys(creature.pop("dropped", ()))):
            message = f"{quoted(creature['name'])} has 5e figures that mean something else in {self.rules.name}"
            hint = "give its own figures beside `from:`"
            self._report.warn(creature.where, f"{message}, so they are left out: {dropped}", hint)

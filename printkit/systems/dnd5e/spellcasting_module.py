"""`module: spellcasting`: creatures have 5e's spells and slots, and their figures follow their scores."""

from __future__ import annotations

from printkit.diagnostics import Report
from printkit.model.borrowing import BorrowingTerms
from printkit.model.module import Module, SpellFinder, SpellReader, WordsLoader, Written
from printkit.schema.fields import Keys
from printkit.schema.record import Record
from printkit.systems.dnd5e import attacking, casters, casting, class_saves, following
from printkit.systems.dnd5e.borrowing_module import Borrowing


class Following(Borrowing):
    """A change beside `from:` changes what follows from it."""

    def follow_keys(self, creature: Record, base: Record, own: Record, report: Report) -> None:
        following.follow_changes(creature, base, own, report)

    def follow_totals(self, creature: Record, base: Record, own: Record) -> None:
        following.follow_totals(creature, base, own)


class Spellcasting(Following):
    creature_keys = casters.CASTER

    def with_spells_named(self, entry: Written, terms: BorrowingTerms, spell_named: SpellFinder) -> Written:
        return entry

    def read_creature(self, creature: Record, keys: Keys, read_spells: SpellReader, report: Report) -> None:
        casters.read(creature, keys, read_spells, report)

    def follow_totals(self, creature: Record, base: Record, own: Record) -> None:
        super().follow_totals(creature, base, own)
        casters.keep_in_step(creature, base, own)

    def finish_creature(self, creature: Record, is_pc: bool) -> None:
        casting.work_out(creature, is_pc, self.words)
        attacking.mark_borrowed_attacks(creature)
        if is_pc:
            class_saves.add_class_saves(creature)

    def finish_card(self, card: Record, keys: Keys) -> None:
        super().finish_card(card, keys)
        if card["uses"] and card["per"] is None and card["spell"]:
            card["per"] = "day"


def module_for(stats: Keys, words: WordsLoader) -> Module:
    """A rule set that has a stat of its own called `spells` or `slots` keeps it, and so has no casters."""
    return Following(words) if casters.CASTER.keys() & stats.keys() else Spellcasting(words)

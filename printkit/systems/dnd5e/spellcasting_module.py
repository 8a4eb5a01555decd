"""`module: spellcasting`: creatures have 5e's spells and slots, and their figures follow their scores."""

from __future__ import annotations

import re
from collections.abc import Collection

from printkit.diagnostics import Report
from printkit.model.borrowing import BorrowingTerms
from printkit.model.module import Module, Occasion, SpellFinder, SpellReader, WordsLoader, Written
from printkit.model.pencil import BLANK
from printkit.schema.fields import Keys
from printkit.schema.record import Record
from printkit.systems.dnd5e import (
    attacking,
    casters,
    casting,
    class_casting,
    class_saves,
    classes,
    following,
    perception,
    upcasting,
)
from printkit.systems.dnd5e.borrowing_module import Borrowing


class Following(Borrowing):
    """A change beside `from:` changes what follows from it."""

    def follow_keys(self, creature: Record, base: Record, own: Record, report: Report) -> None:
        following.follow_changes(creature, base, own, report)

    def follow_totals(self, creature: Record, base: Record, own: Record) -> None:
        following.follow_totals(creature, base, own)


class Spellcasting(Following):
    creature_keys = casters.CASTER

    def __init__(self, words: WordsLoader, has_pact_slots: bool) -> None:
        super().__init__(words)
        self._has_pact_slots = has_pact_slots

    def with_spells_named(self, entry: Written, terms: BorrowingTerms, spell_named: SpellFinder) -> Written:
        return entry

    def read_creature(self, creature: Record, keys: Keys, read_spells: SpellReader, report: Report) -> None:
        casters.read(creature, keys, read_spells, report)

    def follow_totals(self, creature: Record, base: Record, own: Record) -> None:
        super().follow_totals(creature, base, own)
        casters.keep_in_step(creature, base, own)

    def finish_creature(self, creature: Record, occasion: Occasion) -> None:
        if occasion.is_pc:
            classes.add_level(creature, occasion.report)
            class_saves.add_class_saves(creature)
            perception.add_passive_perception(creature)
        own_classes = classes.classes_of(creature) if occasion.is_pc else []
        class_casting.add_slots(creature, own_classes, occasion.edition, occasion.report)
        if self._has_pact_slots:
            class_casting.add_pact_slots(creature, own_classes, occasion.edition)
        casting.work_out(creature, occasion, self.words)
        attacking.mark_borrowed_attacks(creature)

    def take_form(self, form: Record, pc: Record, occasion: Occasion) -> None:
        from printkit.systems.dnd5e import wild_shape

        wild_shape.take_form(form, pc, occasion)

    def creatures_of_spell(self, spell: Record, caster: Record, occasion: Occasion) -> list[Written]:
        from printkit.systems.dnd5e import summoning

        return summoning.own_creatures(spell, caster, occasion)

    def finish_summoned(self, creature: Record, spell: Record, occasion: Occasion) -> None:
        from printkit.systems.dnd5e import summoning

        summoning.finish(creature, spell, occasion)

    def leave_room_to_grow(self, pc: Record, occasion: Occasion) -> None:
        class_casting.make_room_for_later_slots(pc, classes.classes_of(pc), occasion.edition)
        if self._has_pact_slots:
            class_casting.make_room_for_later_pact_slots(pc)
        if isinstance(typed := pc.get("class"), str):
            pc["class"] = classes.without_levels(typed, BLANK)
        if isinstance(typed := pc.get("hit_dice"), str):
            pc["hit_dice"] = re.sub(r"(?<![d\d])\d+", BLANK, typed)

    def follow_card(self, card: Record, given: Collection[str]) -> None:
        super().follow_card(card, given)
        if upcasting.gives_own_dice(given):
            card["_has_own_dice"] = True

    def finish_card(self, card: Record, keys: Keys) -> None:
        super().finish_card(card, keys)
        if card["uses"] and card["per"] is None and card["spell"]:
            card["per"] = "day"


def module_for(stats: Keys, words: WordsLoader) -> Module:
    """A rule set that has a stat of its own called `spells` or `slots` keeps it, and so has no casters."""
    taken = casters.CASTER.keys() & stats.keys()
    return Following(words) if taken - {"pact_slots"} else Spellcasting(words, has_pact_slots=not taken)

"""`module: borrowing`, for a game that takes 5e's monsters and spell cards, and has no spellcasting of its kind."""

from __future__ import annotations

import re
from collections.abc import Collection

from printkit.diagnostics import Report
from printkit.model.borrowing import Borrowed, BorrowingTerms
from printkit.model.module import ItemBooks, Module, SpellFinder, WordsLoader, Written
from printkit.schema.fields import Keys
from printkit.schema.nodes import as_list
from printkit.schema.record import Record
from printkit.systems.dnd5e import adapting, following, spell_lists, upcasting

_MINUTES_OR_HOURS = re.compile(r"\d+ ?(min|h)", re.I)


class Borrowing(Module):
    amounts = frozenset({"legendary"})

    def built_in_creature(self, entry: Written, terms: BorrowingTerms, spell_named: SpellFinder) -> Borrowed:
        borrowed = adapting.adapted(entry, terms) if entry.get("written_for") else Borrowed(entry)
        return borrowed._replace(entry=self.with_spells_named(borrowed.entry, terms, spell_named))

    def with_spells_named(self, entry: Written, terms: BorrowingTerms, spell_named: SpellFinder) -> Written:
        """Its Spellcasting names its spells, since the game has no place for them."""
        items = [{"from": item} if isinstance(item, str) else item for item in as_list(entry.get("spells"))]
        if not items:
            return entry
        spells = [spell_lists.ListedSpell.of({**(spell_named(item["from"]) or {}), **item}) for item in items]
        if "slot" in terms.lacks:
            spells = [_without_a_slot(spell) for spell in spells]
        listing = spell_lists.written(spells, [int(count) for count in entry.get("slots", ())], self.words())
        attack = int(entry["to_hit"]) if "to_hit" in entry else None
        actions = [
            {**action, "text": spell_lists.action_text(action.get("text"), attack, listing, self.words())}
            if spell_lists.names_spellcasting(action["name"])
            else action
            for action in entry["actions"]
        ]
        return {**entry, "actions": actions}

    def follow_lists(self, creature: Record, base: Record) -> None:
        following.drop_unused_legendary(creature, base)

    def item_meant(self, name: str, books: ItemBooks) -> Written | None:
        from printkit.systems.dnd5e import item_names

        return item_names.item_meant(name, books)

    def item_nearly_meant(self, name: str, books: ItemBooks) -> str | None:
        from printkit.systems.dnd5e import item_names

        return item_names.item_nearly_meant(name, books)

    def follow_card(self, card: Record, given: Collection[str]) -> None:
        upcasting.raise_to_its_level(card, given)

    def finish_card(self, card: Record, keys: Keys) -> None:
        time, duration = (card[key] if key not in keys.declared else None for key in ("casting_time", "duration"))
        card["_takes_long"] = bool(time and _MINUTES_OR_HOURS.match(time))
        card["_is_instant"] = bool(duration and duration.casefold().startswith("instant"))

    def finish_item(self, item: Record, books: ItemBooks, report: Report) -> None:
        if item["kind"] == "scroll" or any(item.get(key) for key in ("fits", "equipment", "casts")):
            from printkit.systems.dnd5e import equipment

            equipment.finish(item, books, report)


def _without_a_slot(spell: spell_lists.ListedSpell) -> spell_lists.ListedSpell:
    if spell.at_will or spell.uses or spell.cast_by:
        return spell
    return spell._replace(at_will=True) if spell.level == 0 else spell._replace(uses=1)


def module_for(stats: Keys, words: WordsLoader) -> Module:
    return Borrowing(words)

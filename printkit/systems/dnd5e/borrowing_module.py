"""`module: borrowing`, for a game that takes 5e's monsters and spell cards, and has no spellcasting of its kind."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from printkit.model.module import Module, Written
from printkit.schema.fields import Keys
from printkit.schema.nodes import as_list
from printkit.schema.record import Record
from printkit.systems.dnd5e import following, spell_lists, upcasting

_MINUTES_OR_HOURS = re.compile(r"\d+ ?(min|h)", re.I)


class Borrowing(Module):
    amounts = frozenset({"legendary"})

    def built_in_creature(self, entry: Written, spell_named: Callable[[str], Mapping[str, Any] | None]) -> Written:
        """Its Spellcasting names its spells, since the game has no place for them."""
        items = [{"from": item} if isinstance(item, str) else item for item in as_list(entry.get("spells"))]
        if not items:
            return entry
        spells = [spell_lists.ListedSpell.of({**(spell_named(item["from"]) or {}), **item}) for item in items]
        listing = spell_lists.written(spells, [int(count) for count in entry.get("slots", ())])
        attack = int(entry["to_hit"]) if "to_hit" in entry else None
        actions = [
            {**action, "text": spell_lists.action_text(action.get("text"), attack, listing)}
            if spell_lists.names_spellcasting(action["name"])
            else action
            for action in entry["actions"]
        ]
        return {**entry, "actions": actions}

    def follow_lists(self, creature: Record, base: Record) -> None:
        following.drop_unused_legendary(creature, base)

    def follow_card(self, card: Record, given: Collection[str]) -> None:
        upcasting.raise_to_its_level(card, given)

    def finish_card(self, card: Record, keys: Keys) -> None:
        time, duration = (card[key] if key not in keys.declared else None for key in ("casting_time", "duration"))
        card["_takes_long"] = bool(time and _MINUTES_OR_HOURS.match(time))
        card["_is_instant"] = bool(duration and duration.casefold().startswith("instant"))


def module_for(stats: Keys) -> Module:
    return Borrowing()

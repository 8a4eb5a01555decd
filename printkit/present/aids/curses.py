"""The secrets of items, for the DM's page."""

from __future__ import annotations

from printkit.frozen import frozen_value, replace
from printkit.model.action import Card
from printkit.model.fight import Fight
from printkit.model.words import ItemWords
from printkit.schema.keyed import Keyed


@frozen_value
class Curse(Keyed):
    """What an item's card does not say."""

    name: str  # the item's true name
    whereabouts: str  # who has it, and the name on its card
    text: str | None  # the curse, and the DM's remark


def curses(fight: Fight, said: ItemWords) -> list[Curse]:
    """Those of the PCs' items, then of the fight's cards and its treasure."""
    held = [(pc.name, item.in_truth) for pc in fight.party for item in pc.items]
    listed = [("", item.in_truth) for item in fight.listed_cards]
    won = [("", replace(item.in_truth, remark=None)) for item in fight.treasure]  # that is on its line of treasure
    items = ((owner, item) for owner, item in held + listed + won if _has_a_secret(item))
    return list(dict.fromkeys(_curse(item, owner, said) for owner, item in items))


def _has_a_secret(item: Card) -> bool:
    return any((item.curse, item.alias, item.passes_for, item.remark))


def _curse(item: Card, owner: str, said: ItemWords) -> Curse:
    other_name = item.alias or item.passes_for
    sentences = [owner and said.carried_by.format(owner=owner), other_name and said.card_says.format(name=other_name)]
    untold = item.text if item.passes_for else None
    text = " ".join(filter(None, [untold, item.curse, item.remark and f"({item.remark})"])) or None
    return Curse(name=item.name, whereabouts=" ".join(filter(None, sentences)), text=text)

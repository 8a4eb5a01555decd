"""The cards of what the PCs carry, and of the spells that items cast."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.frozen import replace
from printkit.model.action import Card
from printkit.present.arrange.cards import card_view
from printkit.present.arrange.figures import figure
from printkit.present.fight_views import FightViews
from printkit.present.views.actions import CardView


def item_cards(views: FightViews) -> Iterator[CardView]:
    for pc in views.party:
        for item in (item for item in pc.creature.items if not item.is_only_a_line):
            yield replace(card_view(views.context, item), owner=pc.shown)


def item_spells(views: FightViews) -> Iterator[CardView]:
    """One card for each spell of each item, however many of that item there are."""
    held: list[tuple[str | None, Card]] = [(pc.shown, item) for pc in views.party for item in pc.creature.items]
    items = {(owner, item.name): item for owner, item in (*held, *((None, card) for card in views.fight.cards))}
    for (owner, name), item in items.items():
        source = figure("cast_from", views.words.items.cast_from, name)
        for view in (card_view(views.context, spell) for spell in item.casts):
            yield replace(view, owner=owner, facts=(source, *view.facts), other_facts=(source, *view.other_facts))

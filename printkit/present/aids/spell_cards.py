"""The spell cards: for each caster of the party, a card of slots and then its spells."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.present.arrange.known import known
from printkit.present.views.actions import SpellView
from printkit.present.views.creatures import CreatureView, KnownCreature
from printkit.present.views.figures import Pool
from printkit.schema.keyed import Keyed


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SlotCard(Keyed):
    """The card on which a caster's slots are ticked off."""

    name: str  # the caster's
    slots: tuple[Pool, ...]
    caster: KnownCreature
    back: None = None
    back_picture: None = None
    has_own_back: bool = False


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SpellCard(Keyed, extends="spell"):
    """A spell in its caster's deck."""

    spell: SpellView
    subtitle: str  # the caster's name, and the spell's rank
    caster: KnownCreature
    slots: tuple[()] = ()  # a template tells the two kinds of card apart by this


def deck(pc: CreatureView) -> Iterator[SlotCard | SpellCard]:
    """The spells are in the order of their levels, and those with no level come last."""
    caster = known(pc)
    if pc.slots:
        yield SlotCard(name=caster.name, slots=pc.slots, caster=caster)
    for spell in sorted(pc.spells, key=lambda spell: (spell.action.level is None, spell.action.level)):
        yield SpellCard(spell=spell, subtitle=" · ".join(filter(None, [caster.shown, spell.subtitle])), caster=caster)

"""The spell cards: for each caster of the party, a card of slots and then its spells."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.frozen import frozen, replace
from printkit.present.arrange.figures import figure
from printkit.present.arrange.known import known
from printkit.present.fight_views import FightViews
from printkit.present.views.actions import SpellView
from printkit.present.views.creatures import CreatureView, KnownCreature
from printkit.present.views.figures import Pool
from printkit.schema.keyed import Keyed


@frozen
class SlotCard(Keyed):
    """The card on which a caster's slots are ticked off."""

    name: str  # the caster's name
    owner: str  # the caster's name too, as a spell's card has it
    slots: tuple[Pool, ...]  # the slots of each level
    caster: KnownCreature  # whose card it is
    back: None = None  # always none
    back_picture: None = None  # always none
    has_own_back: bool = False  # always false


@frozen
class SpellCard(Keyed, extends="spell"):
    """A spell in its caster's deck."""

    spell: SpellView
    subtitle: str  # the caster's name, and the spell's rank
    caster: KnownCreature  # whose card it is
    slots: tuple[()] = ()  # always empty, which tells it from a card of slots


def deck(views: FightViews, pc: CreatureView) -> Iterator[SlotCard | SpellCard]:
    """The spells are in the order of their levels, and those with no level come last."""
    caster = known(pc)
    if pc.slots:
        yield SlotCard(name=caster.name, owner=caster.name, slots=pc.slots, caster=caster)
    for spell in sorted(pc.spells, key=lambda spell: (spell.action.level is None, spell.action.level)):
        subtitle = " · ".join(filter(None, [caster.shown, spell.subtitle]))
        yield SpellCard(spell=_with_phase(views, spell), subtitle=subtitle, caster=caster)


def _with_phase(views: FightViews, spell: SpellView) -> SpellView:
    """In a game of turns, the casting time already says when a spell is cast."""
    rules = views.fight.rules
    names = [phase.name for phase in rules.phases.value if phase.id in spell.action.phase_ids]
    if rules.round.value.by_turns or not names:
        return spell
    fact = figure("phase", views.words.cards.phase, ", ".join(names))
    return replace(spell, facts=(fact, *spell.facts), other_facts=(fact, *spell.other_facts))

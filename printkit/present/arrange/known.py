"""Makes the views of creatures as players know them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from printkit.present.views.creatures import CopyView, CreatureView, KnownCreature, KnownNpc, KnownPc, Look


def known(who: CreatureView | CopyView, in_full: bool = False) -> KnownCreature:
    """An entry or a copy without its secrets. An NPC that passes for a PC has that PC's figures.

    `in_full` is for a creature that a player runs, and so knows as well as their PC.
    """
    entry = who.entry if isinstance(who, CopyView) else who
    look = entry if entry.creature.pc or in_full else entry.guise
    view = (
        partial(KnownNpc, look=look, where=entry.creature.where)
        if isinstance(look, Look)
        else partial(KnownPc, look=look)
    )
    return view(
        name=who.shown,
        label=who.shown,
        shown=who.shown,
        known_as=who.known_as,
        brief=entry.brief,
        number=who.number,
        mark=who.mark,
        count=entry.count,
    )


def without_stand_alones(copies: Sequence[KnownCreature]) -> list[KnownCreature]:
    """In an evening, one fight's only goblin uses the pieces of another's Goblin 1, whatever their figures."""
    firsts = {_appearance(copy) for copy in copies if copy.number == 1}
    return [copy for copy in copies if copy.number or _appearance(copy) not in firsts]


def _appearance(copy: KnownCreature) -> tuple[object, ...]:
    look = copy.look
    return copy.known_as, type(copy), look.ally, look.squares, look.icon, look.color, look.portrait

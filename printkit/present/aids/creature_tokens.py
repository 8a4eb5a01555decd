"""The tokens that the party needs besides those of the combatants."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.model.creature import Creature
from printkit.present.fight_views import FightViews
from printkit.present.views.creatures import CreatureView, KnownCreature, KnownNpc, Look
from printkit.schema.keys import SIZES


def extra_tokens(views: FightViews) -> Iterator[KnownCreature]:
    """One for each form that takes more room than its PC, under the PC's name, and one for each summoned creature."""
    for pc in views.party:
        larger = (form for form in pc.creature.forms if SIZES[form.guise.size] > max(1, pc.squares))
        yield from (_token(form, pc.shown, pc.brief, None, pc) for form in larger)
        for summoned in pc.creature.summons:
            name = summoned.name_shown
            yield from (_token(summoned, name, name.split()[-1], each, pc) for each in summoned.numbers or (None,))


def _token(creature: Creature, name: str, brief: str, number: int | None, pc: CreatureView) -> KnownCreature:
    guise, shown = creature.guise, f"{name} {number}" if number else name
    return KnownNpc(
        look=Look(
            pc=creature.pc,
            ally=creature.ally,
            icon=guise.icon,
            color=pc.color,
            portrait=guise.portrait,
            squares=SIZES[guise.size],
        ),
        where=creature.where,
        name=shown,
        label=f"{pc.shown} ({creature.name_shown})" if creature.pc else shown,
        shown=shown,
        known_as=name,
        brief=brief,
        number=number,
        mark=None,
        count=1,
    )

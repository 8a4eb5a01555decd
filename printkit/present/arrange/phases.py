"""The track of a round's phases, and who can do what in each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from printkit.model.rules_in_play import Phase, Round
from printkit.model.ruleset import RuleSet
from printkit.model.words import Words
from printkit.present.arrange.context import Context
from printkit.present.arrange.spells import as_action
from printkit.present.views.actions import ActionView
from printkit.present.views.creatures import CreatureView
from printkit.present.views.rules import ActorView, PhaseGroup, Stop

_Who = TypeVar("_Who")


class PlacedDeed(NamedTuple):
    deed: ActionView
    is_repeat: bool  # this is its second phase


class Actor(NamedTuple, Generic[_Who]):
    """One creature in one phase, with what it can do there."""

    who: _Who
    deeds: list[PlacedDeed]


def by_phase(
    rules: RuleSet,
    phase_ids: Iterable[str],
    cast: Iterable[tuple[_Who, Sequence[ActionView]]],
    with_repeats: bool = False,
) -> dict[str | None, list[Actor[_Who]]]:
    """The actors by the id of each phase, and last, under None, those with deeds that fall in no phase.

    Deeds that open their phase come first in it, and so do their actors.
    """

    def comes_later(placed: PlacedDeed) -> bool:
        return not rules.costs.opens_phase(placed.deed.action.cost)

    phases: dict[str | None, list[Actor[_Who]]] = {key: [] for key in (*phase_ids, None)}
    for who, deeds in cast:
        own: dict[str | None, list[PlacedDeed]] = {}
        for deed in deeds:
            first, second = deed.action.phase_ids
            own.setdefault(first if first in phases else None, []).append(PlacedDeed(deed, False))
            if with_repeats and second in phases:
                own.setdefault(second, []).append(PlacedDeed(deed, True))
        for key, placed in own.items():
            phases[key].append(Actor(who, sorted(placed, key=comes_later)))
    return {key: sorted(actors, key=lambda actor: comes_later(actor.deeds[0])) for key, actors in phases.items()}


def other_phase(context: Context) -> Phase:
    """Stands for the phase of an action that the rule set puts in none."""
    name, icon = context.words.actions.no_phase, context.theme.icons["phase"]
    return Phase(
        id="",
        number=0,
        name=name,
        short=name,
        icon=icon,
        color="ink",
        text=None,
        detail=None,
        track=False,
        together=False,
    )


def phase_groups(context: Context, phases: Sequence[Phase], creatures: Sequence[CreatureView]) -> list[PhaseGroup]:
    by_id: dict[str | None, Phase] = {phase.id: phase for phase in phases}
    cast = [(view, [as_action(deed, context.words) for deed in view.deeds]) for view in creatures]
    return [
        PhaseGroup(
            phase=by_id.get(key) or other_phase(context),
            id=key,
            actors=tuple(ActorView(entry=who, actions=tuple(each.deed for each in deeds)) for who, deeds in actors),
        )
        for key, actors in by_phase(context.rules, (phase.id for phase in phases), cast).items()
    ]


def phase_track(round_: Round, phases: Sequence[Phase], words: Words) -> list[Stop]:
    """Each phase of the track, once for each pass through the round."""
    name = round_.repeat_name or words.rounds.repeat
    passes: Sequence[str | None] = (
        [f"{name} {n}" for n in range(1, round_.repeats + 1)] if round_.repeats > 1 else [None]
    )
    return [Stop(phase=phase, group=group) for group in passes for phase in phases if phase.track]

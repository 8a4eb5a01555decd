"""Who can do what in each phase of a round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from printkit.formulas import as_text
from printkit.model.ruleset import RuleSet
from printkit.present.views.actions import ActionView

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
        return placed.deed.action.cost not in ("lair", "legendary")

    phases: dict[str | None, list[Actor[_Who]]] = {key: [] for key in (*phase_ids, None)}
    for who, deeds in cast:
        own: dict[str | None, list[PlacedDeed]] = {}
        for deed in deeds:
            first, second = (as_text(deed.action.by_key.get(key)) for key in ("phase", "second_phase"))
            own.setdefault(first if first in phases else None, []).append(PlacedDeed(deed, False))
            if with_repeats and second in phases:
                own.setdefault(second, []).append(PlacedDeed(deed, True))
        for key, placed in own.items():
            phases[key].append(Actor(who, sorted(placed, key=comes_later)))
    return {key: sorted(actors, key=lambda actor: comes_later(actor.deeds[0])) for key, actors in phases.items()}

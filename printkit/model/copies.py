"""The copies of each creature that stand on the table, and the order and numbers that players know them by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printkit.model.creature import Creature


class Copy(NamedTuple):
    label: str  # with its true name
    number: int | None
    number_shown: int | None  # none if it is alone under its name when players first see it
    is_secret: bool  # it is late or hidden
    leads: bool  # its figures go on the one tent of all who share its name


def copies_of(creatures: Sequence[Creature]) -> dict[Creature, tuple[Copy, ...]]:
    copies = {}
    for namesakes in by_name_shown(creatures).values():
        leader = min(namesakes, key=_claim_to_its_name)
        heads = Counter[float]()
        for creature in namesakes:
            heads[creature.entrance] += len(creature.labels)
        for creature in namesakes:
            # A lone "Goblin 1" would tell that there is a second.
            is_alone = creature is leader and heads[creature.entrance] == 1
            copies[creature] = tuple(
                Copy(label, number, None if is_alone else number, creature.is_secret, creature is leader)
                for label, number in zip(creature.labels, creature.numbers or (None,), strict=True)
            )
    return copies


def by_name_shown(creatures: Sequence[Creature]) -> dict[str, list[Creature]]:
    """In the order in which players meet the names. An impostor takes the place of those that it passes for."""
    groups: dict[str, list[Creature]] = {}
    for creature in creatures:
        groups.setdefault(creature.name_shown.casefold(), []).append(creature)
    places = {creature: place for place, creature in enumerate(creatures)}
    leaders = {name: min(group, key=_claim_to_its_name) for name, group in groups.items()}
    return {name: groups[name] for name in sorted(groups, key=lambda n: (leaders[n].entrance, places[leaders[n]]))}


def _claim_to_its_name(creature: Creature) -> tuple[float, bool]:
    return creature.entrance, creature.is_impostor

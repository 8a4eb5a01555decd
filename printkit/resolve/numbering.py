"""Gives each entry of a fight its id, and each of its copies a number and a label."""

from __future__ import annotations

from printkit import limits
from printkit.diagnostics import Fault
from printkit.model.creature import entrance
from printkit.schema.fields import Keys
from printkit.schema.keys import value_unless_declared
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record


def number(party: list[Record], npcs: list[Record], keys: Keys) -> None:
    """Copies are numbered under the name that players know, in the order in which they come into sight."""
    creatures = party + npcs
    if (heads := sum(value_unless_declared(creature, "count", keys) for creature in creatures)) > limits.COMBATANTS:
        message = f"{heads:,} creatures are over the limit of {limits.COMBATANTS:,} in a fight"
        hint = f"lower each `count`; a build holds {limits.PIECES:,} pieces at most"
        raise Fault(message, hint, (npcs or party)[-1].where)
    _give_ids(party, npcs)
    namesakes: dict[str, list[Record]] = {}
    names_shown: dict[str, set[str]] = {}
    for creature in sorted(creatures, key=lambda each: entrance_of(each, keys)):
        shown = name_shown(creature, keys).casefold()
        namesakes.setdefault(shown, []).append(creature)
        names_shown.setdefault(creature["name"].casefold(), set()).add(shown)
    for group in namesakes.values():
        first, counts = 1, [value_unless_declared(creature, "count", keys) for creature in group]
        for creature, count in zip(group, counts, strict=True):
            creature["numbers"] = list(range(first, first + count)) if first + count > 2 or len(group) > 1 else []
            has_other_faces = len(names_shown[creature["name"].casefold()]) > 1
            creature["labels"] = _labels(
                creature, value_unless_declared(creature, "alias", keys) if has_other_faces else None
            )
            first += count


def id_for(name: str) -> str:
    return plain_key(name).replace("_", "-")


def entrance_of(creature: Record, keys: Keys) -> float:
    return entrance(value_unless_declared(creature, "arrives", keys), value_unless_declared(creature, "hidden", keys))


def name_shown(creature: Record, keys: Keys) -> str:
    return str(value_unless_declared(creature, "alias", keys) or creature["name"])


def _labels(creature: Record, alias: str | None) -> list[str]:
    """`Goblin 2`; or `Mimic (Chest 2)`, where the true name and a number would fit another creature too."""
    numbered = [f"{alias or creature['name']} {each}" for each in creature["numbers"]] or [alias or creature["name"]]
    return [f"{creature['name']} ({label})" for label in numbered] if alias else numbered


def _give_ids(party: list[Record], npcs: list[Record]) -> None:
    ids: dict[str, int] = {}
    for index, creature in enumerate(party + npcs):
        slug = unique = id_for(creature["name"])
        while unique in ids:
            ids[slug] += 1
            unique = f"{slug}-{ids[slug]}"
        ids[unique] = 1
        creature.update(id=unique, pc=index < len(party))

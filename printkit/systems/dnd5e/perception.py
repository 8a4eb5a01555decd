"""A PC's passive Perception, where its bonus is stated. From Wisdom alone it is not sure."""

from __future__ import annotations

from printkit.schema.record import Record

PASSIVE = 10


def add_passive_perception(hero: Record) -> None:
    bonus = bonuses_of(hero, "skills").get("perception")
    if bonus is not None and "passive_perception" in hero and "passive_perception" not in hero.places:
        hero["passive_perception"] = PASSIVE + bonus


def bonuses_of(creature: Record, key: str) -> dict[str, int]:
    """Its `skills` or its `saves`, by their names in lower case."""
    named = creature.get(key)
    pairs = named.items() if isinstance(named, dict) else ()
    return {name.casefold().replace("_", " "): bonus for name, bonus in pairs if isinstance(bonus, int)}

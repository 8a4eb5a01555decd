"""The two saving throws that a PC's class is proficient in."""

from __future__ import annotations

from printkit.formulas.mechanics import arithmetic
from printkit.schema.record import Record
from printkit.systems.dnd5e.challenge import proficiency_at
from printkit.systems.dnd5e.classes import classes_of

_SAVES_OF_CLASS = {
    **dict.fromkeys(("barbarian", "fighter"), ("str", "con")),
    **dict.fromkeys(("cleric", "paladin", "warlock"), ("wis", "cha")),
    **dict.fromkeys(("druid", "wizard"), ("int", "wis")),
    **dict.fromkeys(("monk", "ranger"), ("str", "dex")),
    "artificer": ("con", "int"),
    "bard": ("dex", "cha"),
    "rogue": ("dex", "int"),
    "sorcerer": ("con", "cha"),
}


def add_class_saves(hero: Record) -> None:
    """A hero who states no `saves` gets those of the first class named, as a second class grants none."""
    level = hero.get("level")
    if "saves" not in hero or hero["saves"] or not isinstance(level, int):
        return
    proficient = next((_SAVES_OF_CLASS[each.name] for each in classes_of(hero) if each.name), ())
    if saves := {
        ability: modifier + proficiency_at(level)
        for ability in proficient
        if isinstance(score := hero.get(ability), int) and (modifier := arithmetic.modifier(score)) is not None
    }:
        hero["saves"] = saves

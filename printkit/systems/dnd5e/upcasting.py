"""A spell that is always cast with a higher slot, or as a cantrip by a caster of a higher level."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from printkit import limits
from printkit.diagnostics import Fault, quoted
from printkit.schema.dice import Roll, parse, written
from printkit.schema.record import Record

_CANTRIP_STEPS = (5, 11, 17)
_RAISED_KEYS = ("projectiles", "rider_damage", "save_damage", "healing", "damage")


def raise_to_its_level(spell: Record, given: Collection[str]) -> None:
    """Figures that the entry has `given` stand. The `upcast` sentence stays only while it still has to be applied."""
    level, base_level = spell["level"], spell["base_level"]
    if not (isinstance(level, int) and base_level and level > base_level):
        return
    key = next((key for key in _RAISED_KEYS if spell[key]), None)
    step = parse(spell["per_slot"]) if spell["per_slot"] and key else None
    if step and key == "projectiles" and key not in given:
        spell[key] += step[0].modifier * (level - base_level)
    elif step and key and key not in given:
        spell[key] = _written(_with_steps(parse(spell[key]), step, level - base_level), spell)
    if (step or "text" in given) and "upcast" not in given:
        spell["upcast"] = None


def cast_at(known: Record, slot: int) -> Record:
    """The spell as a warlock casts it, with slots of one level. One whose dice or level its entry gives stays."""
    level, takes_a_slot = known["level"], not (known["at_will"] or known["uses"] or known["cast_by"])
    if not (level and level < slot and takes_a_slot and known["upcast"]) or known.get("_has_own_dice"):
        return known
    spell = known.changed(level=slot, base_level=level)
    raise_to_its_level(spell, ())
    return spell


def gives_own_dice(given: Collection[str]) -> bool:
    return any(key in given for key in ("level", *_RAISED_KEYS))


def grow_cantrip(spell: Record, caster_level: int) -> None:
    """It gains beams if it has `projectiles`, and otherwise dice."""
    times = 1 + sum(caster_level >= step for step in _CANTRIP_STEPS)
    if spell["projectiles"]:
        spell["projectiles"] *= times
    else:
        rolls = parse(spell["damage"])
        grown = [roll._replace(dice=tuple((count * times, sides) for count, sides in roll.dice)) for roll in rolls]
        spell["damage"] = _written(grown, spell)
    spell["scales"] = False
    if spell.get("pack"):  # a built-in one only lists what it has at each level
        spell["upcast"] = None


def _with_steps(rolls: Sequence[Roll], step: Sequence[Roll], count: int) -> list[Roll]:
    """Each part of the step joins the roll of its damage type; one with no type joins the first."""
    raised = list(rolls)
    for part in step:
        place = next((place for place, roll in enumerate(raised) if part.kind in ("", roll.kind)), len(raised))
        roll = raised[place] if place < len(raised) else Roll((), 0, part.kind)
        dice_of: dict[int, int] = {}
        for number, sides in (*roll.dice, *((number * count, sides) for number, sides in part.dice)):
            dice_of[sides] = dice_of.get(sides, 0) + number
        dice = tuple((number, sides) for sides, number in dice_of.items() if number)
        raised[place : place + 1] = [roll._replace(dice=dice, modifier=roll.modifier + part.modifier * count)]
    return raised


def _written(rolls: Sequence[Roll], spell: Record) -> str:
    if sum(abs(count) for roll in rolls for count, _ in roll.dice) > limits.DICE:
        raise Fault(f"{quoted(spell['name'])} grows past the limit of {limits.DICE:,} dice", "use fewer", spell.where)
    return written(rolls)

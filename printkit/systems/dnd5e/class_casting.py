"""What a PC's classes give it as a caster: its spell slots, a warlock's pact slots, and its casting ability."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from printkit.diagnostics import Report, quoted
from printkit.schema.record import Record
from printkit.systems.dnd5e.classes import HIGHEST_LEVEL, ClassLevel

REVISED = "2024"

# For each spell level, the caster levels at which one more slot of it comes.
_SLOTS_COME_AT = ((1, 1, 2, 3), (3, 3, 4), (5, 5, 6), (7, 8, 9), (9, 10, 18), (11, 19), (13, 20), (15,), (17,))
_PACT_SLOTS_COME_AT = (1, 2, 11, 17)
_HIGHEST_PACT_SLOT = 5
_ABILITY_OF_CLASS = {
    **dict.fromkeys(("artificer", "wizard"), "int"),
    **dict.fromkeys(("cleric", "druid", "ranger"), "wis"),
    **dict.fromkeys(("bard", "paladin", "sorcerer", "warlock"), "cha"),
}


class _Progression(NamedTuple):
    """How a class's levels count as a caster's."""

    divisor: int
    first_level: int
    rounds_up: bool  # beside another casting class; alone, every class rounds up


def casting_abilities(classes: Sequence[ClassLevel], edition: str | None) -> list[str]:
    """Those of the classes that cast by now, or else of those that will."""
    casters = [each for each in classes if each.name in _ABILITY_OF_CLASS or each.has_casting_subclass]
    by_now = [each for each in casters if each.name == "warlock" or _has_spellcasting(each, edition)]
    return list(dict.fromkeys(_ABILITY_OF_CLASS.get(each.name or "", "int") for each in by_now or casters))


def add_slots(hero: Record, classes: Sequence[ClassLevel], edition: str | None, report: Report) -> None:
    """Stated slots win."""
    if "slots" in hero.places:
        return
    if doubt := _doubt(hero, classes, edition):
        message = f"{quoted(hero['name'])} gets no spell slots, since {doubt}"
        report.note(hero.place("class"), message, "write `class` like `Fighter 2 / Wizard 3`, or give `slots`")
        return
    fewer, *more = map(_slots_at, sorted(_caster_levels(_casters(classes, edition), edition)))
    hero["slots"] = fewer
    if more and more[0] != fewer:
        message = (
            f"the rules do not say whether the levels of {quoted(hero['class'])} are rounded one by one or together, "
            f"so {quoted(hero['name'])} gets the slots that both readings give"
        )
        report.note(hero.place("class"), message, f"for the more generous reading, give `slots: {more[0]}`")


def add_pact_slots(hero: Record, classes: Sequence[ClassLevel], edition: str | None) -> None:
    """Stated `slots` may count a warlock's too, so they get no pact slots beside them."""
    warlock = next((each for each in classes if each.name == "warlock"), None)
    if warlock and "pact_slots" not in hero.places:
        if "slots" not in hero.places:
            hero["pact_slots"] = [] if _doubt(hero, classes, edition) else _pact_slots_at(warlock.level or 0)
        elif not _casters(classes, edition) and sum(map(bool, hero["slots"])) == 1:
            hero["pact_slots"], hero["slots"] = hero["slots"], []
    if hero["pact_slots"] and not hero["slots"]:
        hero["slots"], hero["_has_only_pact_slots"] = hero["pact_slots"], True


def make_room_for_later_slots(hero: Record, classes: Sequence[ClassLevel], edition: str | None) -> None:
    """Gives a hero the most slots that it can come to have, for a card that is to last through its levels."""
    divisors = [found.divisor for each in classes if (found := _progression(each, edition))]
    if divisors or (hero["slots"] and not hero.get("_has_only_pact_slots")):
        most = _slots_at(ceil(HIGHEST_LEVEL / min(divisors, default=1)))
        hero["slots"], hero["_has_only_pact_slots"] = max(most, hero["slots"], key=len), False


def make_room_for_later_pact_slots(hero: Record) -> None:
    if hero["pact_slots"]:
        hero["pact_slots"] = [len(_PACT_SLOTS_COME_AT)]


def _casters(classes: Sequence[ClassLevel], edition: str | None) -> list[ClassLevel]:
    return [each for each in classes if _has_spellcasting(each, edition)]


def _doubt(hero: Record, classes: Sequence[ClassLevel], edition: str | None) -> str | None:
    """Why the slots cannot be told. A lone class with no level at all is a card to fill in, and needs no message."""
    casters = _casters(classes, edition)
    levels = [each.level for each in classes if each in casters or each.name == "warlock"]
    if not all(each.name for each in classes) and (levels or hero["spells"]):
        return f"{quoted(hero['class'])} names a class that is not in the books"
    if not all(levels) and (len(classes) > 1 or hero.get("level") is not None):
        return "its level in each casting class is not known"
    if sum(filter(None, levels)) > HIGHEST_LEVEL:
        return f"the tables end at level {HIGHEST_LEVEL}"
    return None


def _progression(each: ClassLevel, edition: str | None) -> _Progression | None:
    if each.has_casting_subclass:
        return _Progression(divisor=3, first_level=3, rounds_up=False)
    if each.name == "artificer" or (each.name in ("paladin", "ranger") and edition == REVISED):
        return _Progression(divisor=2, first_level=1, rounds_up=True)
    if each.name in ("paladin", "ranger"):
        return _Progression(divisor=2, first_level=2, rounds_up=False)
    is_a_full_caster = each.name in _ABILITY_OF_CLASS and each.name != "warlock"
    return _Progression(divisor=1, first_level=1, rounds_up=True) if is_a_full_caster else None


def _has_spellcasting(each: ClassLevel, edition: str | None) -> bool:
    progression = _progression(each, edition)
    return progression is not None and (each.level or HIGHEST_LEVEL) >= progression.first_level


def _caster_levels(casters: Sequence[ClassLevel], edition: str | None) -> set[int]:
    """The level to look the slots up at, with like classes rounded one by one, and with them rounded together."""
    shares = [(found, each.level or 0) for each in casters if (found := _progression(each, edition))]
    together = Counter[_Progression]()
    for progression, level in shares:
        together[progression] += level

    def counted(progression: _Progression, level: int) -> int:
        rounds_up = progression.rounds_up or len(shares) == 1
        return ceil(level / progression.divisor) if rounds_up else level // progression.divisor

    return {sum(counted(*share) for share in reading) for reading in (shares, together.items())}


def _slots_at(caster_level: int) -> list[int]:
    return [count for levels in _SLOTS_COME_AT if (count := sum(level <= caster_level for level in levels))]


def _pact_slots_at(warlock_level: int) -> list[int]:
    count = sum(level <= warlock_level for level in _PACT_SLOTS_COME_AT)
    return [0] * (min(_HIGHEST_PACT_SLOT, ceil(warlock_level / 2)) - 1) + [count] if count else []

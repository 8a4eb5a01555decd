"""Takes from a PC the figures that a new level changes, for the pieces that `--pencil` prints with boxes."""

from __future__ import annotations

from collections.abc import Iterable

from printkit.model.module import Occasion
from printkit.model.ruleset import RuleSet
from printkit.schema.record import Record

_OF_AN_ACTION = ("to_hit", "dc", "damage", "healing", "save_damage", "rider_damage", "uses")
_NO_FIGURES = ("count", "arrives")


def leave_blanks(pc: Record, rules: RuleSet, occasion: Occasion) -> None:
    """This follows the rule set's formulas, so that what they work out from a PC for an NPC stays right."""
    rules.module.leave_room_to_grow(pc, occasion)
    figures = [key for key, value in pc.items() if _is_a_figure(key, value, rules) and key not in rules.steady]
    _blank(pc, figures)
    for action in (*pc["actions"], *pc["traits"]):
        action["_blanks"] = frozenset(key for key in _OF_AN_ACTION if action.get(key) is not None)
    for spell in pc["spells"] if rules.has_spells else ():
        spell["_blanks"] = frozenset(["damage"] if spell["scales"] else [])


def leave_blanks_in_form(form: Record) -> None:
    """The figures that a form takes from its PC. This comes before the formulas, so that theirs are blank too."""
    _blank(form, [key for key in form.get("_blanks", ()) if form.get(key) is not None])


def _is_a_figure(key: str, value: object, rules: RuleSet) -> bool:
    if key in _NO_FIGURES or key.startswith(("_", "x-", "x_")) or value is None or isinstance(value, bool):
        return False
    is_dice = key in rules.stats and rules.stats[key].type == "dice"
    return is_dice or isinstance(value, int | float) or (type(value) is dict and bool(value))


def _blank(creature: Record, keys: Iterable[str]) -> None:
    creature["_blanks"] = blanks = {key: creature[key] for key in keys}
    creature.update({key: dict.fromkeys(value) if isinstance(value, dict) else None for key, value in blanks.items()})

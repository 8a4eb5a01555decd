"""Takes from a PC the figures that a new level changes, for the pieces that `--pencil` prints with boxes."""

from __future__ import annotations

from collections.abc import Iterable

from printkit.diagnostics import LentPlace
from printkit.model.module import Occasion
from printkit.model.ruleset import RuleSet
from printkit.schema.record import Record

_OF_AN_ACTION = ("to_hit", "dc", "damage", "healing", "save_damage", "rider_damage", "uses")
_NO_FIGURES = ("count", "arrives")


def leave_blanks(pc: Record, rules: RuleSet, occasion: Occasion) -> None:
    """This follows the rule set's formulas, so that what they work out from a PC for an NPC stays right."""
    rules.module.leave_room_to_grow(pc, occasion)
    figures = [key for key, value in pc.items() if _is_a_figure(key, value, rules) and key not in rules.steady]
    scores = [key for key, field in rules.stats.items() if field.score]  # also one that is only given at a later level
    _blank(pc, [*figures, *scores])
    _blank_actions([*pc["actions"], *pc["traits"]])
    for spell in pc["spells"] if rules.has_spells else ():
        spell["_blanks"] = frozenset(["damage"] if spell["scales"] else [])


def leave_blanks_in_form(form: Record) -> None:
    """The figures that a form takes from its PC. This comes before the formulas, so that theirs are blank too."""
    _blank(form, [key for key in form.get("_blanks", ()) if form.get(key) is not None])


def let_companion_grow(companion: Record, rules: RuleSet, in_pencil: bool) -> None:
    """What its own entry states grows with its PC. What it takes from a book does not."""
    home = companion.where and companion.where.file
    places = companion.places.items()
    stated = (key for key, at in places if at and at.file == home and not isinstance(at, LentPlace))
    figures = [key for key in stated if key not in rules.steady and _is_a_figure(key, companion.get(key), rules)]
    deeds = (*companion["actions"], *companion["traits"])
    own_deeds = [each for each in deeds if each.where and each.where.file == home and each.where != companion.where]
    companion["_grows"] = bool(figures or own_deeds)
    if in_pencil:
        _blank(companion, figures)
        _blank_actions(own_deeds)


def _blank_actions(actions: Iterable[Record]) -> None:
    for action in actions:
        action["_blanks"] = frozenset(key for key in _OF_AN_ACTION if action.get(key) is not None)


def _is_a_figure(key: str, value: object, rules: RuleSet) -> bool:
    if key in _NO_FIGURES or key.startswith(("_", "x-", "x_")) or value is None or isinstance(value, bool):
        return False
    is_dice = key in rules.stats and rules.stats[key].type == "dice"
    return is_dice or isinstance(value, int | float) or (type(value) is dict and bool(value))


def _blank(creature: Record, keys: Iterable[str]) -> None:
    creature["_blanks"] = blanks = {key: creature[key] for key in keys}
    creature.update({key: dict.fromkeys(value) if isinstance(value, dict) else None for key, value in blanks.items()})

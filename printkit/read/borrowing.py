"""Which figures of a creature that was written for 5e mean the same in the rule set in play."""

from __future__ import annotations

from printkit.model.ruleset import RuleSet
from printkit.schema.fields import Keys
from printkit.schema.keys import CREATURE
from printkit.schema.nodes import Map, as_list, mapping

_ALWAYS_THE_SAME = {
    *("name", "text", "cost", "uses", "per", "recharge", "trigger", "for_player"),
    *("range", "points", "makes", "spell", "area", "adds_to", "projectiles", "rider_when", "rider_damage"),
}


def fits_from_5e(key: str, keys: Keys, of_a_creature: bool, rules: RuleSet) -> bool:
    """True if this key of a 5e creature, or else of one of its actions, means the same in this rule set."""
    shared = key in (CREATURE if of_a_creature else _ALWAYS_THE_SAME) and not (key in keys and keys[key].label)
    is_taken = "all" in rules.from_5e or key in rules.from_5e or (of_a_creature and key in rules.module.creature_keys)
    return shared or key.startswith("x-") or (key in keys and is_taken)


def keep_what_fits(creature: Map, rules: RuleSet) -> list[str]:
    """Takes the other keys out of a creature and of copies of its actions. Returns those that the user is told of."""
    dropped = _drop_misfits(creature, rules.creature, True, rules)
    for key in [key for key in creature if key in ("actions", "actions+", "traits", "traits+")]:
        actions = as_list(creature[key])
        creature[key] = [mapping(creature.where, each) if isinstance(each, dict) else each for each in actions]
        for action in creature[key]:
            dropped += _drop_misfits(action, rules.action, False, rules) if isinstance(action, Map) else []
    return [] if "all" in rules.from_5e else [key for key in dropped if key != "kind"]


def _drop_misfits(entry: Map, keys: Keys, of_a_creature: bool, rules: RuleSet) -> list[str]:
    misfits = [key for key in entry if not fits_from_5e(key, keys, of_a_creature, rules)]
    for key in misfits:
        del entry[key]
    return misfits

"""The tables of fields that forms are made from. Where the loader takes a key raw, this says what it holds."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Report
from printkit.files.search import SearchPath
from printkit.model.ruleset import RuleSet
from printkit.read.layout import load_layout
from printkit.schema import keys as built_in
from printkit.schema.fields import Field, Keys

LISTS = ("records", "creatures", "cards", "spells", "fights", "statuses", "aids")
_NAME = Keys(name=built_in.TRAIT["name"])
_OF_A_PC_ALONE = ("forms", "companions", "items", "player", "pact_slots")
_OF_THE_EVENING = ("fights", "aids", "aids+", "aids-", "print")


def encounter_shape(rules: RuleSet, search: SearchPath) -> Field:
    spell, card = _card_shapes(rules)
    spells, loot = {"type": "spells", "of": spell}, {"type": "records", "of": _NAME.plus(card)}
    slots = {"type": "slots"}
    creature = _refined(rules.creature, {"spells": spells, "spells+": spells, "slots": slots, "pact_slots": slots})
    retinue = {"type": "creatures", "of": Keys({key: creature[key] for key in creature if key not in _OF_A_PC_ALONE})}
    hero = _refined(creature, {"forms": retinue, "companions": retinue, "items": loot})
    aids = {name: _aid_options(name, search) for name in search.aids()}
    printing = _refined(built_in.PRINT, {"theme": {"type": "text"}})
    held: dict[str, dict[str, Any]] = {
        "system": {"type": "text"},
        "party": {"type": "creatures", "of": hero},
        "npcs": {"type": "creatures", "of": creature},
        "cards": {"type": "cards", "of": card},
        "hazards": {"type": "records", "of": built_in.HAZARD.plus(rules.action)},
        "treasure": loot,
        "bestiary": {"type": "path", "many": True},
        "spellbook": {"type": "path", "many": True},
        "tables": {"type": "records", "of": _refined(built_in.TABLE, {"rows": {"type": "rows"}})},
        "map": {"type": "record", "of": built_in.MAP},
        "options": {"type": "record", "of": rules.options},
        "statuses": {"type": "statuses", "of": _NAME.plus(built_in.STATUS)},
        **{key: {"type": "aids", "of": _NAME, "known": aids} for key in ("aids", "aids+", "aids-")},
    }
    keys = _refined(rules.encounter, held)
    fight = Keys({key: field for key, field in keys.items() if key not in _OF_THE_EVENING})
    keys = _refined(keys, {"fights": {"type": "fights", "of": fight}})
    return Field("record", "", of=keys.plus({"print": keys["print"]._replace(of=printing)}))


def _card_shapes(rules: RuleSet) -> tuple[Keys, Keys]:
    """The keys of a spell, and of any card. Only the second can cast spells."""
    table = {"type": "record", "of": _refined(built_in.CARD_TABLE, {"rows": {"type": "rows"}})}
    spell = _refined(rules.card, {"table": table})
    return spell, _refined(spell, {"casts": {"type": "spells", "of": spell}})


def _refined(keys: Keys, held: dict[str, dict[str, Any]]) -> Keys:
    raw = [key for key in held if key in keys and keys[key].type == "raw"]
    return keys.plus({key: keys[key]._replace(**held[key]) for key in raw})


def _aid_options(name: str, search: SearchPath) -> Keys:
    return _NAME.plus(load_layout(search.find_all("layouts", name)[0], search.files, Report()).options)


def keys_of(field: Field, name: str | None = None) -> Keys:
    """An aid's keys depend on its name."""
    own = field.known.get((name or "").casefold().replace("_", "-").replace(" ", "-")) if field.type == "aids" else None
    return own or field.of or Keys()

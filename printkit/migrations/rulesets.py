"""Rule sets of version 1, in which some things were built in, or told by their wording. Now each has a key."""

from __future__ import annotations

import re
from functools import cache

from printkit.files import shipped
from printkit.migrations.documents import fill_in, items_in, key_in, placed, text_in, texts_in, value_in
from printkit.migrations.formula_text import as_formula, replaced
from printkit.schema.nodes import Map, Seq, as_list, plain_key

_FORMER_WORDINGS = shipped.PACKAGE / "migrations" / "former_wordings.txt"
_FORMER_COSTS = [
    {"name": "action", "aliases": "standard", "default": True},
    {"name": "bonus", "aliases": ["bonus action", "minor", "swift"], "tag": False, "casting_time": "1 bonus action"},
    {"name": "reaction", "tag": False, "casting_time": "1 reaction"},
    {"name": "legendary", "aliases": "legendary action", "tag": False, "opens_phase": True},
    {"name": "lair", "aliases": "lair action", "tag": False, "opens_phase": True},
]
_HARMFUL = "damage or applies or save or dc is not none"
_TAGS_OF_HARM = [
    {"label": "On a fail", "id": "save_damage", "value": "'+' ~ save_damage if save_damage"},
    {"label": "Half on a pass", "id": "half", "value": "half"},
    {"label": "Heals", "id": "healing", "value": "healing"},
]
_RANGE = r"(?<![\w.])range\b(?!\s*\()"
_RANGE_OR_AREA = "(area if range is none and area is string else range)"


def to_version_2(ruleset: Map, name: str) -> None:
    if name == "base":
        _declare_what_was_built_in(ruleset)
        _declare_harm(ruleset)
    editions = value_in(ruleset, "editions")
    for section in (ruleset, *(editions.values() if isinstance(editions, Map) else ())):
        if isinstance(section, Map):
            _name_the_module(section)
            _mark_round_tiles(section)
            _mark_optional_rules(section)
            _name_dice(section)
            _mark_the_order(section)
            _mark_former_wordings(section)
            _print_area_as_range(section)


def _declare_what_was_built_in(base: Map) -> None:
    """Every rule set had 5e's five costs, and could borrow its monsters."""
    fill_in(base, "library", "srd-5.1")
    fill_in(base, "module", "borrowing")
    fill_in(base, "costs", _FORMER_COSTS)
    for tag in items_in(value_in(base, "display"), "tags"):
        if said := re.match(r"cost == '(\w+)'", text_in(tag, "value")):
            fill_in(tag, "cost", said[1])


def _name_the_module(ruleset: Map) -> None:
    """Only `from_5e: all` gave spellcasting, so one that extended 5e and took less had none."""
    if key_in(ruleset, "from_5e") and "all" not in as_list(value_in(ruleset, "from_5e")):
        fill_in(ruleset, "module", "borrowing")


def _declare_harm(base: Map) -> None:
    """The first release had no `harmful`, which gives a save its row. Its monsters' texts said what the tags say."""
    if key_in(base, "harmful"):
        return
    fill_in(base, "harmful", _HARMFUL)
    if isinstance(tags := value_in(value_in(base, "display"), "tags"), Seq):
        known = {text_in(tag, key) for tag in tags for key in ("id", "value")}
        tags += [placed(tag, tags.where) for tag in _TAGS_OF_HARM if tag["id"] not in known]


def _mark_round_tiles(ruleset: Map) -> None:
    """A tile of the kind `Terrain` was round."""
    for tile in items_in(ruleset, "tiles"):
        if (kind := text_in(tile, "kind")) == "Terrain" or "{{" in kind:
            fill_in(tile, "round", f"{as_formula(kind)} == 'Terrain'", kind)


def _mark_optional_rules(ruleset: Map) -> None:
    """A section of rules was optional if its name said so."""
    for section in items_in(ruleset, "rules"):
        if "optional" in (name := text_in(section, "name")).casefold() or "{{" in name:
            fill_in(section, "optional", f"'optional' in {as_formula(name)}|lower", name)


def _name_dice(ruleset: Map) -> None:
    """A status was counted by a die if its `marker` ended in that word."""
    for status in items_in(ruleset, "statuses"):
        if "{{" in (marker := text_in(status, "marker")):
            words = as_formula(marker)
            fill_in(status, "die", f"{{{{ {words} if {words}[-3:] == 'die' }}}}", marker)
        elif marker.endswith("die"):
            fill_in(status, "die", marker)


def _mark_the_order(ruleset: Map) -> None:
    """The stat called `Init` was the one that a tent has as its `order`."""
    for stat in items_in(value_in(ruleset, "display"), "stats"):
        if (text_in(stat, "id") or plain_key(text_in(stat, "label"))) == "init":
            fill_in(stat, "is_order", "true")


def _mark_former_wordings(ruleset: Map) -> None:
    """What a built-in rule set once said is no house rule, so the screen's own block still takes its place."""
    rules = [rule for section in items_in(ruleset, "rules") for rule in items_in(section, "items")]
    for item in (*items_in(ruleset, "statuses"), *rules):
        if f"{text_in(item, 'name')}: {text_in(item, 'text')}" in _former_wordings():
            fill_in(item, "standard", "true")


@cache
def _former_wordings() -> frozenset[str]:
    return frozenset(shipped.text(_FORMER_WORDINGS).splitlines())


def _print_area_as_range(ruleset: Map) -> None:
    """An action with no `range` had its `area` there, so a rule set with no tag for the area still printed it."""
    display, figures = value_in(ruleset, "display"), value_in(ruleset, "figures")
    tags = items_in(display, "tags")
    if any(re.search(r"\barea\b", formula) for formula in texts_in(tags)):
        return
    for holder in (ruleset, display, *tags):
        _replace_range(holder, ("attack", "harmful", "roll", "damage", "dice", "value", "when"))
    for level in ("action", "odds", "saves"):
        _replace_range(value_in(figures, level))


def _replace_range(formulas: object, keys: tuple[str, ...] | None = None) -> None:
    if isinstance(formulas, Map):
        for key, formula in formulas.items():
            if isinstance(formula, str) and (keys is None or plain_key(key) in keys):
                formulas[key] = replaced(formula, _RANGE, _RANGE_OR_AREA)

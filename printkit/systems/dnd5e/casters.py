"""Reads a creature's spells and slots, from its keys or from the text of its Spellcasting."""

from __future__ import annotations

import re
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, Where
from printkit.model.module import SpellReader
from printkit.schema import values
from printkit.schema.fields import Field, Keys, keep_as_text, read_value
from printkit.schema.keys import NAMED, SAVES, made_lenient
from printkit.schema.nodes import mapping
from printkit.schema.record import Record
from printkit.systems.dnd5e import spell_lists

CASTER = Keys(
    {
        "spells": Field("raw", "Its spells: each a name, or the keys of a card."),
        "spells+": Field("raw", "Spells to add to those that `from` gives."),
        "spells-": Field("records", "Names of spells to leave out of those that `from` gives.", of=NAMED),
        "slots": Field(
            "raw",
            "Its spell slots from level 1, like [4, 3, 2], or by level: {3: 2}; otherwise by a PC's `class`.",
            ("spell slots",),
        ),
        "pact_slots": Field("raw", "A warlock's slots, written like `slots`; otherwise by its `class` and `level`."),
        "casting": Field("choice", "Its spellcasting ability; otherwise its class's.", choices=SAVES, open=True),
        "spell_attack": Field(
            "number", "Its spell attack bonus, if that is not its `dc` less 8.", ("spell attack bonus",)
        ),
    }
)
CASTER = made_lenient(CASTER)

_SLOTS = frozenset(("slots", "pact_slots"))
_HIGHEST_SLOT = 9
_SLOTS_HINT = "count from level 1, like [4, 3, 2]"


def read(creature: Record, keys: Keys, read_spells: SpellReader, report: Report) -> None:
    """Turns what one entry says of its spells into records, before it takes anything from its `from:`."""
    imported, lists = bool(creature["written_for"]), {key: creature[key] for key in ("spells", "spells+")}
    creature.update(
        {"spells": [], "spells+": [], **{key: _slots(creature, key, report) for key in _SLOTS - keys.declared}}
    )
    for key, raw in lists.items():
        with report.catching(creature.place(key)):
            creature[key] = read_spells(raw, creature.place(key), imported)
    for key in ("actions", "actions+", "traits", "traits+"):
        for part in (part for part in creature[key] if spell_lists.names_spellcasting(part["name"])):
            part["_is_spellcasting"] = True
            listed, where = spell_lists.read(part["text"] or ""), part.where or Where("")
            if not listed.spells:
                continue
            if key.startswith("actions"):
                part["own_text"] = listed.rest or ""
            if not lists["spells"]:
                _take_spells(listed, creature, where, read_spells)
            _take_figures(listed, creature, where, keys, report)
    for spell in (*creature["spells"], *creature["spells+"]):
        spell["cast_by"] = spell_lists.cast_by(spell["limit"])
    with_spells = {spell["cast_by"] for spell in (*creature["spells"], *creature["spells+"])}
    for action in (*creature["actions"], *creature["actions+"]):
        if not (is_spellcasting(action) or action["name"] in with_spells or "spell" in action.places):
            _take_sort_of_spell(action, read_spells)


def _take_sort_of_spell(action: Record, read_spells: SpellReader) -> None:
    """An action that only says which spell it casts is of that spell's sort, so that it falls in its phase."""
    if name := spell_lists.named_as_cast(action["text"] or ""):
        where = action.where or Where("")
        for spell in read_spells([mapping(where, {"name": name})], where, imported=True):
            action.update(spell=True, **({"attack": spell["attack"]} if spell["attack"] else {}))


def _take_spells(listed: spell_lists.SpellList, creature: Record, where: Where, read_spells: SpellReader) -> None:
    spells = read_spells([mapping(where, item) for item in listed.spells], where, imported=True)
    if (dc := listed.figures.get("dc")) and creature.get("dc") not in (None, int(dc)):
        spells = [spell.changed(dc=int(dc)) if spell["save"] or spell["needs_dc"] else spell for spell in spells]
    creature["spells"], creature.places["spells"] = creature["spells"] + spells, where


def _take_figures(listed: spell_lists.SpellList, creature: Record, where: Where, keys: Keys, report: Report) -> None:
    """What a Spellcasting text gives, where the creature's own keys do not."""
    given = {"slots": listed.slots}
    for key in listed.figures.keys() & keys.keys():
        with Report().catching():  # a rule set may give the name another meaning
            given[key] = read_value(listed.figures[key], keys[key], report, where)
    for key, value in given.items():
        if value and key not in creature.places:
            creature[key], creature.places[key] = value, where


def _slots(creature: Record, key: str, report: Report) -> list[int]:
    given = creature[key]
    try:
        return _slot_counts(given)
    except Fault as fault:
        if isinstance(given, str):
            keep_as_text(creature, key, given, Fault(fault.message, _SLOTS_HINT), report)
        else:
            report.error(creature.place(key), f"{key}: {fault.message}", fault.hint)
        return []


def _slot_counts(given: Any) -> list[int]:
    """`[4, 3, 2]`, `4/3/2`, or by level: `{3: 2}`."""
    if isinstance(given, dict):
        pairs = [(values.level(level), count) for level, count in given.items()]
    else:
        listed = re.split(r"\s*[,/;]\s*|\s+", given.strip(" []")) if isinstance(given, str) else given or []
        pairs = list(enumerate(listed, 1))
    counts = {level or 0: values.number(count or 0) or 0 for level, count in pairs}
    if not all(1 <= level <= _HIGHEST_SLOT and 0 <= count <= limits.USES for level, count in counts.items()):
        raise Fault(f"the levels are 1 to {_HIGHEST_SLOT}, with 0 to {limits.USES} slots of each", _SLOTS_HINT)
    highest = max((level for level, count in counts.items() if count), default=0)
    return [counts.get(level, 0) for level in range(1, highest + 1)]


def keep_in_step(creature: Record, base: Record, own: Record) -> None:
    """A monster loses the spells of an action that is taken from it, and its Spellcasting takes a new `dc`."""
    if "spells" not in own.places:
        names = {action["name"] for action in creature["actions"]}
        lost = any(map(is_spellcasting, base["actions"])) and not any(map(is_spellcasting, creature["actions"]))
        creature["spells"] = [
            spell for spell in creature["spells"] if (spell["cast_by"] in names if spell["cast_by"] else not lost)
        ]
        if lost and "slots" not in own.places:
            creature["slots"] = []
    if "dc" in own.places and base.get("dc") is not None:
        creature["actions"] = [
            action.changed(dc=own["dc"]) if is_spellcasting(action) and action["dc"] == base["dc"] else action
            for action in creature["actions"]
        ]


def is_spellcasting(action: Record) -> bool:
    return bool(action.get("_is_spellcasting"))

"""A creature's spells: read, inherited, and then worked out for it by the rules of 5e."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from printkit import limits
from printkit.diagnostics import Fault, Report, Where
from printkit.formulas.mechanics import arithmetic, dice
from printkit.library.packs import Pack
from printkit.resolve import spell_lists, upcasting
from printkit.resolve.spell_lists import is_spellcasting
from printkit.resolve.spellbook import Spellbook
from printkit.schema import values
from printkit.schema.fields import keep_as_text, read_value
from printkit.schema.nodes import as_list, mapping
from printkit.schema.record import Record

_ABILITY_OF_CLASS = {
    **dict.fromkeys(("artificer", "wizard"), "int"),
    **dict.fromkeys(("cleric", "druid", "ranger"), "wis"),
    **dict.fromkeys(("bard", "paladin", "sorcerer", "warlock"), "cha"),
}
_OF_THE_CASTING_ACTION = ("cost", "points", "recharge", "uses", "per")
_HIGHEST_SLOT = 9
_SLOTS_HINT = "count from level 1, like [4, 3, 2]"
_DC_OVER_ATTACK = 8


class _Figures(NamedTuple):
    """What a caster brings to each of its spells."""

    attack: int | None
    dc: int | None
    modifier: int | None
    level: int | None


def read(creature: Record, book: Spellbook, report: Report) -> None:
    """Turns what one entry says of its spells into records, before it takes anything from its `from:`."""
    imported, lists = bool(creature["written_for"]), {key: creature[key] for key in ("spells", "spells+")}
    creature.update({"spells": [], "spells+": [], "slots": _slots(creature, report)})
    for key, raw in lists.items():
        with report.catching(creature.place(key)):
            creature[key] = book.spells(raw, creature.place(key), imported)
    for action in filter(is_spellcasting, (*creature["actions"], *creature["actions+"])):
        listed = spell_lists.read(action["text"] or "")
        if listed.spells:
            action["own_text"] = listed.rest or ""
            _take(listed, creature, action.where or Where(""), book, has_spells=bool(lists["spells"]))
    for trait in filter(is_spellcasting, (*creature["traits"], *creature["traits+"])):
        if (listed := spell_lists.read(trait["text"] or "")).spells:
            _take(listed, creature, trait.where or Where(""), book, has_spells=bool(lists["spells"]))


def _take(listed: spell_lists.SpellList, creature: Record, where: Where, book: Spellbook, has_spells: bool) -> None:
    """What a Spellcasting text gives, where the creature's own keys do not."""
    keys, given = book.rules.creature, {"slots": listed.slots}
    if not has_spells:
        spells = book.spells([mapping(where, item) for item in listed.spells], where, imported=True)
        if (dc := listed.figures.get("dc")) and creature.get("dc") not in (None, int(dc)):
            spells = [spell.changed(dc=int(dc)) if spell["save"] or spell["needs_dc"] else spell for spell in spells]
        creature["spells"], creature.places["spells"] = creature["spells"] + spells, where
    for key in listed.figures.keys() & keys.keys():
        with Report().catching():  # a rule set may give the name another meaning
            given[key] = read_value(listed.figures[key], keys[key], book.report, where)
    for key, value in given.items():
        if value and key not in creature.places:
            creature[key], creature.places[key] = value, where


def _slots(creature: Record, report: Report) -> list[int]:
    given = creature["slots"]
    try:
        return _slot_counts(given)
    except Fault as fault:
        if isinstance(given, str):
            keep_as_text(creature, "slots", given, Fault(fault.message, _SLOTS_HINT), report)
        else:
            report.error(creature.place("slots"), f"slots: {fault.message}", fault.hint)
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
            spell for spell in creature["spells"] if (cast_by(spell) in names if cast_by(spell) else not lost)
        ]
        if lost and "slots" not in own.places:
            creature["slots"] = []
    if "dc" in own.places and base.get("dc") is not None:
        creature["actions"] = [
            action.changed(dc=own["dc"]) if is_spellcasting(action) and action["dc"] == base["dc"] else action
            for action in creature["actions"]
        ]


def cast_by(spell: Record) -> str | None:
    """The action through which alone it is cast."""
    limit = spell["limit"] or ""
    return limit.removeprefix("by ") if limit.startswith("by ") else None


def work_out(caster: Record, is_pc: bool) -> None:
    """Gives each spell the caster's figures, a Spellcasting action the list, and the caster the DC that they use."""
    figures = _figures(caster, is_pc)
    if caster.get("dc", 0) is None and (caster["spells"] or caster["slots"] or is_pc):
        caster["dc"] = figures.dc
    if not caster["spells"]:
        return
    actions = {action["name"]: action for action in reversed(caster["actions"])}
    caster["spells"] = [_cast(spell, figures, actions) for spell in caster["spells"]]
    caster["actions"] = [_as_a_casting(action, caster["spells"], figures) for action in caster["actions"]]
    shown = figures.attack if any(spell["attack"] for spell in caster["spells"]) else None
    listing = spell_lists.written(caster["spells"], caster["slots"])
    caster["actions"] = [_with_list(action, listing, shown) for action in caster["actions"]]


def _as_a_casting(action: Record, spells: list[Record], figures: _Figures) -> Record:
    """An action that casts spells is of their sort, so that a rule set puts it in their phase."""
    if is_spellcasting(action) and action["dc"] is None:
        action = action.changed(dc=figures.dc)
    if not (its_spells := [spell for spell in spells if spell["cast_by"] == action["name"]]):
        return action
    attacks = [spell["attack"] for spell in its_spells]
    return action.changed(spell=True, **({"attack": attacks[0]} if all(attacks) else {}))


def _with_list(action: Any, listing: str, attack: Any) -> Any:
    if not is_spellcasting(action) or action.get("own_text") is not None:
        return action
    parts = [action.get("text"), None if attack is None else f"Spell attacks {int(attack):+};", listing]
    changes = {"text": " ".join(filter(None, parts)), "own_text": action.get("text") or ""}
    return action.changed(**changes) if isinstance(action, Record) else {**action, "text": changes["text"]}


def listed_only(monster: dict[str, Any], pack: Pack) -> dict[str, Any]:
    """A built-in monster for a rule set with no spells: its Spellcasting names them."""
    items = [{"from": item} if isinstance(item, str) else item for item in as_list(monster.get("spells"))]
    if not items:
        return monster
    spells = [{**(pack.spells.find(item["from"]) or {}), **item} for item in items]
    listing = spell_lists.written(spells, [int(count) for count in monster.get("slots", ())])
    return {**monster, "actions": [_with_list(action, listing, monster.get("to_hit")) for action in monster["actions"]]}


def _number(creature: Record, key: str) -> int | None:
    return value if isinstance(value := creature.get(key), int) else None


def _first(*numbers: int | None) -> int | None:
    return next((number for number in numbers if number is not None), None)


def _casting_ability(caster: Record) -> str | None:
    """As stated, or that of the first class that casts: `Life Cleric`, `Fighter 1 / Wizard 4`."""
    classes = re.findall(r"[a-z]+", str(caster.get("class")).casefold())
    return caster["casting"] or next(filter(None, map(_ABILITY_OF_CLASS.get, classes)), None)


def _challenge(caster: Record) -> int | None:
    """A fraction counts as 1."""
    return max(1, int(rating)) if (rating := str(caster.get("cr"))).isdecimal() else 1 if caster.get("cr") else None


def _figures(caster: Record, is_pc: bool) -> _Figures:
    """What is stated wins. A PC's `to_hit` may be a weapon's, so it is the last resort; a monster's is its spells'."""
    score = _number(caster, _casting_ability(caster) or "")
    modifier = None if score is None else arithmetic.modifier(score)
    rank = _number(caster, "level") if is_pc else _challenge(caster)
    proficiency = 2 + (rank - 1) // 4 if rank else None
    stated_dc = _first(_number(caster, "dc"), *(action["dc"] for action in filter(is_spellcasting, caster["actions"])))
    stated_attack = _first(_number(caster, "spell_attack"), None if is_pc else _number(caster, "to_hit"))
    bonus = _first(
        None if stated_dc is None else stated_dc - _DC_OVER_ATTACK,
        None if modifier is None or proficiency is None else modifier + proficiency,
        _number(caster, "spell_attack"),
    )
    if modifier is None and bonus is not None and proficiency is not None and is_pc:
        modifier = bonus - proficiency
    return _Figures(
        attack=_first(stated_attack, bonus, _number(caster, "to_hit")),
        dc=None if bonus is None else bonus + _DC_OVER_ATTACK,
        modifier=modifier,
        level=_first(_number(caster, "level"), rank),  # an innate caster counts its challenge rating
    )


def _cast(known: Record, figures: _Figures, actions: dict[str, Record]) -> Record:
    spell = known.changed(cast_by=cast_by(known))
    if action := actions.get(spell["cast_by"]):
        spell.update({key: action[key] for key in _OF_THE_CASTING_ACTION if action[key] is not None})
    if spell["attack"] and spell["to_hit"] is None:
        spell["to_hit"] = figures.attack
    if (spell["save"] or spell["needs_dc"]) and spell["dc"] is None:
        spell["dc"] = figures.dc
    if spell["scales"] and spell["damage"] and figures.level is not None:
        upcasting.grow_cantrip(spell, figures.level)
    rolled = "healing" if spell["healing"] else "damage"
    if spell["adds_modifier"] and spell[rolled] and figures.modifier is not None:
        spell.update({rolled: dice.with_bonus(spell[rolled], figures.modifier), "adds_modifier": False})
    return spell

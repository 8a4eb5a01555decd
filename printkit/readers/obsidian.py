"""Obsidian's Fantasy Statblocks and Initiative Tracker."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.mechanics import dice
from printkit.readers import statblock
from printkit.readers.statblock import SCORES, Passage
from printkit.source.nodes import Map, as_list, mapping, plain_key, where_of

_SECTIONS = {
    **{"traits": "trait", "actions": "action", "bonus_actions": "bonus", "reactions": "reaction"},
    **{"legendary_actions": "legendary", "mythic_actions": "legendary", "lair_actions": "lair"},
}
_FRIENDLY = ("friendly", "friend", "ally")
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]|]*)\]\]|\[([^\[\]]*)\]\([^()\s]*\)")


def repaired(block: str) -> str:
    """Obsidian lets `[[links]]` stand unquoted, where YAML would read them as lists."""
    return _LINK.sub(lambda link: (link[1] or link[2] or "").rpartition("/")[2] if link[1] else link[2] or "", block)


def creature(block: Map, note_name: str) -> Map:
    raw = {plain_key(key): value for key, value in block.items()}
    base = next(iter(as_list(raw.get("monster") or raw.get("creature") or raw.get("extends"))), None)
    stats = {
        "name": raw.get("name") or (None if base else note_name),
        "from": base,
        **{key: _text(raw.get(key)) or None for key in ("size", "type", "ac", "hp", "speed", "senses", "cr")},
        "initiative": raw.get("initiative", raw.get("modifier")),
        **dict(zip(SCORES, as_list(raw.get("stats")), strict=False)),
        "saves": statblock.saves_in(_text(raw.get("saves"))),
        "resistances": _text(raw.get("damage_resistances")),
        "immunities": _text([raw.get("damage_immunities"), raw.get("condition_immunities")]),
        "vulnerabilities": _text(raw.get("damage_vulnerabilities")),
    }
    passages = [_passage(item, cost) for key, cost in _SECTIONS.items() for item in as_list(raw.get(key))]
    adding = [_passage(item, cost) for key, cost in _SECTIONS.items() for item in as_list(raw.get(key + "+"))]
    if spells := as_list(raw.get("spells")):
        passages.append(Passage("action", "Spellcasting", "\n".join(map(_text, spells))))
    if base:
        # Each section replaces only its own kind, so one that is new to the base must add to its actions.
        replaces = {"trait"} | ({passage.cost for passage in passages} if raw.get("actions") else set())
        adding += [passage for passage in passages if passage.cost not in replaces]
        passages = [passage for passage in passages if passage.cost in replaces]
    return statblock.creature(block.where, stats, passages, adding)


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(item)}" for key, item in value.items())
    return ", ".join(filter(None, map(_text, value))) if isinstance(value, list) else str(value or "")


def _passage(item: Any, cost: str) -> Passage:
    if isinstance(item, list):
        return Passage(cost, _text(item[:1]), _text(item[1:]))
    if not isinstance(item, dict):
        return Passage(cost, "", _text(item))
    fields = {plain_key(key): value for key, value in item.items()}
    if "name" in fields or "desc" in fields:
        return Passage(cost, _text(fields.get("name")), _text(fields.get("desc") or fields.get("text")))
    return Passage(cost, _text(list(item)[:1]), _text(list(item.values())))


def encounter(block: Map, own_creatures: list[Map], report: Report) -> list[Map]:
    listed = next((value for key, value in block.items() if plain_key(key) == "creatures"), None)
    entries = []
    for item in as_list(listed):
        with report.catching(where_of(item)):
            entry = _combatant(item, where_of(item) or block.where, report)
            base = str(entry.get("from") or entry.get("from_if_known")).casefold()
            own = next((each for each in own_creatures if str(each.get("name")).casefold() == base), None)
            given = {key: value for key, value in entry.items() if not key.startswith("from")}
            entries.append(entry if own is None else mapping(entry.where, {**own, **given}))
    return entries


def _combatant(item: Any, where: Where, report: Report) -> Map:
    """`2: Name, HP, AC, initiative, XP`, with `friendly` or `hidden` anywhere after the name."""
    count = None
    if isinstance(item, dict) and (counted := next((key for key in item if re.match(r"\d|d\d", key)), None)):
        count, item = counted, item[counted] if item[counted] is not None else {**item}
    elif isinstance(item, str) and (found := re.fullmatch(r"(\d[\dd+ -]*):\s*(.+)", item)):
        count, item = found[1], found[2]
    if count and not count.strip().isdigit():
        rolled, count = count, str(dice.highest(count))
        report.warn(where, f"the count {quoted(rolled)} is dice, so its maximum, {count}, is printed", "roll it now")
    if isinstance(item, dict):
        base, name = item.get("creature") or item.get("name"), item.get("name")
        figures = [item.get("hp"), item.get("ac"), item.get("mod", item.get("modifier"))]
        friendly = any(str(item.get(word)).lower() == "true" for word in _FRIENDLY)
    else:
        head, *fields = item if isinstance(item, list) else re.split(r",\s*", str(item))
        base, name = (*head, None)[:2] if isinstance(head, list) else (head, None)
        friendly = any(str(field).lower() in _FRIENDLY for field in fields)
        figures = [field for field in fields if str(field).lower() not in (*_FRIENDLY, "hidden")]
        while figures and re.match(r"[^\W\d]{2}", str(figures[0] or "")):
            base = f"{base}, {figures.pop(0)}"
    if not isinstance(base, str):
        raise Fault("this creature has no name", "write it like `- 2: Goblin, 7, 15`")
    stats = {key: value for key, value in zip(("hp", "ac", "initiative"), figures, strict=False) if value}
    source = {"name": name or base, "from_if_known": base} if stats else {"name": name, "from": base}
    return mapping(where, {**source, "count": count, **stats, "ally": friendly or None})


def is_tracker_data(data: dict[str, Any]) -> bool:
    players = data.get("players")
    own_keys = data.keys() & {"parties", "statuses", "encounters", "defaultParty", "state", "homebrew"}
    return isinstance(players, list) and bool(
        own_keys or any(isinstance(each, dict) and "modifier" in each for each in players)
    )


def player(raw: dict[str, Any], where: Where) -> Map:
    figures = {"hp": raw.get("hp"), "ac": raw.get("ac"), "initiative": raw.get("modifier"), "level": raw.get("level")}
    return mapping(
        where, {"name": raw["name"], **{key: statblock.leading_number(value) for key, value in figures.items()}}
    )

"""Obsidian's Fantasy Statblocks and Initiative Tracker."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Fault, Report, Where, quoted
from printkit.readers import prose, statblock
from printkit.readers.statblock import SCORES, Passage
from printkit.rules.mechanics import dice
from printkit.source.nodes import Map, as_list, mapping, plain_key, where_of

_SECTIONS = {
    **{"traits": "trait", "actions": "action", "bonus_actions": "bonus", "reactions": "reaction"},
    **{"legendary_actions": "legendary", "mythic_actions": "legendary", "lair_actions": "lair"},
}
_OWN_KEYS = ("alias", "level", "rank", "role", "fort", "ref", "will")  # printkit's, where a note has them
_FRIENDLY = ("friendly", "friend", "ally")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()\s]*\)")


def repaired(block: str, is_encounter: bool) -> str:
    """Obsidian lets `[[links]]` stand unquoted. In an encounter, `[[Hobgoblin, Bob]]` is a creature and its name."""

    def words(link: re.Match[str]) -> str:
        if link[1] is None:
            return link[2]
        return link[0] if is_encounter and "," in link[1] else link[1].rpartition("/")[2]

    return _LINK.sub(words, block)


def creature(block: Map, note_name: str) -> Map:
    raw = {plain_key(key): value for key, value in block.items()}
    base, *others = as_list(raw.get("monster") or raw.get("creature") or raw.get("extends")) or [None]
    if others:
        raise Fault("a stat block can start from one creature only", "keep one name here", where_of(others[0]))
    legendary = [_passage(item, "legendary") for item in as_list(raw.get("legendary_actions"))]
    intro = " ".join([_text(raw.get("legendary_description")), *(each.text for each in legendary if not each.name)])
    stats = {
        "name": raw.get("name") or (None if base else note_name),
        "from": base,
        **{key: _text(raw.get(key)) or None for key in ("size", "type", "ac", "hp", "speed", "senses", "cr")},
        **{key: raw.get(key) for key in _OWN_KEYS},
        "legendary": prose.legendary_uses(intro),
        "initiative": raw.get("initiative", raw.get("modifier")),
        **dict(zip(SCORES, as_list(raw.get("stats")), strict=False)),
        "saves": statblock.saves_in(_text(raw.get("saves"))),
        "resistances": _text(raw.get("damage_resistances")),
        "immunities": _text([raw.get("damage_immunities"), raw.get("condition_immunities")]),
        "vulnerabilities": _text(raw.get("damage_vulnerabilities")),
    }
    passages, adding, removing = (
        [_passage(item, cost) for key, cost in _SECTIONS.items() for item in as_list(raw.get(key + suffix))]
        for suffix in ("", "+", "-")
    )
    removing = [each._replace(name=each.name or each.text) for each in removing]
    if spells := as_list(raw.get("spells")):
        (adding if base else passages).append(Passage("action", "Spellcasting", "\n".join(map(_text, spells))))
    passages = [each for each in passages if each.name or not prose.legendary_uses(each.text)]
    entry = statblock.creature(block.where, stats, passages, adding, removing)
    if raw.keys() & {"rank", "fort"}:
        del entry["written_for"]
    return entry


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
        name, text = _text(fields.get("name")), _text(fields.get("desc") or fields.get("text"))
        return Passage(cost, name, text, _stated_figures(fields, text))
    return Passage(cost, _text(list(item)[:1]), _text(list(item.values())))


def _stated_figures(fields: dict[str, Any], text: str) -> dict[str, Any]:
    """The plugin's own fields serve where the prose has no figures. It writes a bonus of 0 for `no attack`."""
    to_hit, rolled = statblock.leading_number(fields.get("attack_bonus")), _text(fields.get("damage_dice"))
    if (text and not to_hit) or prose.read_action("", text).keys() & {"to_hit", "dc"}:
        return {}
    bonus = statblock.leading_number(fields.get("damage_bonus"))
    return {"to_hit": to_hit or None, "damage": f"{rolled}{bonus:+}" if bonus else rolled}


def encounter(block: Map, report: Report) -> list[Map]:
    listed = next((value for key, value in block.items() if plain_key(key) == "creatures"), None)
    entries = []
    for item in as_list(listed):
        with report.catching(where_of(item)):
            entries.append(_combatant(item, where_of(item) or block.where, report))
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
            base, name = (base, figures.pop(0)) if isinstance(item, list) else (f"{base}, {figures.pop(0)}", name)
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

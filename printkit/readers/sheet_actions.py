"""Actions in a spreadsheet: `Attack`, `To hit` and `Damage` columns, numbered sets of them, or prose in one cell."""

from __future__ import annotations

import re
from typing import Any

from printkit.diagnostics import Fault
from printkit.mechanics import dice
from printkit.model.fields import Keys
from printkit.readers import prose
from printkit.source.nodes import Map, mapping, plain_key

_NUMBERED = re.compile(r"(?:power|action|attack)_?(\d+)(?:_(.+))?|(.+?)_?(\d+)")
_FOURTH_EDITION = {"action": "cost", "frequency": "frequency", "defense": "vs", "defence": "vs", "type": "reach_type"}
_MORE_TEXT = ("rider", "secondary_attack", "tags")
_COSTS = {"swift": "bonus", "minor": "bonus", "counter": "reaction", "interrupt": "reaction"}


def column(heading: str, headings: list[str], keys: Keys) -> tuple[int, str] | None:
    """Which action a column belongs to, and which of its keys it gives."""
    plain = plain_key(heading)
    if numbered := _NUMBERED.fullmatch(plain):
        word = numbered[3] or numbered[2] or "name"
        key = keys.key_for(word) or _FOURTH_EDITION.get(word) or (word if word in _MORE_TEXT else None)
        return (int(numbered[1] or numbered[4]), key) if key else None
    if not any(keys.key_for(other) == "damage" for other in headings):
        return None
    key = "name" if plain in ("attack", "action", "weapon", "attack_name") else keys.key_for(heading)
    return (0, key) if key else None


def add_to(entry: Map, columns: list[dict[str, Any]], keys: Keys) -> None:
    actions = _written_out(entry.pop("actions", ""), entry)
    traits = []
    in_powers = any("frequency" in cells for cells in columns)
    for cells in columns:
        if in_powers and cells.get("name") and not cells.keys() & {"cost", "to_hit", "damage"}:
            traits.append(mapping(entry.where, {"name": cells["name"], "text": cells.get("text")}))
        elif cells.keys() == {"to_hit"}:
            entry["to_hit"] = cells["to_hit"]
        else:
            actions.append(mapping(entry.where, _action(cells, keys, in_powers)))
    entry.update(mapping(entry.where, {"actions": actions, "traits+": traits}))


def _written_out(cell: str, entry: Map) -> list[Map]:
    """One action to a line, as `Name. Prose` or `Name +5 (1d6+3)`; or just names, with commas."""
    actions = []
    for line in filter(None, map(str.strip, re.split(r"\n|;" if re.search(r"\d|\. ", cell) else r"[\n;,]", cell))):
        if short := re.fullmatch(r"([^\d.:]{1,60}?):? ([+-]\d+)(?: to hit)?[ ,(]+([^()]+)\)?", line):
            read = {"name": short[1], "to_hit": short[2], "damage": _damage(short[3])}
            actions.append(read if read["damage"] else {**read, "text": short[3]})
        else:
            actions.append(prose.read_action(*(re.split(r"[.:] ", line, maxsplit=1) + [""])[:2]))
            actions[-1].pop("kind", None)
    return [mapping(entry.where, action) for action in actions]


def _action(cells: dict[str, Any], keys: Keys, is_power: bool) -> dict[str, Any]:
    """Turns 4e's words for cost and frequency into keys, and keeps the rest as text."""
    action = {"name": "Attack", **cells}
    notes = [action.pop(key, None) for key in _MORE_TEXT]
    reach, given = action.pop("reach_type", "").removeprefix("Basic "), action.get("range", "")
    action["range"] = given if given.startswith(reach) else f"{reach} {given}".strip()
    if "to_hit" in action and "damage" not in action:
        action["damage"], action["text"] = prose.leading_damage(action.get("text", ""))
    cost, frequency = str(action.get("cost", "action")).lower(), str(action.pop("frequency", "")).lower()
    if plain_key(cost) not in keys["cost"].choices and is_power:
        action["cost"] = _COSTS.get(cost)
        notes.append(None if action["cost"] else f"Action: {cost}")
    if recharge := re.fullmatch(r"re(?:fresh|charge) ([1-6])[\d, -]*", frequency):
        action["recharge"] = recharge[1]
    elif frequency in ("encounter", "daily"):
        action["uses"] = "1"
    elif frequency not in ("", "at-will", "at will"):
        notes.append(frequency.capitalize())
    if "vs" in action and "vs" not in keys:
        notes.append(f"Against {action.pop('vs')}")
    action["text"] = " ".join([action.get("text", ""), *(f"({note})" for note in notes if note)]).strip()
    return action


def _damage(text: str) -> str | None:
    try:
        return dice.tidy(text)
    except Fault:
        return None

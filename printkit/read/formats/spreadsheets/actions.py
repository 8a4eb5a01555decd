"""Actions in a spreadsheet: `Attack`, `To hit` and `Damage` columns, numbered sets of them, or prose in one cell."""

from __future__ import annotations

import re
from typing import Any

from printkit.read.formats.shared import figures, prose
from printkit.read.formats.spreadsheets.columns import MORE_TEXT
from printkit.schema.fields import Keys
from printkit.schema.nodes import Map, mapping, plain_key

_COSTS = {"swift": "bonus", "minor": "bonus", "counter": "reaction", "interrupt": "reaction"}
_SHORT_ATTACK = re.compile(r"([^\d.:]{1,60}?):? ([+-]\d+(?: vs\.? \w+)?+)(?: to hit)?+(?:[ ,(]+([^()]+)\)?)?")


def add_actions(entry: Map, columns: list[dict[str, Any]], keys: Keys) -> None:
    actions = [mapping(entry.where, action) for action in written_out(entry.pop("actions", ""))]
    traits = []
    in_powers = any("frequency" in cells for cells in columns)
    for cells in columns:
        if "to_hit" not in cells and re.fullmatch(r"[+-]?\d+", cells.get("name", "")):
            cells["to_hit"] = cells.pop("name")  # an `Attack` column may hold the bonus
        if in_powers and cells.get("name") and not cells.keys() & {"cost", "to_hit", "damage"}:
            traits.append(mapping(entry.where, {"name": cells["name"], "text": cells.get("text")}))
        else:
            actions.append(mapping(entry.where, _action(cells, keys, in_powers)))
    entry.update(mapping(entry.where, {"actions": actions, "traits+": traits}))


def written_out(cell: str) -> list[dict[str, object]]:
    """The actions in a cell: one to a line, as `Name. Prose` or `Name +5 (1d6+3)`, or just names with commas."""
    actions: list[dict[str, object]] = []
    between = r"\n|;|(?<=\)), (?=[^\d.:]+ [+-]\d)" if re.search(r"\d|\. ", cell) else r"[\n;,]"
    for line in filter(None, map(str.strip, re.split(between, cell))):
        if short := _SHORT_ATTACK.fullmatch(line):
            damage = figures.tidy_damage(short[3] or "")
            actions.append(
                {"name": short[1], "to_hit": short[2], "damage": damage, "text": None if damage else short[3]}
            )
        else:
            actions.append({**prose.read_action(*(re.split(r"[.:] ", line, maxsplit=1) + [""])[:2]), "kind": None})
    return actions


def _action(cells: dict[str, Any], keys: Keys, is_power: bool) -> dict[str, Any]:
    """Turns 4e's words for cost and frequency into keys, and keeps the rest as text."""
    action = {"name": "Attack", **cells}
    notes = [action.pop(key, None) for key in MORE_TEXT]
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

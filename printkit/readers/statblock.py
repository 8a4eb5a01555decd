"""What the readers of 5e stat blocks share: one creature, built from figures and passages of prose."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.diagnostics import Fault, Where
from printkit.readers import prose
from printkit.schema import values
from printkit.schema.keys import ABILITIES, SIZES
from printkit.source.nodes import Map, mapping

SCORES = tuple(ABILITIES.values())
_NUMBERS = ("ac", "hp", "initiative", "passive_perception", "legendary", *SCORES)


class Passage(NamedTuple):
    """`cost` is an action's cost, or `trait`. `figures` are those that the source gives apart from the prose."""

    cost: str
    name: str
    text: str
    figures: dict[str, Any] = {}


def creature(
    where: Where,
    stats: dict[str, Any],
    passages: list[Passage],
    adding: Sequence[Passage] = (),
    removing: Sequence[Passage] = (),
) -> Map:
    """`adding` and `removing` change the lists of the creature that this one starts from."""
    entry, unread = dict(stats), []
    for key in _NUMBERS:
        entry[key] = leading_number(given := stats.get(key))
        if entry[key] is None and given is not None and not values.is_blank(given):
            unread.append(Passage("trait", key.upper().replace("_", " "), str(given)))
    size = re.match(r"\w*", str(stats.get("size") or "").lower())[0]  # type: ignore[index]
    entry["size"] = next((name for name in SIZES if size in (name, name[0])), None)
    entry["speed"], entry["movement"] = _speed(stats.get("speed"))
    senses = str(stats.get("senses") or "")
    if passive := re.search(r"[,;]? ?passive perception:? (\d+)", senses, re.I):
        entry["passive_perception"], senses = int(passive[1]), senses.replace(passive[0], "")
    entry["senses"] = None if values.is_blank(senses) else senses.strip(" ,;").replace("ft.", "ft")
    entry["cr"] = _challenge(stats.get("cr"))
    for suffix, own in (("", [*unread, *passages]), ("+", list(adding))):
        entry["traits" + suffix], entry["actions" + suffix] = _sorted(own, where)
    for key, items in zip(("traits-", "actions-"), _sorted(list(removing), where), strict=True):
        entry[key] = [mapping(where, {"name": item["name"]}) for item in items]
    return mapping(where, {**entry, "written_for": "5e"})


def leading_number(given: Any) -> int | None:
    """Of `15 (leather), 17 with a shield`, the first. `12 + the spell's level` is no figure."""
    typed = re.sub(r"^(\s*\d{1,3}),(?=\d{3}\b)", r"\1", _without_dice_code(str(given))).replace("−", "-")
    found = re.match(r"\s*([+-]?\d{1,6})(?![\d.,]?\d|d\d|\s*(?:\+|plus|times|[x×]))", typed)
    return int(found[1]) if found else None


def _without_dice_code(text: str) -> str:
    """Obsidian's Dice Roller shows `dice:1d20+5|text(+5)` as +5, and `dice: 1d6` as a roll of those dice."""

    def shown(code: re.Match[str]) -> str:
        label = re.search(r"\|text\((.*?)\)(?:\||$)", code[1])
        return label[1] if label else code[1].partition("|")[0].strip()

    return re.sub(r"`(?:dice[+-]?:)?([^`\n]{1,200})`", shown, text)


def saves_in(text: str) -> dict[str, int]:
    found = re.findall(
        rf"\b({'|'.join(SCORES)})[a-z]*:? ?([+-]? ?\d+)", text.lower().replace("−", "-").replace("–", "-")
    )
    return {ability: int(bonus.replace(" ", "")) for ability, bonus in found}


def _speed(given: Any) -> tuple[int | None, str | None]:
    text = " ".join(str("" if given is None else given).split())
    walking = re.match(
        r"(?:walk\w* )?(\d{1,5}+)(?![.,]\d| ?(?:m\b|met[er]|sq|yard)) ?(?:ft\b\.?|feet)?[,; ]*", text, re.I
    )
    rest = re.sub(r" ?ft\b\.?", " ft", text[walking.end() :] if walking else text)
    return int(walking[1]) if walking else None, None if values.is_blank(rest) else rest


def _challenge(given: Any) -> str | None:
    found = re.match(r"\s*(\d+/\d+|\d*\.\d+|\d+)", str(given))
    return {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}.get(found[1], found[1].removesuffix(".0")) if found else None


def _sorted(passages: list[Passage], where: Where) -> tuple[list[Map], list[Map]]:
    traits, actions = [], []
    for cost, name, text, figures in passages:
        text = _without_dice_code(text)
        name = name.strip() or {"trait": "Note", "lair": "Lair action"}.get(cost, cost.capitalize())
        if cost == "trait" and "spellcasting" not in name.lower():
            traits.append(mapping(where, {"name": name.rstrip(".:"), "text": text.strip()}))
        else:
            read = prose.read_action(name, text) | figures
            actions.append(read | ({} if cost in ("action", "trait") else {"cost": cost}))
    prose.add_multiattack_counts(actions)
    return traits, [mapping(where, action) for action in actions]


def unreadable(where: Where, name: Any) -> Fault:
    return Fault(
        f"the stat block of {str(name or 'a creature')[:60]} is not laid out as usual",
        "compare it with the others",
        where,
    )

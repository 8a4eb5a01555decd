"""The one check of imported creatures, for figures that were read as stated but cannot be right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from printkit.diagnostics import quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared.figures import SCORES, leading_number

# Wide enough for an ooze, and for a god.
_POSSIBLE = {"ac": range(3, 61), "hp": range(1, 100_000), **dict.fromkeys(SCORES, range(61))}
_AN_ATTACK = re.compile(
    r".{0,25}(?:(?:weapon|spell) attack|attack roll|attack bonus):(?!.{0,12}automatic)"
    r"|[^.]{0,50}\+\d\d?\b[^.]{0,40}[ (]\d+d\d",
    re.I,
)
_HIT_DAMAGE = re.compile(r"Hit: \d+ ?\([^()]{2,15}\)? \w+ damage|^[^.]{0,30}\b\d+d\d+[\d +-]* \w+ damage|Damage: \d")
_MORE_DAMAGE = re.compile(r"Plus \d+ ?\((?!\d+d[\dd +-]+\) \w+ damage)[^.]{2,30}\.")
_AVERAGE = re.compile(r"\b(\d{1,3}) ?\((\d{1,2})d(\d{1,2})(?: ?([+-]) ?(\d{1,2}))?\)(?= \w+ damage)")
HINT = "correct it in the file"


def check(entry: Imported, is_hero: bool) -> None:
    """Warns of each such figure. One that is surely wrong becomes a blank."""
    for key, message in list(doubts(entry, is_hero)):
        if key:
            entry[key] = "?"
        entry.warn(message + ", so it is a blank" * bool(key), HINT)


def doubts(entry: Mapping[str, Any], is_hero: bool) -> Iterator[tuple[str | None, str]]:
    """What is doubtful, each with its key if that alone can be at fault."""
    name = quoted(entry.get("name") or entry.get("from"))
    if re.fullmatch(r"[\d\s.,/+()-]+", str(entry.get("name", ""))):
        yield None, f"the name {name} is a number"
    for key, possible in _POSSIBLE.items():
        if (number := leading_number(entry.get(key))) is not None and number not in possible:
            yield key, f"{name} has {number} for {key.upper()}, which cannot be right"
    walks = is_hero or str(entry.get("type")).lower() == "humanoid"
    if walks and str(entry.get("speed")) == "0" and not entry.get("movement"):
        yield "speed", f"{name} has a speed of 0 and no other way to move"
    if _is_far_from_dice(entry):
        yield None, f"{name} has {entry['hp']} HP, which is far from its hit dice, {entry['hit_dice']}"
    actions = entry.get("actions") or ()
    # A copy with no heading for its actions has them among its traits.
    for action in actions or (() if is_hero or "from" in entry else entry.get("traits") or ()):
        text, own = action.get("text") or "", f"{quoted(action.get('name'))} for {name}"
        if action.keys().isdisjoint(("to_hit", "dc", "spell")) and any(
            map(_AN_ATTACK.match, (text, f"{action.get('name')}:"))
        ):
            yield None, f"I could not read the attack bonus of {own}"
        elif "to_hit" in action and (_MORE_DAMAGE.match(text) if "damage" in action else _HIT_DAMAGE.search(text)):
            yield None, f"I could not read {'all ' * ('damage' in action)}the damage of {own}"


def unlike_its_dice(text: str) -> str | None:
    """Damage such as `10 (2d6 + 8)`, where a digit was misread or mistyped. Only its dice would be printed."""
    for found in _AVERAGE.finditer(text[:1_000]):
        average = int(found[2]) * (int(found[3]) + 1) / 2 + int(f"{found[4] or ''}{found[5] or 0}")
        if abs(int(found[1]) - max(average, 1)) > 1:
            return quoted(found[0])
    return None


def _is_far_from_dice(entry: Mapping[str, Any]) -> bool:
    """Under half of their average, or more than they can roll. Some files leave Constitution out of the dice."""
    found = re.fullmatch(r"(\d{1,3})d(\d{1,2})([+-]\d{1,4})?", str(entry.get("hit_dice")).replace(" ", ""))
    if not found or not (hp := leading_number(entry.get("hp"))):
        return False
    count, sides = int(found[1]), int(found[2])
    modifier = ((leading_number(entry.get("con")) or 10) - 10) // 2
    bonuses = [int(found[3])] if found[3] else [0, count * modifier]
    return not (count * (sides + 1) / 2 + min(bonuses)) / 2 - 2 <= hp <= count * sides + max(bonuses) + 5

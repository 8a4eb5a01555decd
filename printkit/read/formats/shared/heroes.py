"""The parts of a player character that any tool's sheet has: classes, features, spells and belongings."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from printkit import limits
from printkit.diagnostics import quoted
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import markup
from printkit.schema.nodes import Map, mapping

MOST_BOXES = 20
_CUT = " […]"
# Features that only explain the rest of a sheet.
_BOOKKEEPING = re.compile(
    r"(ability scores?( increases?| improvement)?|age|alignment|size|speed|(extra )?languages?|creature type|hit points"
    r"|(\w+ )?proficienc(y|ies)|equipment|darkvision|.*spellcasting|pact magic|expertise|.* (subclass|spells)"
    r"|core \w+ traits|starting \w+|multiclass \w+|fighting style"
    r"|weapon mastery|skilled|skillful|versatile|magic initiate)( \(.*\))?",
    re.I,
)
# Modules add the game's own rules to each character as features. The hero card has those already.
_OF_EVERYONE = {
    *("Attack", "Dash", "Disengage", "Dodge", "Help", "Hide", "Influence", "Magic", "Ready", "Search", "Study"),
    *("Utilize", "Jump", "Knock Out", "Mount", "Suffocation"),
}
_STATES_A_RULE = re.compile(
    r"\d|\b(action|reaction|attack|damage|(dis)?advantage|saving|bonus|hit point|speed|spell|resistance|immun|check"
    r"|proficien|condition|you can(?! draw))",
    re.I,
)
# The boxes say this, and for the hero's own level.
_ON_USES = re.compile(
    r"You can use (this|it)\b.{0,50}(twice|times)|You regain .{0,20}expended use|Once you use (this|it)"
)
_COUNTED_IN = re.compile(r"Ability Score Increase\.$|Increase (your \w+( or \w+)?|one ability) score")
_LEVEL_REACHED = re.compile(r"(?:(?:also |starting |beginning )?(?:at|when you reach)) \d+\w\w level, (.)", re.I)
_ROOM_FOR_FEATURES, _SHORTEST, _LONGEST = 2_200, 100, 260  # characters


def add_classes(entry: Imported, levels: Mapping[str, object]) -> None:
    entry["class"] = " / ".join(f"{name} {level}" if len(levels) > 1 else name for name, level in levels.items())


def add_features(entry: Imported, features: Sequence[Mapping[str, Any]]) -> None:
    """Each feature has a trait's keys, and may have a `lead` of figures to print before its text."""
    by_name = {markup.words(each["name"]): each for each in features}
    named = [name for name, each in by_name.items() if name in _OF_EVERYONE or _says_little(name, each)]
    room = min(_LONGEST, max(_SHORTEST, _ROOM_FOR_FEATURES // max(1, len(by_name) - len(named))))
    traits = [{**each, "name": name, "text": _brief(each, room)} for name, each in by_name.items() if name not in named]
    if any(each["text"].endswith(_CUT) for each in traits):
        entry.note(f"the longer features of {quoted(entry['name'])} are cut short, as `[…]` shows")
    traits += [{"name": "Other features", "text": ", ".join(named), "for_player": False}] if named else []
    kept = (
        {key: value for key, value in {"for_player": True, **each}.items() if value and key != "lead"}
        for each in traits
    )
    entry["traits"] = [*entry.get("traits", ()), *(mapping(entry.where, each) for each in kept)]


def _says_little(name: str, feature: Mapping[str, Any]) -> bool:
    is_idle = _BOOKKEEPING.fullmatch(name) or not markup.words(feature.get("text", "")[:500])
    return bool(is_idle) and feature.keys() <= {"name", "text", "cost"}


def _brief(feature: Mapping[str, Any], room: int) -> str:
    """One that can run out is one that a player decides on, so it gets twice the room."""
    sentences, has_boxes = _sentences(feature.get("text", "")), "uses" in feature
    opening = _opening([each for each in sentences if not (has_boxes and _ON_USES.match(each))], room * (1 + has_boxes))
    return f"{feature.get('lead', '')} {opening}".strip()


def _sentences(text: str) -> list[str]:
    lines = (markup.words(line) for line in markup.styled(text[:6_000]).split("\n"))
    found = (each for line in lines for each in re.split(r"(?<=[.!?])(?<! ft\.) (?=[A-Z])", line))
    return [each for each in found if each and not _COUNTED_IN.match(each)]


def _opening(sentences: list[str], room: int) -> str:
    """From the first sentence that states a rule. One that opens a list has the next with it."""
    whole = [place for place, each in enumerate(sentences) if each[-1] in ".:" and _STATES_A_RULE.search(each)]
    start, kept = whole[0] if whole and len(" ".join(sentences)) > room else 0, list[str]()
    for sentence in sentences[start:]:
        is_unfinished = not kept or kept[-1].endswith((":", "benefits.")) or len(kept[-1].split()) < 4
        if not is_unfinished and len(" ".join([*kept, sentence])) > room:
            break
        kept.append(sentence)
    said = " ".join(kept)
    if opening := _LEVEL_REACHED.match(said):
        said = opening[1].upper() + said[opening.end() :]
    if len(said) > 2 * _LONGEST:
        return said[: 2 * _LONGEST].rpartition(" ")[0] + _CUT
    return said + _CUT * (start + len(kept) < len(sentences))


def card(own: Imported, figures: Mapping[str, Any]) -> Map:
    """A spell or an item by its name, with the file's card for when no book has one."""
    otherwise = mapping(own.where, {key: value for key, value in own.items() if key != "name"})
    return mapping(own.where, {"name": own["name"], **figures, "if_unknown": otherwise})


def add_belongings(entry: Imported, counts: Mapping[str, int], magic: Mapping[str, Imported]) -> None:
    """One card for each kind of magic item. The gear has the rest, and whatever there is more than one of."""
    held = {name: count for name, count in counts.items() if count > 0}
    entry["items"] = [card(magic[name], {}) for name in held if name in magic]
    said, worn = {*magic, *(each["name"] for each in entry.get("actions", ()))}, entry.get("ac_note", "").split(", ")
    gear = [
        f"{name} ×{count}" if count > 1 else name
        for name, count in held.items()
        if count > 1 or (name not in said and name.lower() not in worn)
    ]
    entry["gear"] = markup.words(", ".join(gear))[: limits.TEXT // 2]

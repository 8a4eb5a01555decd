"""The list of spells in a Spellcasting action's text: read from a stat block, or written from `spells`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printkit.model.words import Words
from printkit.schema.keys import ABILITIES

_LONGEST_READ = 6_000
_HEADING = re.compile(
    r"(?:(?P<cantrips>cantrips?)(?: \([^()]{0,20}\))?"
    r"|(?P<at_will>at[ -]will)"
    r"|(?P<uses>\d{1,2}) ?(?:/|per |e/) ?(?P<period>day|(?:long |short )?rest)(?: each)?"
    r"|(?:\d\w\w ?[-–] ?)?(?P<level>[1-9])(?:st|nd|rd|th)(?:[ -]level)?"
    r"(?: \((?P<slots>\d{1,2})[^()]{0,30}\)| \((?P<free>at will)\))?) ?:",
    re.I,
)
_NAME = re.compile(r"[\s,]*(?:and )?([^\W\d][^,;.:()\n]{0,50})(?:\(([^()]{1,120})\))?[ †]*")
_CASTS = re.compile(
    r"(?:[\w'’-]+ ){0,4}?[Cc]asts (?:the )?"
    r"(?:[*_]+(?P<marked>[^*_\n]{1,50})[*_]|(?P<capitals>[A-Z][\w'’]+(?: (?:of )?[A-Z][\w'’]+){0,4}))"
)
_IN_A_SENTENCE = re.compile(
    r"\bcasts? (?:the spells? )?"
    r"(?!(?:the )?(?:one|any|an?|each|its|these|following|spells?|no|from|with|\w+ spells)\b)(?:the )?"
    r"([a-z][a-z'’/ ,-]{2,150}?)(?: spells?)?"
    r"(?=,? (?:using|requiring|without|with no|at will|while|when|once|twice|on itself|\()|\.)",
    re.I,
)
_FIGURES = {
    "level": r"(\d{1,2})(?:st|nd|rd|th)[- ]level spellcaster",
    "dc": r"save DC:? (\d{1,2})",
    "spell_attack": r"([+-]\d{1,2}) to hit with spell|spell attacks? (?:bonus |modifier )?([+-]\d{1,2})",
    "casting": rf"ability is ({'|'.join(ABILITIES)})|({'|'.join(ABILITIES)}) as (?:the|its|their|his|her) spellcasting",
}


class SpellList(NamedTuple):
    spells: list[dict[str, Any]]
    slots: list[int]
    figures: dict[str, str]  # the caster's
    rest: str | None  # what the text says besides


class ListedSpell(NamedTuple):
    """What a Spellcasting text says of one spell."""

    name: str
    level: int | None
    at_will: bool
    uses: int | None
    per: str | None
    limit: str | None
    cast_by: str | None

    @staticmethod
    def of(spell: Mapping[str, Any]) -> ListedSpell:
        level, uses = (None if spell.get(key) is None else int(spell[key]) for key in ("level", "uses"))
        limit = spell.get("limit")
        return ListedSpell(
            spell["name"], level, bool(spell.get("at_will")), uses, spell.get("per"), limit, cast_by(limit)
        )


def names_spellcasting(name: str) -> bool:
    return "spellcasting" in name.casefold()


def cast_by(limit: str | None) -> str | None:
    """The action that a spell's `limit` names, through which alone it is cast."""
    return limit.removeprefix("by ") if limit and limit.startswith("by ") else None


def named_as_cast(text: str) -> str | None:
    """The spell in a text that starts like "It casts Fireball" or "The hag casts *sleep*"."""
    found = _CASTS.match(text)
    return (found["marked"] or found["capitals"]) if found else None


def read(text: str) -> SpellList:
    plain = re.sub(r"\*+|(?<!\w)_+|_+(?!\w)", "", text) if len(text) <= _LONGEST_READ else ""
    headings = list(_HEADING.finditer(plain))
    spells, slots, rest = [], [0] * 9, [plain[: headings[0].start()] if headings else text]
    for heading, end in zip(headings, [*(each.start() for each in headings[1:]), len(plain)], strict=False):
        position = heading.end()
        while name := _NAME.match(plain, position, end):
            spells.append(_item(name[1].strip(" †-•"), name[2], heading))
            position = name.end()
            if not plain.startswith(",", position):
                break
        rest.append(plain[position:end])
        if heading["slots"]:
            slots[int(heading["level"]) - 1] = int(heading["slots"])
    if not headings and (named := _IN_A_SENTENCE.search(plain)):
        names = re.split(
            r",? (?:or|and) (?!good\b|evil\b|poison\b|drink\b|destroy\b)(?:the )?|, ", named[1], flags=re.I
        )
        spells = [{"name": name[:1].upper() + name[1:]} for name in names]
    while slots and not slots[-1]:
        slots.pop()
    found = {key: re.search(pattern, plain, re.I) for key, pattern in _FIGURES.items()}
    figures = {key: hit[hit.lastindex or 1] for key, hit in found.items() if hit}
    kept = " ".join(filter(None, (part.strip(" \n;-•").lstrip(". \n") for part in rest)))
    return SpellList(spells, slots, figures, kept or None)


def _item(name: str, limit: str | None, heading: re.Match[str]) -> dict[str, Any]:
    raised = re.fullmatch(r"level (\d) version|(?:as an? )?(\d)\w\w[- ]level.*", limit or "", re.I)
    return {
        "name": name[:1].upper() + name[1:],
        "at_will": "true" if heading["at_will"] or heading["free"] else None,
        "uses": heading["uses"],
        "per": heading["period"] and heading["period"].lower(),
        "level": raised and (raised[1] or raised[2]),
        "limit": limit,
    }


def written(spells: Sequence[ListedSpell], slots: Sequence[int], words: Words) -> str:
    """Like `Cantrips: light; 1st (4): shield, sleep; 1/day each: fly.`"""
    groups: dict[tuple[int, str], list[str]] = {}
    for spell in spells:
        limit = f" ({spell.limit})" if spell.limit else ""
        groups.setdefault(_group(spell, slots, words), []).append(spell.name.lower() + limit)
    return "; ".join(f"{heading}: {', '.join(names)}" for (_, heading), names in sorted(groups.items())) + "."


def action_text(own_text: str | None, attack: int | None, listing: str, words: Words) -> str:
    attacks = None if attack is None else words.spellcasting.attacks.format(bonus=f"{attack:+}")
    return " ".join(filter(None, (own_text, attacks, listing)))


def _group(spell: ListedSpell, slots: Sequence[int], words: Words) -> tuple[int, str]:
    """Its place in the list, and its heading."""
    headings = words.spellcasting
    if spell.at_will:
        return -1, headings.at_will
    if spell.uses and not spell.cast_by:
        return 200 - spell.uses, headings.each.format(uses=spell.uses, period=words.period(spell.per or "day"))
    if (level := spell.level) is None or spell.cast_by:
        return 200, headings.others
    if level == 0:
        return 0, headings.cantrips
    ordinal = words.ordinal(level)
    return level, ordinal + (f" ({slots[level - 1]})" if level <= len(slots) and slots[level - 1] else "")

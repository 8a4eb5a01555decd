"""The one builder of spells and items. What has no field on a card is printed in its text, under its own heading."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from printkit import limits
from printkit.diagnostics import Where
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import figures, markup, prose, statblock
from printkit.read.formats.shared.statblock import text_of
from printkit.schema import values
from printkit.schema.keys import ABILITIES

SCHOOLS = (
    *("abjuration", "conjuration", "divination", "enchantment"),
    *("evocation", "illusion", "necromancy", "transmutation"),
)
_LINES = ("school", "casting_time", "range", "components", "duration", "area", "rarity", "kind")
_CONCENTRATION = re.compile(r"concentration,? *(?:up to )?", re.I)
_SAVE = re.compile(rf"\b(?:makes?|succeeds? on) an? ({'|'.join(ABILITIES)}) saving throw", re.I)
_ROLLED = rf"\d{{1,2}}d\d{{1,2}}(?: ?\+ ?\d{{1,2}})? (?:{prose.DAMAGE_TYPES}) damage"
_DAMAGE = re.compile(rf"\b(?:takes?|taking) ({_ROLLED}(?: (?:and|plus) {_ROLLED}(?= on a fail|[,.]))?)", re.I)
_NO_AREA = re.compile(r"\b(?:bright|dim) light (?:in|for) a|\bportion\b", re.I)
_AROUND_A_POINT = re.compile(r"creature (?:that \w+ its turn )?within \d+ feet of", re.I)
_HIGHER = re.compile(r"^\**(?:At Higher Levels|Using a Higher-Level Spell Slot)[.:*]+ *", re.I | re.M)
_LONGEST_READ = 4_000


def card(where: Where, name: object, text: object, stated: Mapping[str, object]) -> Imported:
    entry = Imported.at(where)
    entry["name"] = markup.words(text_of(name))[:300]
    lines = [markup.styled(paragraphs(text))]
    for label, value in stated.items():
        if (said := markup.words(text_of(value))[: limits.TEXT // 2]) and not _read(label, said, entry):
            lines.append(f"**{statblock.heading(label)}:** {said}")
    entry["text"] = statblock.within_limit("\n".join(filter(None, lines)), entry)
    return entry.without_blanks()


def spell(where: Where, name: object, text: object, stated: Mapping[str, object]) -> Imported:
    """Figures that the file does not give apart are read from the prose, where it is plain about them."""
    own, *higher = _HIGHER.split(markup.styled(paragraphs(text)), maxsplit=1)
    stated = {"kind": "spell", **stated, "upcast": " ".join(filter(None, [*higher, paragraphs(stated.get("upcast"))]))}
    entry = card(where, name, own, stated)
    entry["spell"] = True
    if concentration := _CONCENTRATION.match(entry.get("duration", "")):
        entry.update(concentration=True, duration=entry["duration"][concentration.end() :])
    for key, value in _from_prose(markup.words(own[:_LONGEST_READ]), entry).items():
        entry.setdefault(key, value)
    return entry.without_blanks()


def paragraphs(text: object) -> str:
    return "\n".join(map(text_of, text)) if isinstance(text, list) else text_of(text)


def components(verbal: object, somatic: object, material: object) -> str:
    """`material` is a flag, or what is needed."""
    needed = f"M ({material.strip().rstrip('.')})" if isinstance(material, str) else "M"
    return ", ".join(word for word, has in (("V", verbal), ("S", somatic), (needed, material)) if has)


def _read(label: str, said: str, entry: Imported) -> bool:
    """Puts one labelled line in the entry. False if the line has no field, or does not fit it."""
    value: Any = said
    if label in ("concentration", "ritual", "half"):
        value = said.lower() in ("yes", "true") or None
    elif label == "attunement":
        value = True if said.lower() in ("yes", "requires attunement") else said.removeprefix("requires attunement ")
    elif label == "level":
        if (value := 0 if "cantrip" in said.lower() else figures.leading_number(said)) not in range(10):
            return False
    elif label in ("damage", "healing"):
        if not (value := figures.tidy_damage(said)):
            return False
    elif label == "save":
        if (value := said.lower()[:3]) not in figures.SCORES:
            return False
    elif label in ("source", "classes", "page"):
        label = f"x-{label}"
    elif label not in (*_LINES, "upcast", "attack"):
        return values.is_blank(said)
    entry[label] = value
    return True


def _area(reach: str, text: str) -> str | None:
    """Its one area. The reach of its light is none, nor is a cloud that strikes only near a point."""
    areas = {prose.area_in(each) for each in text.split(". ") if not _NO_AREA.search(each)} - {None}
    return prose.area_in(reach) or (areas.pop() if len(areas) == 1 and not _AROUND_A_POINT.search(text) else None)


def _from_prose(text: str, entry: Imported) -> dict[str, Any]:
    attack = re.search(r"\bmake an? (melee|ranged) spell attack", text, re.I)
    saves, damages = {each.lower()[:3] for each in _SAVE.findall(text)}, set(_DAMAGE.findall(text))
    is_rolled = bool(attack or saves)
    return {
        "attack": attack and attack[1].lower(),
        "save": min(saves) if len(saves) == 1 else None,
        "damage": prose.leading_damage(damages.pop() + ".")[0] if is_rolled and len(damages) == 1 else None,
        "half": (bool(re.search("half (as much|damage|the damage)", text)) and is_rolled and not attack) or None,
        "area": _area(entry.get("range", ""), text) if saves else None,
        "scales": (entry.get("level") == 0 and "damage increases" in f"{text} {entry.get('upcast')}") or None,
    }

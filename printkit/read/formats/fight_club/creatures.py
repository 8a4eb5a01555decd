"""Monsters and characters in Fight Club XML: as compendiums write them, and as the apps save them, in codes."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from printkit.diagnostics import Where, quoted
from printkit.read.formats.fight_club import cards
from printkit.read.formats.fight_club.elements import Element
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import figures, heroes, prose, statblock
from printkit.read.formats.shared.statblock import Passage, others, text_of
from printkit.schema.keys import SIZES

_SECTIONS = {"trait": "trait", "action": "action", "bonus": "bonus", "reaction": "reaction", "legendary": "legendary"}
_BOOKKEEPING = (
    *("name", "label", "sortname", "ancestry", "npc", "uid", "spells", "slots", "spell", "item", "abilities", "enemy"),
    *("savingthrow", "hpcurrent", "hptemp", "slotscurrent", "imagedata", "hidden", "expanded", "version"),
    "spellability",
)
_RENAMED = {
    **{"save": "saves", "passive": "passive_perception", "conditionimmune": "condition immunities"},
    **{"armor": "ac_note", "hpmax": "hp", "hd": "hit_dice"},
}
_AS_TRAITS = ("proficiency bonus", "gear")  # lines of the stat block that the format has no element for
_IN_NAME = re.compile(r" ?\((bonus action|reaction)\)", re.I)
_CHALLENGES = {"-3": "0", "-2": "1/8", "-1": "1/4", "0": "1/2"}
_SIZES, _SCORES, _SKILLS = (
    {str(code): name for code, name in enumerate(names)} for names in (SIZES, figures.SCORES, sorted(figures.SKILLS))
)


def creature(element: Element, where: Where, has_fractions: bool) -> Imported:
    """`has_fractions` says that the file has a CR such as 1/4, which the apps never write."""
    if any(each.children for each in element.all("class")):
        return _from_sheet(element, where)
    fields = element.fields
    stated: dict[str, Any] = {
        _RENAMED.get(key, key): value for key, value in others(fields, *_SECTIONS, *_BOOKKEEPING).items()
    }
    stated["description"], stated["source"] = cards.without_source(fields.get("description", ""))
    is_coded = "hpmax" in fields or "abilities" in fields
    is_unsure = is_coded and has_fractions and fields.get("cr") == "0"
    stated |= _decoded(element) | ({"cr": None} if is_unsure else {}) if is_coded else {}
    passages = []
    for child in element.all(*_SECTIONS):
        passage = _passage(child)
        if child.tag == "trait" and passage.name.lower() in (*_AS_TRAITS, "source"):
            stated[passage.name.lower()] = passage.text
        elif child.tag == "legendary" and re.match(r"(legendary actions?|$)", passage.name, re.I):
            passages.append(passage._replace(name=""))
        else:
            passages.append(passage)
    entry = statblock.creature(where, fields.get("label") or fields["name"], stated, passages)
    if is_unsure:
        why = "Game Master writes 0 for 1/2, but this file has fractions"
        message = f"the CR of {quoted(entry['name'])} is a blank: {why}"
        entry.warn(message, "write -3 for CR 0, or 1/2")
    kind = fields.get("name", "") if fields.get("label") else ""
    if element.tag == "pc" and (levels := re.findall(r" (\d{1,2})\b", kind)):  # like `Dwarf Fighter 5`
        entry.update(
            {"class": kind if levels[1:] else kind.replace(f" {levels[0]}", ""), "level": sum(map(int, levels))}
        )
    elif kind and not entry["name"].startswith(kind):
        entry.setdefault("tags", kind)
    if element.tag != "pc" and fields.keys() <= {"name", "label", "uid", "enemy"}:  # one of the app's compendium
        entry.update({"from_if_known": fields.get("name"), "tags": None})
    elif not entry.keys() & {"ac", "hp"}:
        entry.note(f"the file has no AC or hit points for {quoted(entry['name'])}", "write them in")
    _add_spells_and_items(entry, element, element.all("spell"), element.tag == "pc")
    return entry.without_blanks()


def _scores(element: Element) -> dict[str, str]:
    given = next(iter(element.all("abilities")), Element("", {}, 0))
    return given.fields or dict(zip(figures.SCORES, given.text.split(","), strict=False))


def _decoded(element: Element) -> dict[str, Any]:
    """The apps leave out any code that is 0."""
    fields = element.fields

    def bonuses(tag: str, key: str, names: dict[str, str]) -> str:
        coded = [each.fields for each in element.all(tag) if each.children]
        named = [f"{names.get(each.get(key, '0'), each.get(key))} {each.get('modifier', 0)}" for each in coded]
        return text_of(named or fields.get(tag))

    return _scores(element) | {
        "size": _SIZES.get(size := fields.get("size", ""), size),
        "cr": _CHALLENGES.get(rating := fields.get("cr", ""), rating),
        "saves": bonuses("savingthrow", "ability", _SCORES) or fields.get("save"),
        "skill": bonuses("skill", "id", _SKILLS),
    }


def _add_spells_and_items(entry: Imported, element: Element, spells: list[Element], is_pc: bool) -> None:
    slots = [figures.leading_number(count) or 0 for count in element.fields.get("slots", "").rstrip(",").split(",")]
    names = [name.strip() for name in element.fields.get("spells", "").split(",") if name.strip()]
    own = {card["name"]: card for card in (cards.spell(each, entry.where) for each in spells) if card.get("name")}
    statblock.with_spells(entry, [*names, *own], slots[-9:])  # a tenth figure, before the others, counts cantrips
    entry["spells"] = [
        heroes.card(own[each["name"]], {}) if each["name"] in own else each for each in entry.get("spells", ())
    ]
    counts: Counter[str] = Counter()
    magic = {}
    for each in element.all("item"):
        counts[name := each.fields.get("name", each.text)] += figures.leading_number(each.fields.get("quantity")) or 1
        if is_pc and each.fields.get("magic") == "1" and "name" in each.fields:
            magic[name] = cards.item(each, entry.where)
    if counts:
        heroes.add_belongings(entry, counts, magic)


def _from_sheet(sheet: Element, where: Where) -> Imported:
    """A player's own sheet. The app works out its AC and attacks from codes that are not published."""
    parts = [sheet, *sheet.all("race", "background", "class")]
    features = [feature for part in parts for feature in part.all("feat")]
    species = next((each.fields for each in sheet.all("race")), {})
    scores = {name: figures.leading_number(score) for name, score in _scores(sheet).items()}
    for holder in (*parts, *features, *sheet.all("item")):
        for mod in (each.fields for each in holder.all("mod") if each.fields.get("category") == "1"):
            name, more = _SCORES.get(mod.get("type", "0"), ""), figures.leading_number(mod.get("value"))
            # The file does not show plainly which items are worn.
            scores[name] = more + old if (old := scores.get(name)) and more and holder.tag != "item" else None
    texts = " ".join(each.fields.get("text", "") for each in (*features, *sheet.all("item")))
    speed = "?" if re.search(r"speed increases|speed is increased", texts, re.I) else species.get("speed")
    stated = scores | {"hp": sheet.fields.get("hpmax"), "speed": speed, "tags": species.get("name")}
    entry = statblock.creature(where, sheet.fields["name"], stated, [])
    levels = {
        each.fields.get("name", ""): figures.leading_number(each.fields.get("level")) or 1
        for each in sheet.all("class")
    }
    heroes.add_classes(entry, levels)
    entry["level"] = min(sum(levels.values()), 100)
    spells = [spell for part in parts for spell in part.all("spell")]
    ready = [each for each in spells if "prepared" in each.fields or "level" not in each.fields]
    is_preparing = any("prepared" in each.fields for each in spells)
    _add_spells_and_items(entry, sheet, ready if is_preparing else spells, is_pc=True)
    heroes.add_features(
        entry, [{"name": each.fields.get("name", ""), "text": each.fields.get("text", "")} for each in features]
    )
    unknown = [name.title() for name in figures.SCORES if name not in entry]
    blanks = text_of(["AC", "skills", "attacks", "speed" * (speed == "?"), *unknown])
    entry.update({"speed": "?"} if speed == "?" else {})
    message = f"Fight Club does not save these figures of {quoted(entry['name'])}, so they are blanks: {blanks}"
    entry.warn(message, "copy them from the app")
    return entry.without_blanks()


def _passage(element: Element) -> Passage:
    fields, section = element.fields, _SECTIONS[element.tag]
    name, text = fields.get("name", ""), fields.get("text", "" if element.children else element.text)
    if cost := _IN_NAME.search(name) if section == "action" else None:
        name, section = name.replace(cost[0], ""), statblock.section_named(cost[1]) or section
    if category := element.attributes.get("category"):
        is_regional = "region" in f"{name} {text[:600]}".lower() and "initiative count" not in text
        section = {"lair": "regional" if is_regional else "lair", "mythic": "mythic"}.get(category.lower(), section)
    if (limit := fields.get("recharge", "")) and not re.search(r"\(.*(\d|recharge)", name[:200], re.I):
        name += f" (Recharge {limit[1]})" if re.fullmatch(r"D[1-6]", limit) else f" ({limit.title()})"
    return Passage(section, name, text, _rolls(element.all("attack"), text))


def _rolls(attacks: list[Element], text: str) -> prose.ActionFigures:
    """`Bite|+5|1d6+3` serves where the prose has no attack."""
    first = attacks[0] if attacks else Element("", {}, 0)
    _, bonus, damage = (first.text.split("|") + ["", ""])[:3]
    bonus, damage = first.fields.get("atk", bonus), first.fields.get("dmg", damage)
    if (to_hit := figures.leading_number(bonus)) is None or prose.read_action("", text).keys() & {"to_hit", "dc"}:
        return {}
    return {"to_hit": to_hit, "damage": figures.tidy_damage(re.sub(r"[()]", "", damage))}

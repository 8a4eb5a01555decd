"""Creatures, characters and spells from Improved Initiative."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Where
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import cards, figures, statblock
from printkit.read.formats.shared.statblock import Passage, heading, others, text_of
from printkit.schema.nodes import as_list

_SECTIONS = {
    **{"Traits": "trait", "Actions": "action", "BonusActions": "bonus", "Reactions": "reaction"},
    **{"LegendaryActions": "legendary", "MythicActions": "mythic"},
}
_BOOKKEEPING = ("Name", "Id", "Path", "Version", "LastUpdateMs", "Player")
_READ_APART = ("Abilities", "InitiativeModifier", "ImageURL", "Challenge")


def creature(raw: dict[str, Any], where: Where) -> Imported:
    stated = {heading(key): value for key, value in others(raw, *_SECTIONS, *_BOOKKEEPING, *_READ_APART).items()}
    scores, is_player = raw.get("Abilities") or {}, raw.get("Player") == "player"
    dex, extra = figures.leading_number(scores.get("Dex")), figures.leading_number(raw.get("InitiativeModifier"))
    stated |= {
        **{key: _with_notes(raw.get(key)) for key in ("AC", "HP")},
        **scores,
        **{
            key: [f"{each['Name']} {each['Modifier']}" for each in as_list(raw.get(key))] for key in ("Saves", "Skills")
        },
        "Initiative": (modifier(dex) if dex is not None else 0) + extra if extra else None,  # it adds to Dexterity's
        "Challenge": None if is_player else raw.get("Challenge"),
        "image": raw.get("ImageURL"),
    }
    passages = [_passage(item, section) for key, section in _SECTIONS.items() for item in as_list(raw.get(key))]
    entry = statblock.creature(where, raw["Name"], stated, passages)
    if is_player and (level := figures.leading_number(raw.get("Challenge"))):
        entry["level"] = level
    return entry


def _with_notes(given: object) -> str:
    return f"{text_of(given.get('Value'))} {text_of(given.get('Notes'))}" if isinstance(given, dict) else text_of(given)


def _passage(item: dict[str, Any], section: str) -> Passage:
    name, usage = text_of(item.get("Name")), text_of(item.get("Usage")).strip("()")
    return Passage(section, f"{name} ({usage})" if usage else name, text_of(item.get("Content")))


def spell(raw: dict[str, Any], where: Where) -> Imported:
    stated = {heading(key).lower().replace(" ", "_"): value for key, value in others(raw, *_BOOKKEEPING).items()}
    return cards.spell(where, raw["Name"], stated.pop("description", None), stated)

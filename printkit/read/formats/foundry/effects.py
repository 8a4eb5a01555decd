"""Foundry's active effects. A change to a number makes it a formula, which is worked out when a figure needs it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from printkit.read.formats.foundry.formulas import Unknown
from printkit.read.formats.foundry.older import Document, at, listed
from printkit.read.formats.shared.statblock import text_of
from printkit.schema.nodes import as_list

# By number, and in the order that they apply.
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_FORMULAS = {
    "add": "{} + {}",
    "subtract": "{} - ({})",
    "multiply": "({}) * ({})",
    "upgrade": "max({}, {})",
    "downgrade": "min({}, {})",
}
_RENAMED = {
    r"^data\.": "system.",
    r"\.(?:ranges|speeds)\.": ".",
    r"movement\.speed$": "movement.walk",
    r"^system\.damage\.bonus$": "system.damageBonus",
    r"^system\.save\.dc$": "activities[save].save.dc.formula",
    r"^(?:activities\[\w+\]|system\.activities\.\w+)\.(damage\.parts).*": r"system.\1",
    r"^system\.(?:attack\.)?(ability|bonus|flat)$": r"activities[attack].attack.\1",
}
# Keys that are not worked out, most of them a module's, each with the keys whose figures it leaves in doubt.
_OF_MODULES = {
    r"bonuses\.weapon\.(attack|damage)": r"bonuses.mwak.\1 bonuses.rwak.\1",
    r"bonuses\.spell\.(attack|damage)": r"bonuses.msak.\1 bonuses.rsak.\1",
    r"bonuses\.All-Attacks": "bonuses.mwak.attack bonuses.rwak.attack bonuses.msak.attack bonuses.rsak.attack",
    r"bonuses\.All-Damage": "bonuses.mwak.damage bonuses.rwak.damage",
    r"attributes\.movement\.all": "attributes.movement.bonus",
    r"attributes\.ac\.(?:value|base|armor|shield|dex)": "attributes.ac.bonus",
    r"attributes\.init\.(?:total|mod|value)": "attributes.init.bonus",
    r"attributes\.spell\.?dc": "bonuses.spell.dc",
    r"abilities\.(\w+)\.(?:mod|dc)": r"abilities.\1.value",
    r"abilities\.(\w+)\.save": r"abilities.\1.bonuses.save",
    r"skills\.(\w+)\.(?:passive|total|mod)": r"skills.\1.bonuses.check",
    r"damage\.(?:parts|types)": "damageBonus",
}
_IS_A_SET = re.compile(r"traits\.\w+\.(value|bypasses)$|\.(properties|types|calcs)$")
_IS_WORDS = re.compile(r"(name|description\.value|special|custom)$")
_LONGEST_KEY, _MOST_CHANGES = 200, 2_000


def name_of(effect: Document) -> str:
    return text_of(effect.get("name") or effect.get("label"))


def changes_of(effect: Document) -> list[Document]:
    return listed(as_list(effect.get("changes") or at(effect, "system.changes")))


def is_passing(effect: Document) -> bool:
    """A spell, a rage or a condition, which will have ended by the time that the paper is used."""
    lasts = any(at(effect, f"duration.{unit}") for unit in ("seconds", "rounds", "turns", "value"))
    return lasts or bool(effect.get("statuses") and not effect.get("transfer"))


def is_attuned_if_needed(item: Document) -> bool:
    return bool(at(item, "system.attuned")) or at(item, "system.attunement") != "required"


def enchantments(item: Document) -> Iterator[Document]:
    """Those that are on an item, and not those that it can put on others."""
    offered = [each.get("_id") for use in item["system"]["activities"] for each in listed(use.get("effects"))]
    for effect in listed(item.get("effects")):
        origin = text_of(effect.get("origin"))
        is_its_own = effect.get("_id", "") in offered or origin.rpartition(".")[2] == item.get("_id")
        if _is_enchantment(effect) and origin and not is_its_own and not effect.get("disabled"):
            yield effect


def drop_what_was_lent(item: Document) -> None:
    """Takes from an item the activities and effects that came with an enchantment which does not last."""
    lasting = [None, *(each.get("_id") for each in enchantments(item) if not is_passing(each))]
    for holder, key in ((item["system"], "activities"), (item, "effects")):
        holder[key] = [each for each in listed(holder.get(key)) if at(each, "flags.dnd5e.dependentOn") in lasting]


def on_actor(actor: Document, items: list[Document]) -> Iterator[Document]:
    """An actor's effects that are switched on, with those of its features and of what it wears and is attuned to."""
    own = listed(actor.get("effects"))
    by_origin = {(text_of(each.get("origin")).rpartition(".")[2], name_of(each)): each for each in own}
    found, copies = [], set()
    for item in items:
        needs_wearing = item.get("type") != "consumable" or at(item, "system.type.value") in ("rod", "trinket", "wand")
        is_in_use = is_attuned_if_needed(item) and not (needs_wearing and at(item, "system.equipped") is False)
        riders = as_list(at(item, "flags.dnd5e.riders.effect"))
        for effect in listed(item.get("effects")):
            if effect.get("transfer") and not _is_enchantment(effect) and effect.get("_id") not in riders:
                # Before dnd5e 3, the actor held a copy of each, and that copy was the one to be switched off.
                copy = by_origin.get((item.get("_id", "?"), name_of(effect)), effect)
                copies.add(id(copy))
                found += [copy] * is_in_use
    return (each for each in [*(each for each in own if id(each) not in copies), *found] if not each.get("disabled"))


def apply(effects: Iterable[Document], document: Document) -> None:
    changes = [(name_of(effect), change) for effect in effects for change in changes_of(effect)]
    if len(changes) > _MOST_CHANGES:
        raise ValueError
    for name, change in sorted(changes, key=lambda pair: _priority(pair[1])):
        key, doubt = text_of(change.get("key"))[:_LONGEST_KEY], Unknown(f"the effect `{name}`")
        for old, new in _RENAMED.items():
            key = re.sub(old, new, key)
        for pattern, doubted in _OF_MODULES.items():
            if found := re.fullmatch(rf"system\.{pattern}", key):
                for path in found.expand(doubted).split():
                    _change(document["system"], path, "custom", "", doubt)
        holders, mode = [document], _mode(change)
        if found := re.fullmatch(r"(?:activities\[(\w+)\]|system\.activities\.(\w+))\.(.+)", key):
            uses, key = listed(at(document, "system.activities")), found[3]
            holders = [each for each in uses if (found[1] or found[2]) in (each.get("type"), each.get("_id"))]
        elif key == "system.attributes.hp.max" and at(document, key) is None and mode != "override":
            mode = "custom"
        for holder in holders:
            _change(holder, key, mode, change.get("value"), doubt)


def _is_enchantment(effect: Document) -> bool:
    return "enchantment" in (effect.get("type"), at(effect, "flags.dnd5e.type"))


def _mode(change: Document) -> str:
    by_code = {str(code): mode for code, mode in enumerate(_MODES)}
    return text_of(change.get("type")) or by_code.get(str(change.get("mode", 2)), "custom")


def _priority(change: Document) -> float:
    stated, mode = change.get("priority"), _mode(change)
    return stated if isinstance(stated, int | float) else 10 * _MODES.index(mode if mode in _MODES else "add")


def _change(holder: Document, key: str, mode: str, value: object, doubt: Unknown) -> None:
    *path, last = key.split(".")
    for step in path:
        holder[step] = holder.get(step) or {}
        if not isinstance(holder := holder[step], dict):
            return
    if not isinstance(holder.get(last), dict | Unknown) and last not in ("", "type", "activities", "system"):
        holder[last] = _changed(holder.get(last), key, mode, "" if value is None else str(value), doubt)


def _changed(old: Any, key: str, mode: str, given: str, doubt: Unknown) -> Any:
    bare = given.strip(' "')
    if _IS_A_SET.search(key):
        kept = [] if mode == "override" else [each for each in as_list(old) if each != bare.lstrip("- ")]
        return kept if bare.startswith("-") else [*kept, *re.findall(r"[^\[\]\",;]+", bare)]
    if _IS_WORDS.search(key):
        return given.replace("{}", text_of(old), 1) if mode == "override" else text_of(old) + given
    if key.startswith("flags.") or isinstance(old, bool) or bare.lower() in ("true", "false"):
        return bare.lower() not in ("", "0", "false")
    if mode == "override" or (old in (None, "") and mode in ("add", "upgrade", "downgrade")):
        return bare
    return _FORMULAS[mode].format(old or 0, bare or 0) if mode in _FORMULAS else doubt

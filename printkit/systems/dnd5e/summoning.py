"""The creatures that spells summon: the stat blocks that are a spell's own, and what a spell changes in any other."""

from __future__ import annotations

from functools import cache
from typing import Any

from printkit.diagnostics import Report, Where
from printkit.files import shipped
from printkit.formulas import Scope, as_text, text_with_formulas
from printkit.model.module import Occasion, Written
from printkit.read.yaml.parsing import parse
from printkit.schema.fields import read_record
from printkit.schema.keys import TRAIT
from printkit.schema.record import Record
from printkit.systems.dnd5e import casting
from printkit.systems.dnd5e.class_casting import REVISED

_OF_THE_CASTER = ("to_hit", "dc")


def own_creatures(spell: Record, caster: Record, occasion: Occasion) -> list[Written]:
    """The spell's own stat blocks, worked out for its level and its caster."""
    figures = casting.figures_for_spells(caster, occasion)
    level = max(spell["level"] or 0, spell.get("base_level") or 0)
    scope = {"level": level, "attack": figures.attack, "dc": figures.dc, "modifier": figures.modifier}
    return [_filled(each, scope) | {"written_for": "5e"} for each in _about(spell, occasion).get("creatures", ())]


def finish(creature: Record, spell: Record, occasion: Occasion) -> None:
    """A figure that the caster does not give becomes a blank to write in."""
    about = _about(spell, occasion)
    for key, least in about.get("at_least", {}).items():
        if isinstance(creature.get(key), int):
            creature[key] = max(creature[key], int(least))
    its_own = (each for each in about.get("traits", ()) if "only" not in each or creature["from"] in each["only"])
    written = ({key: trait[key] for key in ("name", "text")} for trait in its_own)
    added = (read_record(_filled(trait, {}), TRAIT, Report(), creature.where) for trait in written)
    creature["traits"] = [*added, *creature["traits"]]
    for block in (each for each in about.get("creatures", ()) if each["name"] == creature["name"]):
        for action, stated in zip(creature["actions"], block["actions"], strict=False):
            action["_blanks"] = frozenset(key for key in _OF_THE_CASTER if key in stated and action[key] is None)


def _about(spell: Record, occasion: Occasion) -> Written:
    about: Written = _summons(occasion.edition).get(spell["from"], {}) if spell.get("pack") else {}
    return about


@cache
def _summons(edition: str | None) -> Written:
    path = shipped.SYSTEMS / "dnd5e" / "summons" / ("srd-5.2.yaml" if edition == REVISED else "srd-5.1.yaml")
    by_spell: Written = parse(shipped.text(path), str(path), Report())
    return by_spell


def _filled(written: Any, scope: Scope) -> Any:
    if isinstance(written, dict):
        return {key[:]: _filled(value, scope) for key, value in written.items()}
    if isinstance(written, list):
        return [_filled(item, scope) for item in written]
    return as_text(text_with_formulas(written, Where(""))(scope)) or None

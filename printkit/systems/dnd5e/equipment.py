"""What an item takes from its edition's `equipment.yaml`: a weapon's or an armor's figures, and a scroll's."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printkit.diagnostics import Report, quoted, suggest
from printkit.formulas.mechanics.dice import with_bonus
from printkit.frozen import replace
from printkit.model.item import Equipment
from printkit.model.module import ItemBooks, Written
from printkit.read.library.name_index import Index
from printkit.schema import values
from printkit.schema.fields import read_record
from printkit.schema.keys import EQUIPMENT
from printkit.schema.nodes import as_list
from printkit.schema.record import Record

_CASTERS_DC = re.compile(r"your (own )?spell DC")


def gear_of(books: ItemBooks) -> list[Written]:
    """The edition's plain weapons, armor and ammunition."""
    return list(books.equipment.get("gear", ()))


def names_of(gear: Written) -> list[str]:
    return [gear["name"], *gear.get("also", ())]


def is_among(gear: Written, fits: Sequence[str]) -> bool:
    """`fits` has names, and groups such as `melee weapon`."""
    return any(each == gear["name"] or set(each.split()) <= set(gear["kind"].split()) for each in fits)


def is_of_a_sort_with(gear: Written, fits: Sequence[str], books: ItemBooks) -> bool:
    """True if both are weapons, both armor, and so on."""
    return any(_sort(each) == _sort(gear) and is_among(each, fits) for each in gear_of(books))


def _sort(gear: Written) -> str:
    return str(gear["kind"].split()[-1])


def finish(item: Record, books: ItemBooks, report: Report) -> None:
    if {"fits", "equipment", "bonus"} <= books.item_keys:
        _add_equipment(item, books, report)
    if item["kind"] == "scroll" and item["spell"]:
        _finish_scroll(item, books)
    elif item["kind"] == "scroll" and item.get("pack") and item["dc"] and "table" in books.item_keys:
        item["table"] = None  # a scroll of one level needs no figures of the others
    for spell in item["casts"] if "casts" in books.item_keys else ():
        _cast_from(spell, item["dc"], item["to_hit"], may_be_raised=not item.get("pack"))


def _add_equipment(item: Record, books: ItemBooks, report: Report) -> None:
    """Works out the `equipment` of an item that `fits` one thing, or that gives such figures itself."""
    gear = _chosen(item, books, report)
    if gear is None and item["equipment"] is None:
        return
    figures = read_record({key: gear[key] for key in gear.keys() & EQUIPMENT.keys()} if gear else {}, EQUIPMENT, report)
    figures.update({key: item["equipment"][key] for key in item["equipment"].places} if item["equipment"] else {})
    plain = Equipment(
        **{key: figures[key] for key in EQUIPMENT},
        name=gear["name"] if gear else None,
        kind=gear["kind"] if gear else None,
        mastery_text=books.equipment.get("masteries", {}).get(figures["mastery"], {}).get("text"),
    )
    item["equipment"], item["fits"] = _with_bonus(plain, item["bonus"] or 0), [plain.name] if gear else item["fits"]
    item["icon"] = item["icon"] or (gear and gear["icon"])
    if gear and _sort(gear) == "ammunition" and item["count"] > 1:
        item["_pieces"] = item["count"]


def _chosen(item: Record, books: ItemBooks, report: Report) -> Written | None:
    if len(item["fits"]) != 1:
        return None
    (name,), index = item["fits"], Index()
    for gear in gear_of(books):
        for spelling in names_of(gear):
            index.add(spelling, gear)
    chosen: Written | None = index.find(name)
    is_known = chosen or item["equipment"] or any(is_among(gear, [name.casefold()]) for gear in index)
    if index.names and not is_known:
        hint = suggest(name, index.names, "give its figures under `equipment`")
        report.note(item.place("fits"), f"there is no weapon or armor called {quoted(name)}", hint)
    usual = as_list((item.get("pack") and books.item_named(item["from"]) or {}).get("fits"))
    if chosen and usual and not is_among(chosen, usual):
        message = f"by the rules, {quoted(item['name'])} cannot be this {_sort(chosen)}; it prints as you ask"
        report.note(item.where, message, f"it can be: {', '.join(usual)}")
    return chosen


def _with_bonus(plain: Equipment, bonus: int) -> Equipment:
    return replace(
        plain,
        dice=plain.dice and with_bonus(plain.dice, bonus),
        versatile=plain.versatile and with_bonus(plain.versatile, bonus),
        ac=plain.ac and plain.ac + bonus,
        ac_bonus=plain.ac_bonus and plain.ac_bonus + bonus,
    )


def scroll_of(spell: Written, books: ItemBooks, level: int | None = None) -> Written | None:
    """The entry of a spell's scroll. Its level sets its rarity; a spell with none has no scroll."""
    lowest = values.level(spell.get("level", ""))
    level = lowest if level is None else level
    is_raised = bool(lowest and level and level > lowest)
    if (figures := _scroll_figures(level, books)) is None or not (is_raised or level == lowest):
        return None
    name = books.equipment["scrolls"]["raised" if is_raised else "name"].format(spell=spell["name"], level=level)
    entry = {"from": spell["name"], "name": name, "kind": "scroll", "rarity": figures["rarity"]}
    return {**entry, "level": level} if is_raised else entry


def blank_scroll(level: int, books: ItemBooks) -> Written | None:
    """The entry of a scroll of which only the level is known."""
    figures, rules = _scroll_figures(level, books), books.equipment.get("scrolls", {})
    naming = "of_a_level" if level else "of_a_cantrip"
    return figures and {"from": rules["entry"], "name": rules[naming].format(level=level), **figures}


def _finish_scroll(scroll: Record, books: ItemBooks) -> None:
    """A scroll has a DC and an attack bonus of its own, which owe nothing to its reader."""
    if (figures := _scroll_figures(scroll["level"], books)) is None:
        return
    _cast_from(scroll, int(figures["dc"]), int(figures["to_hit"]), may_be_raised=False)
    rules = books.equipment["scrolls"]
    check = rules["check"].format(dc=int(rules["check_dc"]) + scroll["level"]) if scroll["level"] else None
    scroll.update(_reading=" ".join(filter(None, [rules["reading"], check])), _is_item=True)
    scroll.update(rarity=scroll["rarity"] or figures["rarity"], icon=scroll["icon"] or rules["icon"])


def _scroll_figures(level: int | None, books: ItemBooks) -> Written | None:
    levels: list[Written] = books.equipment.get("scrolls", {}).get("levels", [])
    return levels[level] if level is not None and level < len(levels) else None


def _cast_from(spell: Record, dc: int | None, to_hit: int | None, may_be_raised: bool) -> None:
    """A spell from an item needs no components, is no ritual, and does not grow with its user's level.

    A built-in item that can raise a spell says so itself.
    """
    spell.update(components=None, ritual=False, scales=False)
    is_raised = (spell["level"] or 0) > (spell.get("base_level") or 0)
    if not (spell["level"] and (may_be_raised or is_raised)):
        spell.update(upcast=None, per_slot=None)
    elif not may_be_raised:
        spell["per_slot"] = None  # its dice are those of its level already
    if spell["dc"] is None and (spell["save"] or spell["needs_dc"]):
        spell["dc"] = dc
    if spell["to_hit"] is None and spell["attack"]:
        spell["to_hit"] = to_hit
    if spell.get("pack") and spell["text"]:
        spell["text"] = _with_the_items_figures(spell["text"], spell["dc"], to_hit)


def _with_the_items_figures(text: str, dc: int | None, to_hit: int | None) -> str:
    """A built-in spell speaks of its caster's DC and attack bonus, which an item's own replace."""
    text = _CASTERS_DC.sub(f"DC {dc}", text) if dc else text
    return text.replace("your spell attack bonus", f"{to_hit:+} to hit") if to_hit else text

"""Spells as templates see them: on a card for a player, and in a list for the DM."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from printkit.art.theme import Theme
from printkit.formulas import Scope, as_text
from printkit.formulas.mechanics import dice
from printkit.formulas.mechanics.functions import chunks
from printkit.library.packs import PACKS
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.present.actions import card_view, several, ticks
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve.looks import card_with_look
from printkit.schema.record import Record, record

# A spell's card gives these in its own way.
_RETOLD = {"to_hit", "damage", "dc", "save", "half", "healing", "range", "area", "applies", "bonus_action", "reaction"}
_FIGURES_TO_A_LINE = 3


def ordinal(level: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(level, f"{level}th")


def credit(*creatures: Creature) -> str | None:
    """Of each pack that these use."""
    packs = {each.pack for each in creatures} | {spell.pack for each in creatures for spell in each.spells}
    return " ".join(pack.credit for pack in PACKS.values() if pack.id in packs) or None


def card_of(rules: RuleSet, fight: Scope, theme: Theme, card: Card) -> Record:
    """Adds `facts` for the small print, and `more` to follow the text. A spell's `figures` are what a player rolls."""
    view = card_view(rules, fight, theme, card)
    view.update(credit=card.pack and PACKS[card.pack].short_credit, facts=_facts(card), more=_upcast(card), owner=None)
    view["subtitle"] = " · ".join(filter(None, [_rank(card) or card.kind, card.rarity]))
    if rules.has_spells and card.spell and (card.level is not None or card.school or card.attack):
        retold = _RETOLD | ({"trigger", "rider"} if card.save and not card.rider_damage else {"trigger"})
        others = [figure for figure in view["figures"] if figure["id"] not in retold]
        view["figures"] = [*_rolls(card, view["roll"]), *others]
        view["facts"] = _facts(card, with_reach=True)
    view.update(
        figure_lines=_figure_lines(view),
        text_size="body" if view["facts"] else "lead",
        has_own_back=bool(card.back or card.back_picture),
    )
    return view


def _figure_lines(card: Record) -> list[Record]:
    figures = tuple((each["id"], each["label"], each["value"], each["note"]) for each in card["figures"])
    return _lines_of(figures, card["color"], bool(card["text"]))


@lru_cache(maxsize=1024)
def _lines_of(figures: tuple[tuple[Any, ...], ...], color: str, has_text: bool) -> list[Record]:
    """Each has the colour of the `rule` under it. A roll or a DC that is not known `is_blank`, to be written in."""
    views = [_figure(*each).changed(is_blank=each[2] is None and each[0] in ("to_hit", "dc")) for each in figures]
    lines = [record(figures=line, color=color, rule=f"{color} light") for line in chunks(views, _FIGURES_TO_A_LINE)]
    if lines and not has_text:
        lines[-1]["rule"] = "none"
    return lines


def spell_view(rules: RuleSet, fight: Scope, theme: Theme, caster: Creature, spell: Card) -> Record:
    view = card_of(rules, fight, theme, card_with_look(spell, theme))
    takes_slot = bool(spell.level) and not (spell.at_will or spell.uses or spell.cast_by)
    is_raised = spell.base_level is not None and spell.level != spell.base_level
    can_raise = takes_slot and any(caster.slots[spell.level or 0 :])
    if not (caster.pc or spell.level == 0 or can_raise or is_raised):
        view.update(upcast=None, more=None)
    view.update(in_full=spell.matters_in_a_fight, takes_slot=takes_slot, ticks=ticks(spell.boxes, caster.numbers))
    view["owner"] = caster.alias or caster.name
    return view


def deck(who: Record) -> list[Record]:
    """A card with `slots` if it has any, and then its spells by level."""
    slots = [record(name=who["name"], slots=who["slots"], caster=who, back=None, back_picture=None, has_own_back=False)]
    spells = sorted(who["spells"], key=lambda spell: 10 if spell["level"] is None else spell["level"])
    marked = [" · ".join(filter(None, [who["shown"], spell["subtitle"]])) for spell in spells]
    cards = [spell.changed(subtitle=line, slots=[], caster=who) for spell, line in zip(spells, marked, strict=True)]
    return [*(slots if who["slots"] else ()), *cards]


def as_action(spell: Record) -> Record:
    """For a list of actions, where its tags and its text must say all of it. Any other deed stays as it is."""
    if not spell.get("in_full"):
        return spell
    level = spell["level"]
    rank = "Cantrip" if level == 0 else None if level is None else f"{ordinal(level)} level"
    duration = None if spell["duration"] in (None, "instant") else spell["duration"]
    said = {
        "level": rank,
        "at_will": "At will" if spell["at_will"] and level else None,
        "limit": spell["limit"],
        "adds_modifier": "plus its casting modifier" if spell["adds_modifier"] else None,
        "duration": ", ".join(filter(None, ["Concentration" if spell["concentration"] else None, duration])),
    }
    tags = [record(id=key, label=text, value=None, text=text, corner=False, note=None) for key, text in said.items()]
    tags = [tag for tag in (*tags[:3], *spell["tags"], *tags[3:]) if tag["text"]]
    return spell.changed(tags=tags, text=" ".join(filter(None, [spell["text"], spell["more"]])) or None)


def _rank(card: Card) -> str | None:
    """Like `3rd-level evocation`."""
    if card.level is None:
        return card.school
    if card.level == 0:
        return f"{card.school or ''} cantrip".strip()
    if card.school or card.spell:
        return f"{ordinal(card.level)}-level {card.school or 'spell'}"
    return f"Level {card.level} {card.kind or ''}".strip()


def _upcast(card: Card) -> str | None:
    if not card.upcast:
        return None
    if card.level and card.base_level and card.level > card.base_level:
        return f"**Cast at {ordinal(card.level)} level:** {card.upcast}"
    return f"**Higher {'levels' if card.level == 0 else 'slots'}:** {card.upcast}"


def _facts(card: Card, with_reach: bool = False) -> list[Record]:
    ritual = " or ".join(filter(None, [card.casting_time, "ritual" if card.ritual else None]))
    cost = {"bonus": "1 bonus action", "reaction": "1 reaction"}.get(card.cost)
    lasts = ", ".join(filter(None, ["concentration" if card.concentration else None, card.duration]))
    facts = {
        "Cast": ritual or (with_reach and cost),
        "When": with_reach and card.trigger,
        "Range": with_reach and card.range,
        "Area": with_reach and card.area,
        "Lasts": lasts,
        "Needs": card.components,
        "Gives": with_reach and not card.pack and card.applies,
        "Attunement": "needed" if card.attunement is True else card.attunement,
        "Limit": ", ".join(filter(None, ["at will" if card.at_will else None, card.limit])),
    }
    return [record(label=label, value=value) for label, value in facts.items() if value]


def _rolls(spell: Card, roll: object) -> list[Record]:
    """A figure that its caster does not give has no value, and prints as a blank."""
    modifier = "+ your modifier" if spell.adds_modifier else None
    figures = []
    if spell.attack or spell.to_hit is not None:
        figures.append(_figure("to_hit", "To hit", as_text(roll) or None, spell.attack))
    if spell.save or spell.needs_dc or spell.dc is not None:
        label = f"{spell.save.capitalize()} save" if spell.save else "Spell DC" if spell.needs_dc else "Save"
        note = ", ".join(filter(None, [spell.rider_when, "half on a pass" if spell.half else None]))
        figures.append(_figure("dc", label, spell.dc and f"DC {spell.dc}", note))
    if spell.damage:
        notes = [None if spell.healing else modifier, dice.damage_types(spell.damage)]
        rolled = several(spell, dice.dice_only(spell.damage))
        figures.append(_figure("damage", "Damage", rolled, " ".join(filter(None, notes))))
    if spell.healing:
        figures.append(_figure("healing", "Heals", dice.dice_only(spell.healing), modifier))
    return figures


def _figure(key: str, label: str, value: object, note: str | None) -> Record:
    return record(id=key, label=label, value=value, note=note or None)

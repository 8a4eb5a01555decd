"""Works out a creature's spells for it: its attack bonus, its DC, its cantrips' dice and its Spellcasting text."""

from __future__ import annotations

import re
from collections.abc import Callable

from printkit.diagnostics import quoted
from printkit.formulas.mechanics import arithmetic, dice
from printkit.frozen import frozen_value
from printkit.model.module import Occasion
from printkit.model.words import Words
from printkit.schema.record import Record
from printkit.systems.dnd5e import spell_lists, upcasting
from printkit.systems.dnd5e.casters import is_spellcasting
from printkit.systems.dnd5e.challenge import proficiency_at
from printkit.systems.dnd5e.class_casting import casting_abilities
from printkit.systems.dnd5e.classes import classes_of

_OF_THE_CASTING_ACTION = ("cost", "points", "recharge", "uses", "per")
_DC_OVER_ATTACK = 8


@frozen_value
class Figures:
    """What a caster brings to each of its spells."""

    attack: int | None
    dc: int | None
    modifier: int | None
    level: int | None


@frozen_value
class _Caster:
    """What a creature states of its casting."""

    is_pc: bool
    modifiers: frozenset[int | None]  # of its casting abilities; with two, each spell's own is not known
    level: int | None
    challenge: int | None
    dc: int | None
    spell_attack: int | None
    to_hit: int | None
    is_dc_blank: bool  # it has `dc: "?"`

    @staticmethod
    def of(creature: Record, occasion: Occasion) -> _Caster:
        def number(key: str) -> int | None:
            return value if isinstance(value := creature.get(key), int) else None

        scores = map(number, _casting_abilities(creature, occasion.edition))
        return _Caster(
            is_pc=occasion.is_pc,
            modifiers=frozenset(None if score is None else arithmetic.modifier(score) for score in scores),
            level=number("level"),
            challenge=_whole_challenge(creature.get("cr")),
            dc=_first(number("dc"), *(action["dc"] for action in filter(is_spellcasting, creature["actions"]))),
            spell_attack=number("spell_attack"),
            to_hit=number("to_hit"),
            is_dc_blank="dc" in creature.places and creature.get("dc") is None,
        )

    def figures(self) -> Figures:
        """What is stated wins. A PC's `to_hit` may be a weapon's, so it comes last; a monster's is its spells'."""
        is_unsure = len(self.modifiers) > 1
        modifier = None if is_unsure else next(iter(self.modifiers), None)
        rank = self.level if self.is_pc else self.challenge
        proficiency = proficiency_at(rank) if rank else None
        bonus = _first(
            None if self.dc is None else self.dc - _DC_OVER_ATTACK,
            None if modifier is None or proficiency is None else modifier + proficiency,
            self.spell_attack,
        )
        if self.is_dc_blank:
            return Figures(self.spell_attack, None, modifier, _first(self.level, rank))
        if modifier is None and bonus is not None and proficiency is not None and self.is_pc:
            modifier = bonus - proficiency
        return Figures(
            attack=_first(
                self.spell_attack, None if self.is_pc else self.to_hit, bonus, None if is_unsure else self.to_hit
            ),
            dc=None if bonus is None else bonus + _DC_OVER_ATTACK,
            modifier=modifier,
            level=_first(self.level, rank),  # an innate caster counts its challenge rating
        )


def figures_for_spells(caster: Record, occasion: Occasion) -> Figures:
    """In pencil a spell has none of its caster's figures, so that its card holds at any level."""
    return Figures(None, None, None, None) if occasion.in_pencil else _Caster.of(caster, occasion).figures()


def work_out(caster: Record, occasion: Occasion, load_words: Callable[[], Words]) -> None:
    """Gives each spell the caster's figures, a Spellcasting action the list, and the caster the DC that they use."""
    if caster.get("dc", 0) is None and (caster["spells"] or caster["slots"] or occasion.is_pc):
        caster["dc"] = _own_dc(caster, occasion)
    if occasion.is_pc and not {"dc", "spell_attack"} & caster.places.keys():
        _add_figures_by_ability(caster, occasion)
    if not caster["spells"]:
        return
    figures = figures_for_spells(caster, occasion)
    if caster.get("_has_only_pact_slots") and not occasion.in_pencil:
        caster["spells"] = [upcasting.cast_at(spell, len(caster["slots"])) for spell in caster["spells"]]
    actions = {action["name"]: action for action in reversed(caster["actions"])}
    spells = caster["spells"] = [_cast(spell, figures, actions) for spell in caster["spells"]]
    if occasion.in_pencil:  # the list of spells would change with each level
        return
    attack = figures.attack if any(spell["attack"] for spell in spells) else None
    words = load_words()
    listing = spell_lists.written(list(map(spell_lists.ListedSpell.of, spells)), caster["slots"], words)
    caster["actions"] = [
        _with_list(_as_a_casting(each, spells, figures), attack, listing, words) for each in caster["actions"]
    ]


def _own_dc(caster: Record, occasion: Occasion) -> int | None:
    stated = _Caster.of(caster, occasion)
    if (dc := stated.figures().dc) is None and len(stated.modifiers) > 1:
        abilities = " and ".join(_casting_abilities(caster, occasion.edition))
        message = f"{quoted(caster['name'])} casts with {abilities}, so its spell cards leave the DC and attack blank"
        hint = "copy them in from its hero card; or give `casting`, and `dc` or `to_hit` on the other class's spells"
        occasion.report.note(caster.place("class"), message, hint)
    return dc


def _add_figures_by_ability(hero: Record, occasion: Occasion) -> None:
    """Which class taught a spell is not known, so a hero with two casting abilities is told the figures of both."""
    if len(abilities := casting_abilities(classes_of(hero), occasion.edition)) > 1:
        figures = {each: _Caster.of(hero.changed(casting=each), occasion).figures() for each in abilities}
        hero["dc_by_ability"] = {ability: each.dc for ability, each in figures.items()}
        hero["attack_by_ability"] = {ability: each.dc and each.attack for ability, each in figures.items()}


def _cast(known: Record, figures: Figures, actions: dict[str, Record]) -> Record:
    spell = known.changed()
    if action := actions.get(spell["cast_by"]):
        spell.update({key: action[key] for key in _OF_THE_CASTING_ACTION if action[key] is not None})
    if spell["attack"] and spell["to_hit"] is None:
        spell["to_hit"] = figures.attack
    if (spell["save"] or spell["needs_dc"]) and spell["dc"] is None:
        spell["dc"] = figures.dc
    if spell["scales"] and spell["damage"] and figures.level is not None:
        upcasting.grow_cantrip(spell, figures.level)
    rolled = "healing" if spell["healing"] else "damage"
    if spell["adds_modifier"] and spell[rolled] and figures.modifier is not None:
        spell.update({rolled: dice.with_bonus(spell[rolled], figures.modifier), "adds_modifier": False})
    return spell


def _as_a_casting(action: Record, spells: list[Record], figures: Figures) -> Record:
    """An action that casts spells is of their sort, so that a rule set puts it in their phase."""
    if is_spellcasting(action) and action["dc"] is None:
        action = action.changed(dc=figures.dc)
    if spell := _only_cast(action, spells):
        action = action.changed(_only_casts=spell["name"])
    if not (its_spells := [spell for spell in spells if spell["cast_by"] == action["name"]]):
        return action
    attacks = [spell["attack"] for spell in its_spells]
    return action.changed(spell=True, **({"attack": attacks[0]} if all(attacks) else {}))


def _only_cast(action: Record, spells: list[Record]) -> Record | None:
    """The caster's spell, at the level at which it knows it, if the action is no more than a casting of that."""
    said = re.fullmatch(r"It casts ([^.(]{1,60}?)(?: \(level (\d)\))?\.", action["text"] or "")
    for spell in spells:
        if said and spell["name"].casefold() == said[1].casefold():
            level = int(said[2]) if said[2] else spell.get("base_level") or spell["level"]
            if level == spell["level"] and spell["cast_by"] in (None, action["name"]):
                return spell
    return None


def _with_list(action: Record, attack: int | None, listing: str, words: Words) -> Record:
    """One that has its `own_text` already had the list in its text."""
    if not is_spellcasting(action) or action.get("own_text") is not None:
        return action
    return action.changed(
        text=spell_lists.action_text(action["text"], attack, listing, words), own_text=action["text"] or ""
    )


def _first(*numbers: int | None) -> int | None:
    return next((number for number in numbers if number is not None), None)


def _casting_abilities(caster: Record, edition: str | None) -> list[str]:
    return [caster["casting"]] if caster["casting"] else casting_abilities(classes_of(caster), edition)


def _whole_challenge(rating: object) -> int | None:
    """A fraction counts as 1."""
    return max(1, int(str(rating))) if str(rating).isdecimal() else 1 if rating else None

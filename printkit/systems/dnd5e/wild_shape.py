"""A druid's own figures in the shape of a beast, by each edition's rule for Wild Shape."""

from __future__ import annotations

import re
from fractions import Fraction

from printkit.diagnostics import quoted
from printkit.formulas.mechanics.arithmetic import modifier
from printkit.frozen import frozen_value
from printkit.model.module import Occasion
from printkit.schema.keys import ABILITIES
from printkit.schema.record import Record
from printkit.systems.dnd5e.challenge import challenge, challenge_proficiency, proficiency_at
from printkit.systems.dnd5e.class_casting import REVISED
from printkit.systems.dnd5e.classes import HIGHEST_LEVEL, classes_of
from printkit.systems.dnd5e.perception import PASSIVE, bonuses_of

_MIND = ("int", "wis", "cha")
_KEPT_IN_2024 = ("hp", "current_hp", "hit_dice", "type", "languages")
_ABILITY_OF_SKILL = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight of hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
_FIRST_LEVEL, _SWIMS_FROM, _FLIES_FROM = 2, 4, 8
_LEVEL_FOR_CHALLENGE = ((Fraction(1, 4), 2), (Fraction(1, 2), 4), (Fraction(1), 8))
_USES_COME_AT = (2, 2, 6, 17)  # in 2024; before, there are two
_MOON_ARMOR, _MOON_FACTOR = 13, 3
_ELEMENTALS_FROM = 10
_ELEMENTAL = re.compile(r"(air|earth|fire|water) elemental", re.I)


@frozen_value
class _Druid:
    level: int | None  # in that class
    is_revised: bool
    is_of_the_moon: bool

    @staticmethod
    def of(hero: Record, edition: str | None) -> _Druid | None:
        """A hero with forms who names no known class is taken for a druid."""
        classes, is_revised = classes_of(hero), edition == REVISED
        if druid := next((each for each in classes if each.name == "druid"), None):
            level = druid.level
        elif any(each.name for each in classes):
            return None
        else:
            level = _number(hero, "level")
        has_its_circle = not (is_revised and level and level < 3)
        return _Druid(level, is_revised, has_its_circle and "moon" in str(hero.get("class")).casefold())

    @property
    def uses(self) -> int | None:
        if self.level is None or self.level < _FIRST_LEVEL:
            return None
        if self.is_revised:
            return sum(level <= self.level for level in _USES_COME_AT)
        return 2 if self.level < HIGHEST_LEVEL else None

    def level_for(self, beast: Record) -> int | None:
        """The first druid level that allows this form, or None if none does."""
        rating, kind, moves = challenge(beast.get("cr")) or 0, beast["type"] or "beast", beast.get("movement") or ""
        if self.is_of_the_moon and not self.is_revised and _ELEMENTAL.fullmatch(beast.get("srd_name") or ""):
            return _ELEMENTALS_FROM
        levels = [level for most, level in _LEVEL_FOR_CHALLENGE if rating <= most]
        if self.is_of_the_moon:
            levels.append(_FIRST_LEVEL if rating <= 1 and not self.is_revised else _MOON_FACTOR * max(1, int(rating)))
        if not kind.casefold().startswith("beast") or min(levels, default=HIGHEST_LEVEL + 1) > HIGHEST_LEVEL:
            return None
        flies, swims = "fly" in moves.casefold(), "swim" in moves.casefold() and not self.is_revised
        return max(min(levels), _FLIES_FROM * flies, _SWIMS_FROM * swims)


def take_form(form: Record, hero: Record, occasion: Occasion) -> None:
    """Changes the beast's figures to the hero's own in that shape. Its `wild_shape` is for the rule set's words."""
    if (druid := _Druid.of(hero, occasion.edition)) is None:
        message = f"{quoted(hero['name'])} is no druid, so {quoted(form['name'])} keeps all its own figures"
        occasion.report.note(form.where, message, "for Wild Shape, name the druid's levels in `class`")
        return
    from_level = druid.level_for(form)
    _tell_if_out_of_reach(form, hero, druid, from_level, occasion)
    beast, kept = form.changed(), (*_MIND, *(_KEPT_IN_2024 if druid.is_revised else ()))
    form.update({key: hero[key] for key in kept if key in hero}, spells=[], slots=[], xp=None, legendary=None)
    form.places = {key: place for key, place in form.places.items() if key not in (*kept, "xp")}
    form["actions"] = [action for action in form["actions"] if action["cost"] not in ("legendary", "lair")]
    _Proficiencies(hero, beast, form, druid.is_revised).add_to_form()
    follows_hero = {*kept, "saves", "skills", "passive_perception"} - {"type", "languages"}
    if not druid.is_revised:
        form["languages"] = None
    else:
        form["temp_hp"] = druid.level and druid.level * (_MOON_FACTOR if druid.is_of_the_moon else 1)
        follows_hero.add("temp_hp")
    if druid.is_revised and druid.is_of_the_moon and (armor := _number(form, "ac")) is not None:
        wisdom = _modifier(hero, "wis")
        form["ac"] = None if wisdom is None else max(armor, _MOON_ARMOR + wisdom)
        follows_hero.add("ac")
    form["wild_shape"] = {"revised": druid.is_revised, "moon": druid.is_of_the_moon, "from_level": from_level}
    form["_blanks"] = dict.fromkeys(follows_hero) if occasion.in_pencil else {}
    if not any(each["name"].casefold().startswith("wild shape") for each in (*hero["actions"], *hero["traits"])):
        hero["wild_shapes"] = druid.uses


def _tell_if_out_of_reach(
    form: Record, hero: Record, druid: _Druid, from_level: int | None, occasion: Occasion
) -> None:
    name, hint = quoted(form["name"]), "its card says so; a Moon druid needs `class: Druid (Moon)`"
    if from_level is None:
        occasion.report.note(form.where, f"{name} is beyond Wild Shape, by its type or its CR", hint)
    elif druid.level is not None and druid.level < from_level:
        message = f"{name} needs druid level {from_level}, and {quoted(hero['name'])} has {druid.level}"
        occasion.report.note(form.where, message, hint)


@frozen_value
class _Proficiencies:
    """The hero keeps its saves and skills, and gains the beast's. Of two bonuses, the higher counts."""

    hero: Record
    beast: Record  # as its stat block has it
    form: Record
    is_revised: bool

    def add_to_form(self) -> None:
        own_skills, passive = bonuses_of(self.hero, "skills"), _number(self.hero, "passive_perception")
        if passive is not None and passive - PASSIVE != _modifier(self.hero, "wis"):
            own_skills.setdefault("perception", passive - PASSIVE)
        own_saves, its_saves = bonuses_of(self.hero, "saves"), bonuses_of(self.beast, "saves")
        its_skills = bonuses_of(self.beast, "skills")
        saves = {key: self._bonus(key, own_saves.get(key), its_saves.get(key), 1) for key in ABILITIES.values()}
        skills = {
            skill: self._bonus(_ABILITY_OF_SKILL.get(skill), own_skills.get(skill), its_skills.get(skill), 2)
            for skill in sorted({*own_skills, *its_skills})
        }
        perception = skills.get("perception", _modifier(self.form, "wis"))
        self.form.update(
            saves=saves, skills=skills, passive_perception=None if perception is None else PASSIVE + perception
        )

    def _bonus(self, ability: str | None, own: int | None, its: int | None, most_times: int) -> int | None:
        """`most_times` is how often the proficiency bonus can count, which is twice with expertise."""
        if ability is None:
            return own if its is None else its
        bonuses = [self._own_bonus(ability, own, most_times)]
        if its is not None:
            gained = self._proficiency() if self.is_revised else challenge_proficiency(self.beast.get("cr")) or 2
            is_trained = its > (_modifier(self.beast, ability) or 0)
            bonuses += [its, _plus(_modifier(self.form, ability), gained if is_trained else 0)]
        elif self.is_revised and (untrained := _modifier(self.beast, ability)) is not None:
            bonuses.append(untrained)
        return None if None in bonuses else max(bonus for bonus in bonuses if bonus is not None)

    def _own_bonus(self, ability: str, stated: int | None, most_times: int) -> int | None:
        """The mind is the hero's, so its bonus stands. A bonus of the body keeps only its proficiency."""
        if stated is None:
            return _modifier(self.form, ability)
        if ability in _MIND:
            return stated
        own, proficiency = _modifier(self.hero, ability), self._proficiency()
        if own is None or proficiency is None:
            return None
        return _plus(
            _modifier(self.form, ability), proficiency * max(0, min(most_times, (stated - own) // proficiency))
        )

    def _proficiency(self) -> int | None:
        level = _number(self.hero, "level")
        return proficiency_at(level) if level else None


def _number(creature: Record, key: str) -> int | None:
    return value if isinstance(value := creature.get(key), int) else None


def _modifier(creature: Record, ability: str) -> int | None:
    score = _number(creature, ability)
    return None if score is None else modifier(score)


def _plus(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one + other

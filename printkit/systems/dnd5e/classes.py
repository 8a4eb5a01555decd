"""A PC's classes and its level in each, read from `class` as people write it: `Fighter 2 / Wizard 3`."""

from __future__ import annotations

import re

from printkit.diagnostics import Report, quoted
from printkit.frozen import frozen_value, replace
from printkit.schema.record import Record

HIGHEST_LEVEL = 20
_LONGEST_READ = 300
_NAMES = (
    *("artificer", "barbarian", "bard", "cleric", "druid", "fighter", "monk"),
    *("paladin", "ranger", "rogue", "sorcerer", "warlock", "wizard"),
)
_CASTING_SUBCLASSES = {"eldritch knight": "fighter", "arcane trickster": "rogue"}
_CLASS_OF = {
    **{name: name for name in _NAMES},
    **{"barb": "barbarian", "brd": "bard", "clr": "cleric", "drd": "druid", "ftr": "fighter", "mnk": "monk"},
    **{"pal": "paladin", "rgr": "ranger", "rog": "rogue", "rouge": "rogue", "sorc": "sorcerer", "wiz": "wizard"},
    **{"sorceress": "sorcerer", "sorceror": "sorcerer"},
    **_CASTING_SUBCLASSES,
}
_CLASS = re.compile(rf"(?<![^\W\d_])({'|'.join(_CLASS_OF)})(?![^\W\d_])")
_LEVEL = re.compile(
    r"(?:(?<![^\W\d_])(?:level|lvl|lv|l)\.? ?)?(?<![\d.])(\d{1,2})(?!\d|\.\d|e\b)(?:st|nd|rd|th)?(?:[ -]level\b)?", re.I
)
_BETWEEN_CLASSES = re.compile(r"(?:[/+&|\\]|\band\b)(?![^(]*\))")
_BETWEEN_REMARKS = re.compile(r"[,;](?![^(]*\))")
_LEVELS_AT_THE_END = re.compile(r"(\D+?)\(?(\d{1,2}(?: ?/ ?\d{1,2})+)\)?")
_HINT = "write it like `class: Fighter 2 / Wizard 3`"


@frozen_value
class ClassLevel:
    name: str | None  # none for a class that is not in the books
    level: int | None
    said: str  # all the words about it, which may name a subclass

    @property
    def has_casting_subclass(self) -> bool:
        return any(words in self.said for words, name in _CASTING_SUBCLASSES.items() if name == self.name)


def classes_of(hero: Record) -> list[ClassLevel]:
    """The levels add up to the hero's `level`, which also gives the one that `class` leaves out. Else none is known."""
    classes, total = _as_written(hero), hero.get("level")
    if not isinstance(total, int):  # the 5 of `Fighter/Wizard 5` may be that of both
        return classes if all(each.level for each in classes) else [replace(each, level=None) for each in classes]
    rest = total - sum(each.level or 0 for each in classes)
    if rest == 0:  # so a name with no level is a subclass, as in `Wizard 5 / Evoker`
        classes = [each for each in classes if each.name or each.level]
    unknown = [each for each in classes if each.level is None]
    if len(unknown) == 1 and rest > 0:
        return [replace(each, level=each.level or rest) for each in classes]
    is_consistent = rest >= len(unknown) if unknown else rest == 0
    return classes if is_consistent else [replace(each, level=None) for each in classes]


def add_level(hero: Record, report: Report) -> None:
    """A hero who states no `level` has the sum of its classes' levels."""
    levels, stated = [each.level for each in _as_written(hero)], hero.get("level")
    total = sum(filter(None, levels))
    if "level" not in hero or not total:
        return
    if stated is None and all(levels):
        hero["level"] = total
    elif stated is None:
        message = f"{quoted(hero['class'])} does not give each class's level, so the level stays blank"
        report.note(hero.place("class"), message, _HINT)
    elif isinstance(stated, int) and all(levels) and total != stated:
        message = f"{quoted(hero['class'])} makes level {total}, but `level` is {stated}"
        report.note(hero.place("level"), message, "correct one of the two, or remove `level`")


def without_level(typed: object) -> str:
    """`Wizard` for `Level 3 Wizard`. Several classes keep their levels."""
    text = str(typed)
    if len(text) > _LONGEST_READ or len(_LEVEL.findall(text)) != 1 or len(_classes_in(text.casefold())) != 1:
        return text
    return " ".join(re.sub(r"\(\s*\)|,\s*(?=,)", "", _LEVEL.sub("", text)).split()).strip(" ,:/-–").replace(" ,", ",")


def without_levels(typed: str, blank: str) -> str:
    """`Fighter ___ / Wizard ___`, for a card that is to last through the levels."""
    return _LEVEL.sub(blank, without_level(typed))


def _as_written(hero: Record) -> list[ClassLevel]:
    typed = hero.get("class")
    return _classes_in(" ".join(typed[:_LONGEST_READ].casefold().split())) if isinstance(typed, str) else []


def _classes_in(text: str) -> list[ClassLevel]:
    if apart := _LEVELS_AT_THE_END.fullmatch(text):  # `Fighter/Wizard 2/3`
        named, levels = _classes_in(apart[1]), apart[2].split("/")
        if len(named) == len(levels):
            return [replace(each, level=int(level) or None) for each, level in zip(named, levels, strict=True)]
    classes: list[ClassLevel] = []
    for part in filter(str.strip, _BETWEEN_CLASSES.split(text)):
        for each in (each for phrase in _phrases(part) for each in _classes_in_phrase(phrase)):
            if classes and each.name and each.name == classes[-1].name and not (each.level and classes[-1].level):
                last = classes.pop()  # `Fighter 5 / Eldritch Knight`
                each = ClassLevel(each.name, last.level or each.level, f"{last.said} {each.said}")
            classes.append(each)
    return classes


def _phrases(part: str) -> list[str]:
    """A comma parts two classes, but not a class from its subclass or its level: `Wizard, level 3, Evoker`."""
    phrases: list[str] = []
    for piece in _BETWEEN_REMARKS.split(part):
        if phrases and not any(sign.search(piece) and sign.search(phrases[-1]) for sign in (_CLASS, _LEVEL)):
            phrases[-1] += f" {piece}"
        else:
            phrases.append(piece)
    return phrases


def _classes_in_phrase(phrase: str) -> list[ClassLevel]:
    """Classes with no sign between them, as in `Fighter 2 Wizard 3`, take the levels in turn."""
    names: list[str | None] = [*dict.fromkeys(_CLASS_OF[word] for word in _CLASS.findall(phrase))] or [None]
    levels = [int(level) for level in _LEVEL.findall(phrase)]
    if len(levels) != len(names):
        others = [None] * (len(levels) - len(names))  # a level is left over for a class that is not in the books
        return [ClassLevel(name, None, phrase) for name in (*names, *others)]
    return [ClassLevel(name, level or None, phrase) for name, level in zip(names, levels, strict=True)]

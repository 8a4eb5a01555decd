"""The area templates: each size of area in a fight once, with nothing to tell whose it is."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from printkit.diagnostics import Report, quoted
from printkit.formulas.mechanics.areas import SHAPES, Area, read_area
from printkit.frozen import frozen_value
from printkit.model.action import Action
from printkit.model.fight import BaseFight
from printkit.model.words import AreaWords
from printkit.schema.keyed import Keyed
from printkit.schema.keys import SIZES

_COLORS = {"cone": "orange", "line": "blue", "emanation": "teal", "circle": "red", "square": "purple"}


@frozen_value
class TileCaptions(Keyed):
    """What `area_tiles` writes on the parts of an area that is too large for the paper."""

    quarter: str  # the words for a quarter of a circle
    part: str  # the words for one of several parts
    part_of_a_quarter: str  # the words for a part of such a quarter


@frozen_value
class AreaTemplate(Keyed):
    """One outline to cut out. A sphere and a cylinder of one radius share it."""

    outline: str  # `cone`, `line`, `emanation`, `circle` or `square`
    feet: int  # its length, radius or side
    width: int  # a line's width in feet
    space: int  # for an emanation, the squares along a side of the creature that it surrounds
    size: str  # its size in words, like `60x5 ft`
    shape: str  # its shape in words, like `sphere or cylinder`
    color: str
    captions: TileCaptions  # the words for its parts, if it must be split


def area_templates(fight: BaseFight, words: AreaWords, report: Report) -> list[AreaTemplate]:
    shapes: dict[tuple[str, int, int, int], set[str]] = {}
    for action, space in _actions(fight):
        if area := _area_of(action, report):
            outline = SHAPES[area.shape][0]
            key = outline, area.feet, area.width, space if outline == "emanation" else 0
            shapes.setdefault(key, set()).add(area.shape)
    return [
        AreaTemplate(
            outline=outline,
            feet=feet,
            width=width,
            space=space,
            size=(words.size_and_width if width else words.size).format(feet=feet, width=width),
            shape=_named(names, words),
            color=_COLORS[outline],
            captions=TileCaptions(words.quarter, words.part, words.part_of_a_quarter),
        )
        for (outline, feet, width, space), names in sorted(shapes.items())
    ]


def _named(shapes: set[str], words: AreaWords) -> str:
    names: list[str] = [words._asdict()[shape] for shape in SHAPES if shape in shapes]
    return reduce(lambda one, other: words.either.format(one=one, other=other), names)


def _actions(fight: BaseFight) -> Iterator[tuple[Action, int]]:
    """Each action, with the squares along a side of its owner."""
    for creature in fight.creatures:
        space = max(1, int(SIZES[creature.size or "medium"]))
        yield from ((action, space) for action in (*creature.actions, *creature.traits, *creature.spells))
    yield from ((action, 1) for action in (*fight.cards_in_play, *fight.hazards))


def _area_of(action: Action, report: Report) -> Area | None:
    area = read_area(action.area or action.range or "")
    if area is None and action.area:
        hint = "write it like `20 ft sphere`, `15 ft cone` or `60x5 ft line`"
        report.note(action.place("area"), f"{quoted(action.area)} is no shape that I can draw a template for", hint)
    elif area and area.feet > (most := SHAPES[area.shape][1]):
        message = f"the {area.feet} ft {area.shape} is over the limit of {most} ft, so it has no template"
        report.note(action.place("area"), message, "measure it with a string, at 1 in to 5 ft")
        return None
    return area

"""The areas of effect in a fight, each size once, with nothing to tell whose they are."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.diagnostics import Report, quoted
from printkit.formulas.mechanics.areas import SHAPES, Area, read_area
from printkit.model.action import Action
from printkit.model.fight import Fight
from printkit.schema.keys import SIZES
from printkit.schema.record import Record, record

_COLORS = {"cone": "orange", "line": "blue", "emanation": "teal", "circle": "red", "square": "purple"}


def areas(fight: Fight, report: Report) -> list[Record]:
    """A sphere and a cylinder of one radius share a template. An emanation's depends on the space that it surrounds."""
    shapes: dict[tuple[str, int, int, int], set[str]] = {}
    for action, space in _actions(fight):
        if area := _area_of(action, report):
            outline = SHAPES[area.shape][0]
            key = outline, area.feet, area.width, space if outline == "emanation" else 0
            shapes.setdefault(key, set()).add(area.shape)
    return [
        record(
            outline=outline,
            feet=feet,
            width=width,
            space=space,
            size=f"{feet}x{width} ft" if width else f"{feet} ft",
            shape=" or ".join(sorted(names, key=list(SHAPES).index)),
            color=_COLORS[outline],
        )
        for (outline, feet, width, space), names in sorted(shapes.items())
    ]


def _actions(fight: Fight) -> Iterator[tuple[Action, int]]:
    """Each with the squares along a side of its owner."""
    for creature in fight.creatures:
        space = max(1, int(SIZES[creature.size or "medium"]))
        yield from ((action, space) for action in (*creature.actions, *creature.traits, *creature.spells))
    yield from ((action, 1) for action in (*fight.cards, *fight.hazards))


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

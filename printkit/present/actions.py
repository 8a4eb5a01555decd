"""Actions and cards as templates see them, with their figures ready to print."""

from __future__ import annotations

import re
from collections.abc import Sequence

from printkit import limits
from printkit.art.theme import Theme
from printkit.formulas import Scope, as_text
from printkit.formulas.items import Items, fill, scopes_for
from printkit.model.action import Action, Card
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve.figures import action_scope
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

_MOST_NUMBERED_TICKS = 30
_LIMIT_IN_A_NAME = re.compile(r"\((?:\d+ ?/ ?\w|once a )", re.I)


def action_view(rules: RuleSet, fight: Scope, owner: Record, action: Action) -> Record:
    display, scope = rules.display, action_scope(fight, owner, action.by_key)
    harm, dice = fill(display.damage, scope), fill(display.dice, scope)
    if harm is not None and (action.projectiles or 1) > 1:
        harm, dice = several(action, as_text(harm)), f"{as_text(dice)} each".strip()
    if harm is not None and action.adds_to:
        harm = f"+{as_text(harm)}"
    return action.by_key.changed(
        roll=fill(display.roll, scope),
        harm=harm,
        dice=dice,
        allowance=allowance(action),
        boxes=action.boxes,
        tags=_with_conditions(action, present(display.tags, scope)),
        ticks=ticks(action.boxes, owner.get("numbers") or []),
        routine=" + ".join(f"{count} × {name}" for name, count in action.makes.items()) if action.makes else "",
    )


def _with_conditions(action: Action, tags: list[Record]) -> list[Record]:
    """No rule set's `tags` can leave out when an action applies, or when its uses return."""
    if action.uses and action.per:
        tags = [
            _tag("uses", tag["label"], f"{action.uses}/{action.per}") if tag["id"] == "uses" else tag for tag in tags
        ]
    if action.rider_when or action.rider_damage:
        # With no save between, the status is part of what follows.
        status = action.applies if action.rider_when and action.dc is None and not action.save else None
        follows = ", ".join(filter(None, [action.rider_damage and f"+{action.rider_damage}", status]))
        rider = _tag("rider", (action.rider_when or "Also") + ":" * bool(follows), follows or None)
        tags = [tag for tag in tags if not (status and tag["id"] == "applies")]
        place = next((place for place, tag in enumerate(tags, 1) if tag["id"] in ("dc", "save")), 0)
        tags = [*tags[:place], rider, *tags[place:]]
    occasion = [("adds_to", "Adds to", action.adds_to), ("trigger", "When:", action.trigger)]
    return [*(_tag(*each) for each in occasion if each[2]), *tags]


def _tag(key: str, label: str, value: str | None) -> Record:
    return Record(
        id=key, label=label, value=value, text=f"{label} {value}" if value else label, corner=False, note=None
    )


def several(action: Action, one: str) -> str:
    """The damage of all its darts or rays, given that of one: `3 × 2d6`, `3 × (1d4+1)`."""
    if (action.projectiles or 1) == 1:
        return one
    return f"{action.projectiles}\u00a0×\u00a0" + (one if one.isalnum() else f"({one})")


def allowance(action: Action) -> str | None:
    """Like `3/day`. A name that ends in its limit needs no second one."""
    if action.uses and action.per and not _LIMIT_IN_A_NAME.search(action.name):
        return f"{action.uses}/{action.per}"
    return None


def card_view(rules: RuleSet, fight: Scope, theme: Theme, card: Card) -> Record:
    view = action_view(rules, fight, fight["nobody"], card)
    rolled = [("to_hit", "To hit", view["roll"], None), ("damage", "Damage", view["harm"], view["dice"])]
    figures = [
        Record(id=key, label=label, value=as_text(value), note=note)
        for key, label, value, note in rolled
        if value is not None
    ]
    price = next((tag for tag in view["tags"] if tag["corner"]), None)
    view.update(price=price, figures=figures + [tag for tag in view["tags"] if tag is not price])
    view.update(icon=card.icon, color=card.color, subtitle=card.kind)
    return view


def ticks(uses: object, numbers: Sequence[int]) -> list[str]:
    """Labels for boxes to tick: one set for each numbered copy, while that stays a handful."""
    each = min(uses, limits.USES) if isinstance(uses, int) else 0
    if 0 < each * len(numbers) <= _MOST_NUMBERED_TICKS:
        return [str(number) for number in numbers for _ in range(each)]
    return [""] * each


def figure_id(item: Record, label: object) -> str:
    return item["id"] or plain_key(as_text(label))


def present(items: Items, scope: Scope) -> list[Record]:
    """Those with a value, each with `text`: its label and its value, or the label alone if the value is just true."""
    found = []
    for item in items:
        for own in scopes_for(item, scope) if item["for"] or item["when"] else (scope,):
            value = item["value"] and item["value"](own)
            if value or (value == 0 and value is not False):
                label, shown = as_text(item["label"](own)), None if value is True else as_text(value)
                text = f"{label} {shown}" if shown else label
                figure = Record(id=figure_id(item, label), label=label, value=shown, text=text)
                figure.update(corner=item.get("corner"), note=None)
                found.append(figure)
    return found

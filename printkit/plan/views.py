"""Creatures, actions and cards as templates see them: with their colours, marks and figures ready to print."""

from __future__ import annotations

import math
import re
from itertools import count, cycle
from typing import Any

from printkit import limits
from printkit.formula import Scope, as_text
from printkit.loader.figures import action_scope, creature_scope
from printkit.model.encounter import Encounter
from printkit.model.keys import SIZES, built_in
from printkit.model.ruleset import fill, filled, scopes_for
from printkit.source.nodes import Record, plain_key

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 1_000, 10_000, 100_000)
_MOST_BOXES = 20
_PER_DAY = re.compile(r"(.*) \((\d{1,2})/day\b.*\)", re.I)
# All that a template for players is told of an NPC.
_PUBLIC = ("shown", "known_as", "number", "mark", "color", "icon", "portrait", "pc", "ally", "squares", "count")


def record(source: Record | None = None, **values: Any) -> Record:
    return (Record() if source is None else source).changed(**values)


def creatures(encounter: Encounter) -> list[Record]:
    """Colours, marks and numbers follow the name that players know, so that none of them betrays a disguise."""
    views = [creature_view(encounter, creature, "") for creature in encounter.party + encounter.npcs]
    kinds: dict[str, list[Record]] = {}
    for view in views:
        kinds.setdefault(view["shown"].casefold(), []).append(view)
    chosen = {view["color"] for view in views}
    palette = cycle([color for color in encounter.theme.palette if color not in chosen] or encounter.theme.palette)
    several_numbered = sum(sum(view["count"] for view in kind) > 1 for kind in kinds.values()) > 1
    marks: set[str] = set()
    for kind in kinds.values():
        color = next((view["color"] for view in kind if view["color"]), None) or next(palette)
        marks.add(mark := _mark(kind[0]["shown"], marks))
        genuine = [view for view in kind if view["shown"] == view["name"]]
        for view, numbers in zip(kind, _numbers_shown(kind), strict=True):
            view.update(color=view["color"] or color, mark=mark, prefix=mark * several_numbered, numbers_shown=numbers)
            view["icon"] = genuine[0]["icon"] if genuine and view["shown"] != view["name"] else view["icon"]
    return views


def _mark(name: str, taken: set[str]) -> str:
    """A letter or two that no other kind has, to tell them apart without colour."""
    first, *others = [letter for letter in name if letter.isalnum()] or ["?"]
    choices = [first.upper(), *(first.upper() + other.lower() for other in others if not other.isdigit())]
    return next((choice for choice in choices if choice not in taken), choices[0])


def _numbers_shown(kind: list[Record]) -> list[list[int]]:
    """Each copy keeps its own number, unless it poses as one of another name: then it takes the next free one."""
    if sum(view["count"] for view in kind) == 1:
        return [[]]
    names = {view["name"].casefold() for view in kind}
    keeps = [len(names) == 1 or view["name"].casefold() == view["shown"].casefold() for view in kind]
    own = [(view["numbers"] or [1]) if keep else [] for view, keep in zip(kind, keeps, strict=True)]
    free = count(max((number for numbers in own for number in numbers), default=0) + 1)
    return [numbers or [next(free) for _ in view["labels"]] for view, numbers in zip(kind, own, strict=True)]


def creature_view(encounter: Encounter, creature: Record, color: str) -> Record:
    display, scope = encounter.rules.data["display"], creature_scope(encounter.scope, creature)
    own = {
        key: built_in(creature, key, encounter.rules.creature)
        for key in ("alias", "ally", "color", "icon", "portrait", "size", "type")
    }
    shown, icons = own["alias"] or creature["name"], encounter.theme.icons
    side = "pc" if creature["pc"] else "ally" if own["ally"] else "enemy"
    # A disguised creature's icon must not tell its type.
    kind = plain_key(own["type"].split()[0]) if own["type"] and not own["alias"] else side
    stats = _stats(encounter, creature, scope)
    daily = (_PER_DAY.fullmatch(trait["name"]) for trait in creature["traits"])
    pools = [*filled(display["pools"], scope), *(record(label=each[1], value=int(each[2])) for each in daily if each)]
    return creature.changed(
        shown=shown,
        known_as=shown,
        color=own["color"] or color,
        icon=own["icon"] or icons.get(kind) or icons[side],
        portrait=own["portrait"],
        ally=own["ally"],
        count=len(creature.get("labels", [""])),
        squares=SIZES[own["size"] or "medium"],
        mark=None,
        number=None,
        stats=stats,
        main=[stat for stat in stats if stat["main"]],
        details=_present(display["details"], scope),
        scores=filled(display["scores"], scope),
        pools=[pool.changed(ticks=_ticks(pool["value"], creature)) for pool in pools if pool["value"]],
        track=next((_track(track) for track in filled(display["track"], scope)), None),
        order=fill(display["order"], scope),
        actions=[action_view(encounter, creature, action) for action in creature["actions"]],
    )


def _stats(encounter: Encounter, creature: Record, scope: Scope) -> list[Record]:
    rules, sides = encounter.rules, ("both", "party" if creature["pc"] else "npcs")
    listed = [stat for stat in filled(rules.data["display"]["stats"], scope) if stat["side"] in sides]
    unlisted = enumerate(rules.unshown.items(), len(listed))
    return listed + [record(label=label, value=creature[key], main=at < 2, group=None) for at, (key, label) in unlisted]


def _track(track: Record) -> Record:
    """Up to twenty boxes that count down; with more points than that, each stands for several."""
    total, mark = track["value"], track["mark"]
    if not isinstance(total, int) or total < 1:
        return track.changed(stops=[], step=1, marked=None)
    step = next(
        (step for step in _STEPS if math.ceil(total / step) <= _MOST_BOXES and (step != 2 or total > 30)), total
    )
    step = 1 if total <= 30 else step
    stops = [total, *range((total - 1) // step * step, 0, -step)]
    # The marked box is the one whose crossing leaves `mark` points.
    marked = sum(stop > mark for stop in stops) if isinstance(mark, int) else None
    return track.changed(stops=stops, step=step, marked=marked)


def _ticks(uses: Any, creature: Record) -> list[str]:
    """Labels for boxes to tick: one set for each numbered copy, while that stays a handful."""
    each, numbers = min(uses, limits.USES) if isinstance(uses, int) else 0, creature.get("numbers") or []
    return [str(number) for number in numbers for _ in range(each)] if 0 < each * len(numbers) <= 30 else [""] * each


def action_view(encounter: Encounter, creature: Record, action: Record) -> Record:
    display, scope = encounter.rules.data["display"], action_scope(encounter.scope, creature, action)
    return action.changed(
        roll=fill(display["roll"], scope),
        harm=fill(display["damage"], scope),
        dice=fill(display["dice"], scope),
        tags=_present(display["tags"], scope),
        ticks=_ticks(action["uses"] or int(bool(action["recharge"])), creature),
        routine=" + ".join(
            f"{count} × {name}" for name, count in built_in(action, "makes", encounter.rules.action).items()
        ),
    )


def card_view(encounter: Encounter, card: Record) -> Record:
    view, theme = action_view(encounter, encounter.scope["nobody"], card), encounter.theme
    kind = plain_key(card["kind"] or "")
    rolled = [("To hit", view["roll"], None), ("Damage", view["harm"], view["dice"])]
    figures = [
        Record(label=label, value=as_text(value), note=note) for label, value, note in rolled if value is not None
    ]
    price = next((tag for tag in view["tags"] if tag["corner"]), None)
    view.update(price=price, figures=figures + [tag for tag in view["tags"] if tag is not price])
    themed = "magic" if card["magic"] or card["spell"] is True else kind
    view["icon"] = card["icon"] or theme.icons.get(themed) or theme.icons.get(kind) or theme.icons["card"]
    view["color"] = card["color"] or (themed if themed in theme.colors else kind if kind in theme.colors else "accent")
    return view


def _present(items: list[Record], scope: Scope) -> list[Record]:
    """Those with a value, each with `text`: its label and its value, or the label alone if the value is just true."""
    present = []
    for item in items:
        for own in scopes_for(item, scope) if item["for"] or item["when"] else (scope,):
            value = item["value"] and item["value"](own)
            if value or (value == 0 and value is not False):
                label, shown = as_text(item["label"](own)), None if value is True else as_text(value)
                text = f"{label} {shown}" if shown else label
                present.append(Record(label=label, value=shown, text=text, corner=item.get("corner"), note=None))
    return present


def copies(view: Record) -> list[Record]:
    """One for each copy on the table: `label` has its true name, and `shown` the one that players know."""
    if not view["numbers_shown"]:
        return [view.changed(label=view["labels"][0])]
    return [
        view.changed(label=label, number=number, mark=f"{view['prefix']}{number}", shown=f"{view['shown']} {number}")
        for label, number in zip(view["labels"], view["numbers_shown"], strict=True)
    ]


def public(view: Record) -> Record:
    if view["pc"]:
        return view.changed(name=view["shown"], label=view["shown"], labels=[], alias=None, notes=None)
    known = Record(
        {key: view[key] for key in _PUBLIC}, name=view["shown"], label=view["shown"], order=None, player=None
    )
    known.where = view.where
    return known

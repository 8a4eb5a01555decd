"""Creatures, actions and cards as templates see them: with their colours, marks and figures ready to print."""

from __future__ import annotations

import math
import re
from itertools import cycle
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
    """Each name has one colour, however many entries it has; those that the user chose are not handed out again."""
    keys, theme, everyone = encounter.rules.creature, encounter.theme, encounter.party + encounter.npcs
    chosen = [built_in(creature, "color", keys) for creature in everyone]
    palette = cycle([color for color in theme.palette if color not in chosen] or theme.palette)
    colors: dict[str, str] = {}
    views = []
    for creature, own in zip(everyone, chosen, strict=True):
        name = creature["name"].casefold()
        colors[name] = own or colors.get(name) or next(palette)
        views.append(creature_view(encounter, creature, colors[name]))
    _give_marks(views)
    return views


def _give_marks(views: list[Record]) -> None:
    """A letter or two from the name that players know, so that no two kinds look alike without colour."""
    marks: dict[tuple[str, str], str] = {}
    taken: set[str] = set()
    several_numbered = len({view["name"].casefold() for view in views if view["numbers"]}) > 1
    for view in views:
        if (kind := (view["name"].casefold(), view["shown"])) not in marks:
            first, *others = [letter for letter in view["shown"] if letter.isalnum()] or ["?"]
            choices = [first.upper(), *(first.upper() + other.lower() for other in others if not other.isdigit())]
            marks[kind] = next((choice for choice in choices if choice not in taken), choices[0])
            taken.add(marks[kind])
        view.update(mark=marks[kind], prefix=marks[kind] if several_numbered else "")


def creature_view(encounter: Encounter, creature: Record, color: str) -> Record:
    display, scope = encounter.rules.data["display"], creature_scope(encounter.scope, creature)
    own = {
        key: built_in(creature, key, encounter.rules.creature)
        for key in ("alias", "ally", "icon", "portrait", "size", "type")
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
        color=color,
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
    if listed := encounter.rules.data["display"]["stats"]:
        return [
            stat for stat in filled(listed, scope) if stat["side"] in ("both", "party" if creature["pc"] else "npcs")
        ]
    labels = {
        key: field.label for key, field in encounter.rules.stats.items() if field.type not in ("records", "prose")
    }
    labels |= {
        key: key.replace("_", " ").capitalize() for key in encounter.rules.figures["creature"] if key not in labels
    }
    return [
        record(label=label, value=creature[key], main=index < 2, group=None)
        for index, (key, label) in enumerate(labels.items())
    ]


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
    count, numbers = min(uses, limits.USES) if isinstance(uses, int) else 0, creature.get("numbers") or []
    return [str(number) for number in numbers for _ in range(count)] if 0 < count * len(numbers) <= 30 else [""] * count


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
    if not view["numbers"]:
        return [view.changed(label=view["name"])]
    return [
        view.changed(label=label, number=number, mark=f"{view['prefix']}{number}", shown=f"{view['shown']} {number}")
        for label, number in zip(view["labels"], view["numbers"], strict=True)
    ]


def public(view: Record) -> Record:
    if view["pc"]:
        return view.changed(name=view["shown"], label=view["shown"], labels=[], alias=None, notes=None)
    known = Record(
        {key: view[key] for key in _PUBLIC}, name=view["shown"], label=view["shown"], order=None, player=None
    )
    known.where = view.where
    return known

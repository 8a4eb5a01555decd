"""Creatures as templates see them: with their colours, marks and figures ready to print."""

from __future__ import annotations

import math
import re
from itertools import chain, count, product
from string import ascii_lowercase

from printkit.art.theme import Theme
from printkit.loader.figures import creature_scope
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.rules.formula import Scope
from printkit.rules.items import Items, fill, filled
from printkit.rules.ruleset import RuleSet
from printkit.schema.keys import SIZES
from printkit.schema.record import Record, record
from printkit.views.abilities import abilities, daily_pools
from printkit.views.actions import action_view, figure_id, present, ticks

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 1_000, 10_000, 100_000)
_MOST_BOXES = 20
_TITLE = re.compile(r"[,:(]| (?:the|of) ")
# All that a template for players is told of an NPC.
_PUBLIC = (
    "shown",
    "known_as",
    "brief",
    "number",
    "mark",
    "color",
    "icon",
    "portrait",
    "pc",
    "ally",
    "squares",
    "count",
)


def creatures(rules: RuleSet, fight: Fight, theme: Theme) -> list[Record]:
    """Marks and numbers follow the name that players know, so that none of them betrays a disguise."""
    views = [creature_view(rules, fight.scope, theme, creature, "") for creature in fight.creatures]
    kinds: dict[str, list[Record]] = {}
    for view, creature in zip(views, fight.creatures, strict=True):
        view["numbers_shown"] = [copy.number_shown for copy in fight.copies[creature] if copy.number_shown]
        kinds.setdefault(view["shown"].casefold(), []).append(view)
    several_numbered = sum(sum(view["count"] for view in kind) > 1 for kind in kinds.values()) > 1
    marks: set[str] = set()
    for kind in kinds.values():
        marks.add(mark := _mark(kind[0]["shown"], marks))
        for view in kind:
            view.update(mark=mark, prefix=mark * several_numbered)
    return views


def _mark(name: str, taken: set[str]) -> str:
    """A letter or two that no other kind has, to tell them apart without colour."""
    first, *others = [letter for letter in name if letter.isalpha()] or ["X"]
    initials = [word[0] for word in name.split()[1:] if word[0].isalpha()]
    own = (first.upper() + second.lower() for second in ("", *initials, *others))
    spare = (first.upper() + "".join(rest) for length in count(1) for rest in product(ascii_lowercase, repeat=length))
    return next(choice for choice in chain(own, spare) if choice not in taken)


def _brief(name: str) -> str:
    """For where the whole name has no room: what stands before its title, or else its last word."""
    head = _TITLE.split(name)[0].strip()
    return head if head and head != name else (name.split() or [name])[-1]


def creature_view(rules: RuleSet, fight: Scope, theme: Theme, creature: Creature, color: str) -> Record:
    display, scope = rules.display, creature_scope(fight, creature.record)
    shown = creature.alias or creature.name
    stats = _stats(rules, creature, scope)
    pools = [*_figures(display.pools, scope), *daily_pools(creature)]
    actions = [action_view(rules, fight, creature.record, action) for action in creature.actions]
    return creature.record.changed(
        shown=shown,
        known_as=shown,
        brief=shown and _brief(shown),
        color=creature.color or color,
        icon=creature.icon or ("shield-account" if creature.pc else "sword-cross"),  # a write-in row has none
        portrait=creature.portrait,
        ally=creature.ally,
        count=len(creature.labels) or 1,
        squares=SIZES[creature.size or "medium"],
        mark=None,
        number=None,
        stats=stats,
        main=[stat for stat in stats if stat["main"]],
        details=present([item for item in display.details if not item["aside"]], scope),
        asides=present([item for item in display.details if item["aside"]], scope),
        scores=_figures(display.scores, scope),
        pools=[pool.changed(ticks=ticks(pool["value"], creature.numbers)) for pool in pools if pool["value"]],
        track=next((_track(track) for track in _figures(display.track, scope)), None),
        order=fill(display.order, scope),
        actions=actions,
        **abilities(rules, fight, theme, creature, actions),
    )


def _figures(items: Items, scope: Scope) -> list[Record]:
    return [figure.changed(id=figure_id(figure, figure["label"])) for figure in filled(items, scope)]


def _stats(rules: RuleSet, creature: Creature, scope: Scope) -> list[Record]:
    sides = ("both", "party" if creature.pc else "npcs")
    listed = [stat for stat in _figures(rules.display.stats, scope) if stat["side"] in sides]
    unlisted = [
        record(id=key, label=label, value=creature.record[key], main=place < 2, group=None)
        for place, (key, label) in enumerate(rules.unshown.items(), len(listed))
    ]
    return listed + unlisted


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

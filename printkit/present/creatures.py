"""Creatures as templates see them: with their colours, marks and figures ready to print."""

from __future__ import annotations

import math
import re
from itertools import chain, count, product
from operator import itemgetter
from string import ascii_lowercase

from printkit.art.theme import Theme
from printkit.formulas import Scope
from printkit.formulas.items import Items, fill, filled
from printkit.model.copies import by_name_shown
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.present.abilities import abilities, daily_pools
from printkit.present.actions import action_view, figure_id, present, ticks
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve.figures import creature_scope
from printkit.schema.keys import SIZES
from printkit.schema.record import Record, record

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 1_000, 10_000, 100_000)
_MOST_BOXES = 20
_TITLE = re.compile(r"[,:(]| (?:the|of) ")
# With its guise, all that a template for players is told of an NPC.
_PUBLIC = ("shown", "known_as", "brief", "number", "mark", "count")


def creatures(rules: RuleSet, fight: Fight, theme: Theme) -> list[Record]:
    views = [creature_view(rules, fight.scope, theme, creature, "") for creature in fight.creatures]
    marks = _marks(fight)
    heroes = {view["shown"].casefold(): view for view in views if view["pc"]}
    for view, creature in zip(views, fight.creatures, strict=True):
        name, own = view["shown"].casefold(), fight.copies[creature]
        view.update(marks[name], numbers_shown=[copy.number_shown for copy in own], leads=own[0].leads)
        if creature.guise.pc and not creature.pc:
            view["guise"] = heroes[name]
    return views


def _marks(fight: Fight) -> dict[str, Record]:
    """By each name that players know: its `mark`, the `prefix` of its numbers, and its `place_seen` among the names.

    The names in sight come first, so that nothing about them depends on who else is there.
    """
    fights = fight.parts or (fight,)
    groups = [(each, group) for each in fights for group in by_name_shown(each.creatures).values()]
    groups.sort(key=lambda pair: all(creature.is_secret for creature in pair[1]))
    names: dict[str, str] = {}
    numbered, numbered_in_sight = set[str](), set[str]()
    for each, group in groups:
        shown = min(group, key=lambda creature: creature.entrance).guise.name
        names.setdefault(shown.casefold(), shown)
        for copy in (copy for creature in group for copy in each.copies[creature] if copy.number_shown):
            (numbered if copy.is_secret else numbered_in_sight).add(shown.casefold())
    marks: dict[str, Record] = {}
    taken: set[str] = set()
    for place, (name, shown) in enumerate(names.items()):
        taken.add(mark := _mark(shown, taken))
        rivals = numbered_in_sight if name in numbered_in_sight else numbered | numbered_in_sight
        marks[name] = record(mark=mark, prefix=mark * (len(rivals) > 1), place_seen=place)
    return marks


def as_players_see_them(views: list[Record]) -> list[Record]:
    """Entries or copies in an order that owes nothing to the place of a secret in the file."""
    return sorted(views, key=lambda view: (view["place_seen"], view["number"] or 0))


def without_stand_alones(seen: list[Record]) -> list[Record]:
    """In an evening, one fight's only goblin uses the pieces of another's Goblin 1, whatever their figures."""
    look = itemgetter("known_as", "pc", "ally", "squares", "icon", "color", "portrait")
    firsts = {look(copy) for copy in seen if copy["number"] == 1}
    return [copy for copy in seen if copy["number"] or look(copy) not in firsts]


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
    display, scope = rules.display, creature_scope(fight, creature.by_key)
    guise = creature.guise
    shown = guise.name or creature.name
    stats = _stats(rules, creature, scope)
    pools = [*_figures(display.pools, scope), *daily_pools(creature)]
    actions = [action_view(rules, fight, creature.by_key, action) for action in creature.actions]
    return creature.by_key.changed(
        shown=shown,
        known_as=shown,
        brief=shown and _brief(shown),
        color=creature.color or color,
        icon=creature.icon or ("shield-account" if creature.pc else "sword-cross"),  # a write-in row has none
        portrait=creature.portrait,
        ally=creature.ally,
        count=len(creature.labels) or 1,
        squares=SIZES[creature.size or "medium"],
        guise=record(
            **{key: getattr(guise, key) for key in ("pc", "ally", "icon", "color", "portrait")},
            squares=SIZES[guise.size],
        ),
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
        record(id=key, label=label, value=creature.by_key[key], main=place < 2, group=None)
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
    return [
        view.changed(label=label, number=number, mark=f"{view['prefix']}{number}", shown=f"{view['shown']} {number}")
        if number
        else view.changed(label=label)
        for label, number in zip(view["labels"], view["numbers_shown"], strict=True)
    ]


def public(view: Record) -> Record:
    if view["pc"]:
        return view.changed(name=view["shown"], label=view["shown"], labels=[], alias=None, notes=None)
    seen = {key: view[key] for key in _PUBLIC}
    if view["guise"]["pc"]:
        return public(view["guise"].changed(**seen))
    known = Record(view["guise"], **seen, name=view["shown"], label=view["shown"], order=None, player=None)
    known.where = view.where
    return known

"""The initiative tents: one for each place in the order of play. A kind that shares one initiative has one place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from printkit.formulas import as_text
from printkit.formulas.mechanics import dice
from printkit.frozen import frozen, replace
from printkit.model.words import Words
from printkit.present.arrange.figures import main_with_points_left
from printkit.present.arrange.kinds import spans
from printkit.present.arrange.known import known
from printkit.present.views.actions import ActionView, SpellView
from printkit.present.views.creatures import CopyView, CreatureView, KnownCreature
from printkit.present.views.figures import Stat
from printkit.schema.keyed import Keyed

_MOST_IN_FULL = 8
_IN_A_GIST = ("dc", "rider", "recharge", "cost", "bonus_action", "reaction", "legendary", "lair")


@frozen
class TentAction(Keyed, extends="deed"):
    """An action in one line."""

    deed: ActionView
    gist: str  # its routine, roll, save and limit
    has_figures: bool  # it has a figure; if not, it stands under the table, so as not to widen its columns


@frozen
class Summary(Keyed):
    """One way to fill the DM's side of a tent. What it does not give in full it names, or at least counts."""

    size: str  # the theme's size for its text
    stats: tuple[Stat, ...]  # the stats that the tent has nowhere else
    actions: tuple[TentAction, ...]  # the actions that it gives in full
    named: str | None  # the names of the other actions
    left_out: int | None  # how many others there are, where even their names have no room


@frozen
class DmSide(Keyed, extends="copy"):
    """The side of a tent that faces the DM."""

    copy: CopyView
    main: tuple[Stat, ...]  # the stats that print large
    summaries: tuple[Summary, ...]  # the ways to fill it, from the fullest to the barest


@frozen
class Tent(Keyed, extends="copy"):
    """One place in the order of play."""

    copy: CopyView
    own: DmSide  # the creature as the DM sees it
    public: KnownCreature  # the creature as players see it
    leads: bool  # it is the first tent of its name


def tents(copies: Sequence[CopyView], words: Words, by_kind: bool) -> list[Tent]:
    return [
        Tent(
            copy=copy,
            own=DmSide(
                copy=copy,
                main=main_with_points_left(copy.entry.main, copy.entry.track),
                summaries=_summaries(copy.entry, words),
            ),
            public=known(copy),
            leads=copy.entry.leads or (by_kind and copy.entry.creature.guise.pc),
        )
        for copy in (_one_of_each_kind(copies) if by_kind else copies)
    ]


def _one_of_each_kind(copies: Sequence[CopyView]) -> list[CopyView]:
    """A name's tent has no number, so it serves any count. Those with other figures get a second, numbered one."""
    alike: dict[object, list[CopyView]] = {}
    for copy in copies:
        creature = copy.entry.creature
        stats = repr([*(stat.value for stat in copy.entry.stats), creature.current_hp, creature.companion_of])
        figures = stats, tuple(action.name for action in creature.actions)
        alike.setdefault(copy.shown if creature.guise.pc else (creature.name, copy.known_as, figures), []).append(copy)
    return [_one_for_all(kind) for kind in alike.values()]


def _one_for_all(kind: Sequence[CopyView]) -> CopyView:
    first = kind[0]
    if first.entry.creature.guise.pc:
        return first
    if leader := next((copy for copy in kind if copy.entry.leads), None):
        return replace(leader, number=None, label=leader.entry.creature.name, shown=leader.known_as)
    if len(kind) == 1:
        return first
    numbers = spans(sorted({copy.number or 1 for copy in kind}))
    shown = f"{first.known_as} {numbers}"
    return replace(first, number=None, label=f"{first.entry.creature.name} {numbers}", shown=shown, known_as=shown)


def _summaries(who: CreatureView, words: Words) -> tuple[Summary, ...]:
    stats = tuple(
        stat for stat in who.stats if not (stat.main or stat.group or stat.repeats_order or stat.value is None)
    )
    deeds = list(_without_mere_castings(who.deeds))
    rank = partial(_rank, routine=next((deed for deed in deeds if deed.routine), None))
    actions = tuple(
        TentAction(deed=deed, gist=_gist(deed, words), has_figures=bool(deed.roll or deed.harm is not None))
        for deed in sorted(deeds, key=rank)
    )

    def summary(size: str, in_full: int, with_stats: bool = False, with_names: bool = True) -> Summary:
        rest = [_with_its_limit(action.deed) for action in actions[in_full:]]
        return Summary(
            size=size,
            stats=stats if with_stats else (),
            actions=actions[:in_full],
            named=", ".join(rest) if rest and with_names else None,
            left_out=len(rest) if rest and not with_names else None,
        )

    most = min(len(actions), _MOST_IN_FULL)
    choices = [summary("body", most, with_stats=True), summary("body", most), summary("fine", most)]
    for in_full in range(most - 1, -1, -1):
        choices += [summary("fine", in_full), summary("fine", in_full, with_names=False)]
    return tuple(choices)


def _without_mere_castings(deeds: Sequence[ActionView]) -> Iterator[ActionView]:
    """An action that casts the spell of its own name is listed once, as that spell."""
    cast = {
        deed.action.name for deed in deeds if isinstance(deed, SpellView) and deed.action.cast_by == deed.action.name
    }
    return (deed for deed in deeds if isinstance(deed, SpellView) or deed.action.name not in cast)


def _rank(deed: ActionView, routine: ActionView | None) -> tuple[int, int]:
    """The routine and what must be recharged come first, then the routine's attacks, then all other harm."""
    action = deed.action
    if deed is routine or action.stats.get("recharge", action.recharge):
        return 0, 0
    if routine and action.name in (routine.action.makes or ()) and deed.harm is not None:
        return 0, 1
    if action.projectiles and action.damage:
        return 1, -action.projectiles * (dice.average(action.damage) or 0)
    if deed.harm is not None:
        return 1, -deed.harm if isinstance(deed.harm, int) else 0
    return 2 if deed.roll or action.stats.get("dc", action.dc) is not None else 3, 0


def _gist(deed: ActionView, words: Words) -> str:
    tags = [
        words.tents.save_after_a_hit.format(save=tag.text) if tag.id == "dc" and deed.roll else tag.text
        for tag in deed.tags
        if tag.id in _IN_A_GIST
    ]
    return " · ".join(filter(None, [deed.routine, as_text(deed.roll), *tags, deed.allowance]))


def _with_its_limit(deed: ActionView) -> str:
    return f"{deed.action.name} ({deed.allowance})" if deed.allowance else deed.action.name

"""The order track and its chits. They face the players, so the track's range owes nothing to the NPCs' figures."""

from __future__ import annotations

from printkit.frozen import frozen, frozen_value
from printkit.model.order_track import OrderTrack
from printkit.present.arrange.creatures import copies_of
from printkit.present.arrange.known import known, without_stand_alones
from printkit.present.fight_views import FightViews
from printkit.present.views.creatures import CreatureView, KnownCreature
from printkit.schema.keyed import Keyed


@frozen_value
class TrackStop(Keyed):
    """One total on the track."""

    total: int  # the total of the roll
    or_more: bool  # it also takes every higher total
    or_less: bool  # it also takes every lower total


@frozen
class Chit(Keyed, extends="who"):
    """The marker for one roll of a creature, or of a group that rolls as one."""

    who: KnownCreature
    roll: int  # 1 for its first chit, 2 for its second


@frozen
class OrderTrackView(Keyed, extends="track"):
    """The order track, with its stops and chits."""

    track: OrderTrack
    stops: tuple[TrackStop, ...]  # the totals, in the order of play
    extensions: tuple[tuple[TrackStop, ...], ...]  # the stops past either end that only an NPC can reach
    chits: tuple[Chit, ...]  # one for each roll


def order_track_view(views: FightViews) -> OrderTrackView | None:
    public, whole = views.public.fight.rules.order_track.value, views.fight.rules.order_track.value
    if public is None or whole is None:
        return None
    shown, needed = public.totals, whole.totals
    below = [total for total in needed if total < shown[0]]
    above = [total for total in needed if total > shown[-1]]
    extensions = _stops(below, public, least=needed[0]), _stops(above, public, most=needed[-1])
    return OrderTrackView(
        track=public,
        stops=_stops(list(shown), public, least=shown[0], most=shown[-1]),
        extensions=tuple(filter(None, extensions)),
        chits=_chits(views, whole),
    )


def _stops(
    totals: list[int], track: OrderTrack, least: int | None = None, most: int | None = None
) -> tuple[TrackStop, ...]:
    in_order = sorted(totals, reverse=not track.low_first)
    return tuple(TrackStop(total=total, or_more=total == most, or_less=total == least) for total in in_order)


def _chits(views: FightViews, track: OrderTrack) -> tuple[Chit, ...]:
    counts: dict[KnownCreature, int] = {}
    round_ = views.fight.rules.round.value
    by_kind = round_.groups and bool(round_.reroll or round_.by_turns)  # attack rolls are never shared
    for view in (*views.party, *(_one_of_each_kind(views.npcs) if by_kind else views.npcs)):
        seen_as = view.guise if isinstance(view.guise, CreatureView) else view  # a false hero has that hero's chits
        rollers = [known(view)] if by_kind and not view.creature.pc else map(known, copies_of(view))
        counts |= dict.fromkeys(rollers, track.chit_counts[seen_as.creature])
    return tuple(
        Chit(who=who, roll=roll) for who in without_stand_alones(list(counts)) for roll in range(1, counts[who] + 1)
    )


def _one_of_each_kind(npcs: list[CreatureView]) -> list[CreatureView]:
    """Those who come later join the group of their name."""
    kinds: dict[tuple[str, bool], CreatureView] = {}
    for view in sorted(npcs, key=lambda view: view.creature.entrance):
        kinds.setdefault((view.shown, view.guise.ally), view)
    return list(kinds.values())

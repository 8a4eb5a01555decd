"""Works out a fight's order track: its range, its lanes, and how many chits each creature gets."""

from __future__ import annotations

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted
from printkit.formulas import Formula, Scope
from printkit.formulas.items import Items, fill, filled
from printkit.model.creature import Creature
from printkit.model.fight import BaseFight
from printkit.model.order_track import OrderTrack, OrderTrackRules, TrackSpot
from printkit.model.scopes import creature_scope
from printkit.resolve.narrowing import text_or_none


def order_track(rules: OrderTrackRules | None, fight: BaseFight) -> OrderTrack | None:
    if rules is None:
        return None
    scope = fight.scope
    return OrderTrack(
        title=text_or_none(fill(rules.title, scope)),
        text=text_or_none(fill(rules.text, scope)),
        ties=text_or_none(fill(rules.ties, scope)),
        low_first=rules.low_first,
        lanes=_spots(rules.lanes, scope) or (TrackSpot(name=None),),
        tray=_spots(rules.tray, scope),
        tray_title=text_or_none(fill(rules.tray_title, scope)),
        totals=_totals(rules, scope),
        chit_counts={creature: _chit_count(rules, creature, scope) for creature in fight.creatures},
    )


def _spots(items: Items, scope: Scope) -> tuple[TrackSpot, ...]:
    return tuple(
        TrackSpot(
            name=text_or_none(item["name"]), text=text_or_none(item.get("text")), icon=item["icon"], color=item["color"]
        )
        for item in filled(items, scope)
    )


def _totals(rules: OrderTrackRules, scope: Scope) -> range:
    """A range past the limit loses its high end, since the stop there also takes every total above it."""
    lowest = _whole_number("lowest", rules.lowest, scope, rules.where)
    highest = _whole_number("highest", rules.highest, scope, rules.where)
    if highest <= lowest:
        message = f"the order track's `highest` ({highest}) is not above its `lowest` ({lowest})"
        raise Fault(message, "to put the lowest total first, use `low_first: true`", rules.where)
    return range(lowest, highest + 1)[: limits.TRACK_STOPS]


def _chit_count(rules: OrderTrackRules, creature: Creature, fight: Scope) -> int:
    if rules.chits is None:
        return 1
    scope = {**creature_scope(fight, creature.by_key), "most_attacks": _most_attacks(creature)}
    return max(0, min(_whole_number("chits", rules.chits, scope, rules.where), limits.TRACK_CHITS))


def _most_attacks(creature: Creature) -> int:
    """The most attack rolls that one of its actions calls for. Darts that always hit call for none."""
    multiattacks = [sum(action.makes.values()) for action in creature.actions if action.makes]
    rays = [action.projectiles or 1 for action in creature.rolled_actions if action.to_hit is not None]
    return max([1, *multiattacks, *rays])


def _whole_number(key: str, formula: Formula, scope: Scope, where: Where | None) -> int:
    value = formula(scope)
    if isinstance(value, int | float) and value == int(value):
        return int(value)
    gives = "nothing" if value is None else quoted(value)
    raise Fault(f"the order track's `{key}` gives {gives}", "make it a whole number, like `first(n, 1)`", where)

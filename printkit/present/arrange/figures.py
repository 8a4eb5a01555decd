"""Turns the lists of a rule set's `display` into figures, stats, pools and tracks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from printkit import limits
from printkit.formulas import Scope, as_text
from printkit.formulas.items import Items, filled, scopes_for
from printkit.frozen import replace
from printkit.present.views.figures import Figure, Pool, Stat, Track
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

_MOST_NUMBERED_TICKS = 30
_STEPS = (2, 5, 10, 20, 25, 50, 100, 1_000, 10_000, 100_000)
_MOST_SINGLE_POINTS = 30
_MOST_BOXES = 20


@lru_cache(maxsize=4096)
def figure(key: str, label: str, value: str | None = None, note: str | None = None, corner: bool = False) -> Figure:
    """A labelled value. Equal ones are one object, which a large deck is the quicker for."""
    text = f"{label} {value}" if value else label
    return Figure(id=key, label=label, value=value, text=text, note=note or None, corner=corner)


def figures(items: Items, scope: Scope) -> tuple[Figure, ...]:
    """The tags or details that have a value. One whose value is just true is its label alone."""
    found = []
    for item in items:
        for own in scopes_for(item, scope) if item["for"] or item["when"] else (scope,):
            value = item["value"] and item["value"](own)
            if value or (value == 0 and value is not False):
                label, shown = as_text(item["label"](own)), None if value is True else as_text(value)
                found.append(figure(item["id"] or plain_key(label), label, shown, None, bool(item.get("corner"))))
    return tuple(found)


def stats(items: Items, scope: Scope) -> Iterator[Stat]:
    for item in filled(items, scope):
        label = as_text(item["label"])
        key = item["id"] or plain_key(label)
        yield Stat(
            id=key,
            label=label,
            value=item["value"],
            main=bool(item.get("main")),
            group=as_text(item.get("group")) or None,
            side=item.get("side", "both"),
            repeats_order=bool(item.get("is_order")),
        )


def pools(items: Items, scope: Scope, numbers: Sequence[int]) -> Iterator[Pool]:
    """The pools that have a value, for a creature whose copies have these numbers."""
    for item in filled(items, scope):
        if value := item["value"]:
            label = as_text(item["label"])
            key = item["id"] or plain_key(label)
            yield Pool(id=key, label=label, value=value, ticks=ticks(value, numbers), each_round=item["each_round"])


def track(items: Items, scope: Scope) -> Track | None:
    """The first track that applies."""
    for item in filled(items, scope):
        label, note, caption = (as_text(item[key]) for key in ("label", "note", "caption"))
        key = item["id"] or plain_key(label)
        return _with_boxes(
            Track(
                id=key,
                label=label,
                value=item["value"],
                mark=item["mark"],
                note=note or None,
                caption=caption or None,
                left=_left(item, scope),
                heals=bool(item["heals"]),
            )
        )
    return None


def _left(track: Record, scope: Scope) -> int | None:
    left = scope.get("current_hp") if track["left"] is None and track["value"] == scope.get("hp") else track["left"]
    return left if isinstance(left, int) and left != track["value"] else None


def _with_boxes(track: Track) -> Track:
    """A box for each point, counting down. With many points, each box stands for several."""
    total, mark = track.value if track.left is None else track.left, track.mark
    if not isinstance(total, int) or total < 1:
        return track
    steps = (step for step in _STEPS if math.ceil(total / step) <= _MOST_BOXES)
    step = 1 if total <= _MOST_SINGLE_POINTS else next(steps, total)
    stops = (total, *range((total - 1) // step * step, 0, -step))
    # The marked box is the one whose crossing leaves `mark` points.
    marked = sum(stop > mark for stop in stops) if isinstance(mark, int) else None
    return replace(track, stops=stops, step=step, marked=marked)


def main_with_points_left(main: Sequence[Stat], track: Track | None) -> tuple[Stat, ...]:
    """`31/59` for the points of a creature that starts hurt, on a piece that has no track."""
    if track is None or track.left is None:
        return tuple(main)
    hurt = "/".join(as_text(each) for each in (track.left, track.value) if each is not None)
    return tuple(replace(stat, value=hurt) if stat.id == track.id else stat for stat in main)


def ticks(uses: object, numbers: Sequence[int]) -> tuple[str, ...]:
    """Labels for boxes to tick: one set for each numbered copy, while that stays a handful."""
    each = min(uses, limits.USES) if isinstance(uses, int) else 0
    if 0 < each * len(numbers) <= _MOST_NUMBERED_TICKS:
        return tuple(str(number) for number in numbers for _ in range(each))
    return ("",) * each

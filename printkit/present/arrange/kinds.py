"""Entries that differ only in their count or their arrival, merged for the DM's pages."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from printkit import limits
from printkit.model.creature import Creature
from printkit.model.words import KindWords
from printkit.present.views.creatures import CreatureView, Kind, Wave

# What tells one entry from another without making it another kind.
_OF_THE_ENTRY = frozenset(
    (
        *("id", "count", "labels", "numbers", "numbers_shown", "arrives", "hidden", "leads"),
        *("ticks", "from", "dropped", "mark", "prefix"),
    )
)
_MOST_NUMBERED_BOXES = 120


def alike_entries(views: Sequence[CreatureView]) -> list[list[CreatureView]]:
    """The entries in groups, in the order in which each kind first appears. Every PC is a kind of its own."""
    by_name: dict[int | str, list[list[CreatureView]]] = {}
    groups: list[list[CreatureView]] = []
    for place, view in enumerate(views):
        namesakes = by_name.setdefault(place if view.creature.pc else view.creature.name, [])
        # They are compared as templates read them, since a user's own stats and keys may set them apart.
        if twins := next((group for group in namesakes if _alike(group[0].by_key, view.by_key)), None):
            twins.append(view)
        else:
            namesakes.append([view])
            groups.append(namesakes[-1])
    return [sorted(group, key=lambda view: view.creature.numbers[:1]) for group in groups]


def kind_of(entries: Sequence[CreatureView]) -> Kind:
    """One view for entries that are alike."""
    creatures = [view.creature for view in entries]
    return Kind(
        entry=entries[0],
        count=sum(view.count for view in entries),
        labels=tuple(label for each in creatures for label in each.labels),
        numbers=tuple(number for each in creatures for number in each.numbers),
        waves=tuple(
            Wave(round=view.creature.arrives or 1, count=view.count) for view in entries if view.creature.is_late
        ),
        hiding=tuple(label for each in creatures if each.hidden for label in each.numbers or each.labels),
    )


def kinds_of(views: Sequence[CreatureView]) -> list[Kind]:
    return [kind_of(entries) for entries in alike_entries(views)]


def secrets_of(kind: Kind, words: KindWords) -> list[str]:
    """What the DM's pages say of a kind's disguise, hiding and arrival."""
    notes = [words.seen_as.format(alias=alias_of(kind))] if kind.entry.creature.alias else []
    if len(kind.hiding) == kind.count:
        notes.append(words.hidden)
    elif kind.hiding:
        notes.append(words.some_hidden.format(numbers=spans([each for each in kind.hiding if isinstance(each, int)])))
    for wave in kind.waves:
        if wave.count == kind.count:
            phrase = words.one_arrives if wave.count == 1 else words.all_arrive
        else:
            phrase = words.one_more_arrives if wave.count == 1 else words.more_arrive
        notes.append(phrase.format(count=wave.count, round=wave.round))
    return notes


def side_of(creature: Creature, words: KindWords) -> str | None:
    """What the DM's pages call an NPC that is no foe."""
    if creature.companion_of:
        return words.companion.format(owner=creature.companion_of)
    return words.ally if creature.ally else None


def alias_of(kind: Kind) -> str:
    """An impostor's alias, with the numbers on its tokens."""
    return f"{kind.entry.creature.alias} {spans(kind.numbers)}".strip()


def heading_of(kind: Kind) -> str:
    """A kind's name and head count; or its copies' numbers, where another kind has the same name."""
    if kind.count == 1:
        return kind.labels[0]
    name, first, last = kind.entry.creature.name, kind.numbers[0], kind.numbers[-1]
    is_a_run = first > 1 and last - first == len(kind.numbers) - 1
    return f"{name} {first}–{last}" if is_a_run else f"{name} ×{kind.count}"


def boxes_of(kind: Kind, uses: object) -> tuple[str, ...]:
    """A box for each use of each copy, with the copy's number in it. A horde gets one box a copy, to tally in."""
    each = min(uses, limits.USES) if isinstance(uses, int) else 0
    if kind.count == 1 or each < 1:
        return ("",) * each
    each = each if each * kind.count <= _MOST_NUMBERED_BOXES else 1
    return tuple(str(number) for number in kind.numbers[: limits.COUNT] for _ in range(each))


def _alike(one: object, other: object) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return all(key in _OF_THE_ENTRY or _alike(one.get(key), other.get(key)) for key in one.keys() | other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_alike, one, other))
    return one == other


def spans(numbers: Sequence[int]) -> str:
    """Numbers with their runs joined, like `1, 3–5`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)

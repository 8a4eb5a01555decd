"""Which entry of a changed list is which of the list before. A file gives its entries no ids, so they are recognised.

When in doubt, two entries are not the same: an edit is then refused or asked about, and never lands on a stranger.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printkit.read.yaml.splice.marks import Steps

_NAMING_KEYS = ("$file", "name", "title")
_SAYS_LITTLE = (*_NAMING_KEYS, "count")
_LEAST_LIKENESS = 0.5
_MOST_PAIRS = 250_000


class _Traits(NamedTuple):
    at: int
    name: str
    origin: str  # the monster that it starts from
    facts: frozenset[tuple[str, str]]


def matches(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For the index of each new entry that was there before, its old index. Short forms must be spelt out."""
    before, after = ([_traits(at, entry) for at, entry in enumerate(entries)] for entries in (old, new))
    namesakes: dict[str, tuple[list[_Traits], list[_Traits]]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((before, after)):
        for each in entries:
            namesakes[each.name or each.origin][side].append(each)
    found: dict[int, int] = {}
    for label, (was, now) in namesakes.items():
        if label:
            found |= _paired(was, now, least=0)
    taken = set(found.values())
    was, now = [each for each in before if each.at not in taken], [each for each in after if each.at not in found]
    return found | _paired(was, now, _LEAST_LIKENESS)


def _paired(old: list[_Traits], new: list[_Traits], least: float) -> dict[int, int]:
    """The most alike are paired first, and equals in their order."""
    if len(old) * len(new) > _MOST_PAIRS:
        return {now.at: was.at for was, now in zip(old, new, strict=False) if _likeness(was, now) >= least}
    pairs = [
        (-likeness, abs(old_rank - new_rank), now.at, was.at)
        for old_rank, was in enumerate(old)
        for new_rank, now in enumerate(new)
        if (likeness := _likeness(was, now)) >= least
    ]
    found: dict[int, int] = {}
    taken = set()
    for _, _, now_at, was_at in sorted(pairs):
        if now_at not in found and was_at not in taken:
            found[now_at] = was_at
            taken.add(was_at)
    return found


def _likeness(old: _Traits, new: _Traits) -> float:
    """1 for equal entries. A new name is taken for a renaming only if what else the two say is much the same."""
    if old.origin and new.origin and old.origin != new.origin:
        return -1
    if old.name != new.name:
        was, now = ({fact for fact in each.facts if fact[0] not in _SAYS_LITTLE} for each in (old, new))
        return 0.9 * len(was & now) / max(min(len(was), len(now)), 1)
    return len(old.facts & new.facts) / max(len(old.facts), len(new.facts)) if old.facts != new.facts else 1


def _traits(at: int, entry: Any) -> _Traits:
    if isinstance(entry, list):
        counts = Counter(map(json.dumps, entry))
        return _Traits(at, "", "", frozenset((value, str(times)) for value, times in counts.items()))
    if not isinstance(entry, dict):
        return _Traits(at, json.dumps(entry), "", frozenset())
    facts = frozenset((key, json.dumps(value, sort_keys=True)) for key, value in entry.items())
    return _Traits(at, _own_name(entry).casefold(), str(entry.get("from") or "").casefold(), facts)


def _own_name(entry: dict[str, Any]) -> str:
    return next((str(entry[key]) for key in _NAMING_KEYS if entry.get(key)), "")


def name_of(entry: Any) -> str:
    """What a person would call an entry, if anything."""
    if isinstance(entry, dict):
        return _own_name(entry) or str(entry.get("from") or "")
    return name_of(entry[0]) if isinstance(entry, list) and entry else str(entry or "")


def kept_entries(old: Any, new: Any, in_place: bool, was: Steps = (), now: Steps = ()) -> Iterator[tuple[Steps, Steps]]:
    """The new and the old path of each entry that two forms share.

    With `in_place`, `old` is what the page expected of its own edits, so lists of equal length are the same lists.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() & new.keys():
            yield from kept_entries(old[key], new[key], in_place, (*was, key), (*now, key))
    elif isinstance(old, list) and isinstance(new, list):
        is_same = old == new or (in_place and len(old) == len(new))
        for new_at, old_at in ({at: at for at in range(len(new))} if is_same else matches(old, new)).items():
            yield (*now, new_at), (*was, old_at)
            yield from kept_entries(old[old_at], new[new_at], in_place, (*was, old_at), (*now, new_at))

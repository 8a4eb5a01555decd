"""Where damage is marked: a band for each kind of creature, with a track for each copy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit import limits
from printkit.formulas import Scope, as_text
from printkit.formulas.items import filled
from printkit.formulas.mechanics.functions import chunks
from printkit.present import kinds
from printkit.read.rules.ruleset import RuleSet
from printkit.resolve.figures import creature_scope
from printkit.schema.record import Record, record

_COPIES_TO_A_BAND = 12  # a band stays on one page
_BOXES_IN_HALF_A_LINE, _BOXES_IN_A_LINE = 5, 12
_CELLS_IN_HALF_A_LINE, _CELLS_IN_A_LINE, _CELLS_BESIDE_TALLIES = 5, 12, 7
_POINTS_IN_HALF_A_LINE, _POINTS_IN_A_LINE = 45, 100
_MOST_LINES = 4
_BLANK_ROWS = 8


def ledgers(rules: RuleSet, fight: Scope, views: Sequence[Record], records: Sequence[Record]) -> list[Record]:
    """`records` are the same creatures as formulas know them. Enemies come first, and each wave has its own band."""
    tallies = {view["id"]: list(_tallies(rules, fight, own)) for view, own in zip(views, records, strict=True)}
    bands: list[Record] = []
    for kind in kinds.same_kinds([view for view in views if view["track"]]):
        waves: dict[object, list[Record]] = {}
        for view in kind:
            waves.setdefault((kinds.is_late(view) and view["arrives"], kinds.is_hidden(view)), []).append(view)
        for who in map(kinds.merged, waves.values()):
            bands += _bands(who, tallies[who["id"]])
    return sorted(bands, key=lambda band: (band["pc"], band["ally"]))


def blank_ledgers(blank: Record, views: Sequence[Record]) -> list[Record]:
    """Rows to write foes in, for a kit that has none."""
    if not blank["track"] or not all(view["pc"] for view in views):
        return []
    track = record(boxes=[], marked=None, lines=1, cells=_CELLS_IN_A_LINE, across=1)
    return [blank.changed(**track, heading=None, caption=None, copies=[None], tallies=[])] * _BLANK_ROWS


def _tallies(rules: RuleSet, fight: Scope, creature: Record) -> Iterator[Record]:
    for tally in filled(rules.display.tallies, creature_scope(fight, creature)):
        count = tally["value"]
        yield tally.changed(value=count if isinstance(count, int) and count <= limits.USES else None)


def _bands(who: Record, tallies: list[Record]) -> Iterator[Record]:
    track = _track(who, has_tallies=bool(tallies))
    arrival = [f"arrives in round {who['arrives']}"] if who["waves"] else []
    notes = [
        *(["ally"] if who["ally"] else []),
        who["alias"],
        "hidden" if who["hiding"] else None,
        *arrival,
        who["track"]["caption"],
    ]
    caption = " · ".join(as_text(note) for note in notes if note)
    name = who["labels"][0] if who["count"] == 1 else who["name"]
    for labels in chunks(who["labels"], _COPIES_TO_A_BAND):
        copies = labels if who["count"] > 1 else [None]
        yield who.changed(**track, heading=name, caption=caption, copies=copies, tallies=tallies)


def _track(who: Record, has_tallies: bool) -> Record:
    """Few points are boxes to cross off. More are `lines` of `cells`, in which to write what is left after each hit."""
    track, is_crowd = who["track"], who["count"] > 1 and not has_tallies
    total = len(track["stops"]) and track["stops"][0]
    wants_boxes = bool(track["note"]) or track["marked"] is not None
    most_boxes = _BOXES_IN_HALF_A_LINE if who["count"] > 3 or has_tallies else _BOXES_IN_A_LINE
    if total and track["step"] == 1 and (wants_boxes or (total <= most_boxes and not who["pc"])):
        across = 3 if total <= 2 else 2 if total <= _BOXES_IN_HALF_A_LINE else 1
        return record(boxes=track["stops"], marked=track["marked"], lines=0, cells=0, across=across if is_crowd else 1)
    if is_crowd and total <= _POINTS_IN_HALF_A_LINE:
        return record(boxes=[], marked=None, lines=1, cells=_CELLS_IN_HALF_A_LINE, across=2)
    cells = _CELLS_BESIDE_TALLIES if has_tallies else _CELLS_IN_A_LINE
    lines = min(_MOST_LINES, 1 + total // _POINTS_IN_A_LINE)
    # A threshold on a long track still gets its box, though each box then stands for several points.
    boxes = track["stops"] if track["marked"] is not None else []
    return record(boxes=boxes, marked=track["marked"], lines=lines, cells=cells, across=1)

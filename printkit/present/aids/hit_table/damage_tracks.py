"""Where damage is marked: a band for each kind of creature, with a track for each copy."""

from __future__ import annotations

from collections.abc import Iterator

from printkit import limits
from printkit.formulas import as_text
from printkit.formulas.items import filled
from printkit.frozen import frozen, frozen_value, replace
from printkit.model.creature import Creature
from printkit.model.scopes import creature_scope
from printkit.model.words import KindWords
from printkit.present.arrange.context import Context
from printkit.present.arrange.kinds import alike_entries, kind_of
from printkit.present.fight_views import TrueViews
from printkit.present.views.creatures import BlankView, CreatureView, Kind
from printkit.present.views.figures import Track
from printkit.schema.keyed import Keyed

_COPIES_TO_A_BAND = 12  # a band stays on one page
_FEW_COPIES = 3
_BOXES_IN_A_THIRD_OF_A_LINE, _BOXES_IN_HALF_A_LINE, _BOXES_IN_A_LINE = 2, 5, 12
_CELLS_IN_HALF_A_LINE, _CELLS_IN_A_LINE, _CELLS_BESIDE_TALLIES = 5, 12, 7
_POINTS_IN_HALF_A_LINE, _POINTS_IN_A_LINE = 45, 100
_MOST_LINES = 4
_BLANK_BANDS = 8


@frozen_value
class Tally(Keyed):
    """Something else that the rule set counts beside a creature's damage."""

    id: str | None
    label: str
    value: int | None  # how many boxes, or none for a blank to write in


@frozen
class DamageBand(Keyed, extends="who"):
    """The damage tracks of one kind's copies. By default it is one nameless line to write in."""

    who: Kind | BlankView
    heading: str | None = None
    caption: str | None = None  # its side and its secrets, and what the rule set says of its track
    copies: tuple[str | None, ...] = (None,)  # the label of each track; an only copy needs none
    tallies: tuple[Tally, ...] = ()  # what else is counted beside the damage
    boxes: tuple[int, ...] = ()  # the points left at each box to cross off
    left: int | None = None  # what the first cell holds, for a creature that starts hurt
    marked: int | None = None  # the place of the heavy box, from 1
    lines: int = 1  # lines of cells, in which to write what is left after each hit
    cells: int = _CELLS_IN_A_LINE  # how many cells each of those lines has
    across: int = 1  # how many copies' tracks stand side by side


def damage_bands(views: TrueViews) -> tuple[DamageBand, ...]:
    """Enemies come first, then allies, then the party, unless a party sheet has its damage for the evening."""
    kinds = sorted(_kinds_by_entrance(views), key=lambda kind: (kind.entry.creature.pc, kind.entry.ally))
    if views.evening.has_in_kit("party-sheet"):
        kinds = [kind for kind in kinds if not kind.entry.creature.pc]
    return tuple(band for kind in kinds for band in _bands(views, kind))


def blank_bands(views: TrueViews) -> tuple[DamageBand, ...]:
    """Lines to write foes in, for a kit that has none."""
    if views.fight.npcs or not views.blank_npc.entry.track:
        return ()
    return (DamageBand(who=views.blank_npc),) * _BLANK_BANDS


def _kinds_by_entrance(views: TrueViews) -> Iterator[Kind]:
    """Copies that come late or lie hidden have a band of their own."""
    for entries in alike_entries(views.creatures):
        waves: dict[float, list[CreatureView]] = {}
        for view in entries:
            waves.setdefault(view.creature.entrance, []).append(view)
        yield from map(kind_of, waves.values())


def _bands(views: TrueViews, kind: Kind) -> Iterator[DamageBand]:
    if not (track := kind.entry.track):
        return
    creature = kind.entry.creature
    band = DamageBand(
        who=kind,
        heading=kind.labels[0] if kind.count == 1 else creature.name,
        caption=_caption(kind, track, views.words.kinds),
        left=track.left,
        tallies=tuple(tallies_of(views.context, creature)),
    )
    band = _with_track(band, kind, track)
    for start in range(0, kind.count, _COPIES_TO_A_BAND):
        yield replace(band, copies=kind.labels[start : start + _COPIES_TO_A_BAND]) if kind.count > 1 else band


def _caption(kind: Kind, track: Track, words: KindWords) -> str:
    creature = kind.entry.creature
    notes = (
        words.ally if kind.entry.ally else None,
        creature.alias,
        words.hidden if kind.hiding else None,
        words.one_arrives.format(round=creature.arrives, count=1) if kind.waves else None,
        track.caption,
    )
    return " · ".join(filter(None, notes))


def tallies_of(context: Context, creature: Creature) -> Iterator[Tally]:
    for item in filled(context.rules.display.tallies, creature_scope(context.scope, creature.by_key)):
        count = item["value"]
        boxes = count if isinstance(count, int) and count <= limits.USES else None
        yield Tally(id=item["id"], label=as_text(item["label"]), value=boxes)


def _with_track(band: DamageBand, kind: Kind, track: Track) -> DamageBand:
    """Few points are boxes to cross off. More, or any that may be healed, are lines of cells to write in."""
    points = track.stops[0] if track.stops else 0
    may_share_a_line = kind.count > 1 and not band.tallies
    most_boxes = _BOXES_IN_HALF_A_LINE if kind.count > _FEW_COPIES or band.tallies else _BOXES_IN_A_LINE
    wants_boxes = bool(track.note) or track.marked is not None or (points <= most_boxes and not kind.entry.creature.pc)
    if points and track.step == 1 and wants_boxes and not track.heals:
        across = _tracks_to_a_line(points) if may_share_a_line else 1
        return replace(band, boxes=track.stops, marked=track.marked, lines=0, cells=0, across=across)
    if may_share_a_line and points <= _POINTS_IN_HALF_A_LINE:
        return replace(band, cells=_CELLS_IN_HALF_A_LINE, across=2)
    return replace(
        band,
        # A threshold on a long track still gets its box, though each box then stands for several points.
        boxes=() if track.marked is None or track.heals else track.stops,
        marked=track.marked,
        lines=min(_MOST_LINES, 1 + points // _POINTS_IN_A_LINE),
        cells=_CELLS_BESIDE_TALLIES if band.tallies else _CELLS_IN_A_LINE,
    )


def _tracks_to_a_line(boxes: int) -> int:
    if boxes <= _BOXES_IN_A_THIRD_OF_A_LINE:
        return 3
    return 2 if boxes <= _BOXES_IN_HALF_A_LINE else 1

"""One kind of creature with all that it can do and spend, as the cheat sheet and the stat cards print it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from printkit.frozen import frozen, replace
from printkit.model.words import Words
from printkit.present.aids.deed_lines import DeedLine, deed_line, with_figures_of_spells
from printkit.present.aids.deed_tables import DeedGroup, DeedRow, deed_groups
from printkit.present.aids.hit_points import HitPoints, hit_points
from printkit.present.arrange.context import Context
from printkit.present.arrange.kinds import boxes_of, heading_of, secrets_of, side_of
from printkit.present.arrange.left_out import stated_nature
from printkit.present.arrange.spells import labelled
from printkit.present.measuring import ems
from printkit.present.views.actions import TraitView
from printkit.present.views.creatures import Kind
from printkit.present.views.figures import Pool
from printkit.schema.keyed import Keyed

_BOXES_TO_A_LINE, _BOXES_TO_A_SHORT_LINE = 27, 12
_BOX_EMS = 1.9  # the width of a box, against the type of a pool's label
_MOST_PIPS = 5
_EMS_UNDER_A_NAME = 13


@frozen
class Refill(Keyed, extends="pool"):
    """One copy's pool that comes back every round."""

    pool: Pool
    owner: str | None  # the copy's label, where there are several
    pips: int  # how many uses to draw, or 0 where they are too many


@frozen
class StatBlock(Keyed, extends="kind"):
    """One kind of creature, whole."""

    kind: Kind
    heading: str  # its name and head count
    caption: str  # its player, its side and its secrets
    passives: tuple[TraitView, ...]  # the traits that cost nothing
    feature_names: str  # the traits that only its hero card tells in full
    spell_names: str  # the names of a PC's spells
    spent: tuple[Pool, ...]  # its pools and spell slots, with boxes for every copy
    pool_lines: tuple[tuple[Pool, ...], ...]  # its `spent`, in lines of their own
    pools_beside: tuple[Pool, ...]  # its `spent`, if they fit in the half line before its first deed
    refills: tuple[Refill, ...]  # its pools that come back every round
    deeds: tuple[DeedLine, ...]  # all that it can do, in the order in which a turn spends them
    lines: tuple[DeedLine, ...]  # the deeds under its name; in a game of phases, they stand in their phases instead
    has_particulars: bool  # there is more to print than its name and stats
    has_facts: bool  # it has notes, traits, spells to name or more details than fit under its name
    short_pool_lines: tuple[tuple[Pool, ...], ...]  # its `spent`, for a narrow column
    hit_points: HitPoints | None  # its damage tracks
    deed_groups: tuple[DeedGroup, ...]  # its `lines`, by what they cost
    other_refills: tuple[Refill, ...]  # its `refills` that none of those groups spends
    rows: tuple[DeedRow, ...] = ()  # its `lines`, in one table with those of others


def stat_block(context: Context, kind: Kind, by_turns: bool) -> StatBlock:
    view, creature, words = kind.entry, kind.entry.creature, context.words
    features = [trait for trait in view.traits if trait.action.for_player and creature.pc]
    only_named = {trait.action for trait in features}
    in_full = (deed for deed in view.deeds if deed.action not in only_named)
    in_order = sorted(in_full, key=lambda deed: context.rules.costs.place_in_turn(deed.action.cost))
    own = [deed_line(deed, _boxes(kind, deed.boxes) if deed.ticks else (), words) for deed in in_order]
    deeds = tuple(with_figures_of_spells(own))
    lines = deeds if by_turns else ()
    spent = _spent(kind, words)
    fit_beside = bool(lines) and sum(map(_width_in_boxes, spent)) <= _BOXES_TO_A_LINE // 2
    pool_lines = () if fit_beside else pools_in_lines(spent, _BOXES_TO_A_LINE)
    passives = tuple(trait for trait in view.traits if not trait.action.cost and trait not in features)
    feature_names = ", ".join(map(_named_with_figures, features))
    spell_names = ", ".join(spell.name for spell in creature.spells) if creature.pc else ""
    refills = tuple(_refills(kind))
    groups = tuple(deed_groups(context, lines, [pool for pool in view.pools if pool.each_round]))
    in_groups = [pool for group in groups for pool in group.pools]
    captions = (
        creature.player,
        stated_nature(creature),
        side_of(creature, words.kinds),
        *secrets_of(kind, words.kinds),
    )
    return StatBlock(
        kind=kind,
        heading=heading_of(kind),
        caption=" · ".join(filter(None, captions)),
        passives=passives,
        feature_names=feature_names,
        spell_names=spell_names,
        spent=spent,
        pool_lines=pool_lines,
        pools_beside=spent if fit_beside else (),
        refills=refills,
        deeds=deeds,
        lines=lines,
        has_particulars=any(
            (view.details, features, spell_names, passives, creature.notes, pool_lines, refills, lines)
        ),
        has_facts=any((features, spell_names, passives, creature.notes))
        or ems("  ".join(detail.text for detail in view.details)) > _EMS_UNDER_A_NAME,
        short_pool_lines=pools_in_lines(spent, _BOXES_TO_A_SHORT_LINE),
        hit_points=hit_points(context, kind),
        deed_groups=groups,
        other_refills=tuple(refill for refill in refills if refill.pool not in in_groups),
    )


def _named_with_figures(feature: TraitView) -> str:
    """The DM rolls the save against it, so needs its DC."""
    saves = [tag.text for tag in feature.tags if tag.id in ("dc", "save")]
    return f"{feature.action.name} ({saves[0]})" if saves else feature.action.name


def _boxes(kind: Kind, uses: object) -> tuple[str, ...]:
    """A copy's boxes are marked like its place for damage, so that its number is not read as a count."""
    return tuple(number and f"#{number}" for number in boxes_of(kind, uses))


def _spent(kind: Kind, words: Words) -> tuple[Pool, ...]:
    pools, slots = [pool for pool in kind.entry.pools if not pool.each_round], labelled(kind.entry.slots, words)
    return tuple(replace(pool, ticks=_boxes(kind, pool.value)) for pool in (*pools, *slots))


def pools_in_lines(pools: Sequence[Pool], boxes_to_a_line: int) -> tuple[tuple[Pool, ...], ...]:
    lines: list[list[Pool]] = []
    room = 0
    for pool in pools:
        if (width := _width_in_boxes(pool)) > room:
            lines.append([])
            room = boxes_to_a_line
        lines[-1].append(pool)
        room -= width
    return tuple(map(tuple, lines))


def _width_in_boxes(pool: Pool) -> int:
    """Its label, its boxes, and a gap of one box."""
    label = int(ems(pool.label) / _BOX_EMS)
    if not pool.ticks:  # one box to write in, under its label
        return max(label + 1, 2 if pool.level else 3)
    return label + len(pool.ticks) + 1


def _refills(kind: Kind) -> Iterator[Refill]:
    for pool in kind.entry.pools:
        if pool.each_round and isinstance(uses := pool.value, int):
            for label in kind.labels:
                yield Refill(pool=pool, owner=label if kind.count > 1 else None, pips=uses if uses <= _MOST_PIPS else 0)

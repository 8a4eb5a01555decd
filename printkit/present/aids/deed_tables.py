"""Deeds in tables with headed columns: a creature's by what they cost, or a phase's by who does them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from printkit.formulas import as_text
from printkit.frozen import frozen, frozen_value, replace
from printkit.model.costs import Cost
from printkit.present.aids.deed_lines import DeedLine, ems_of_words, with_spells_joined
from printkit.present.arrange.context import Context
from printkit.present.measuring import ems
from printkit.present.views.actions import SpellView
from printkit.present.views.figures import Pool
from printkit.schema.keyed import Keyed

# Points to an em in each column, in the widest built-in face, and the least that its head needs.
_SIZES = ((10.8, 27), (10.2, 27), (12.4, 14), (8.6, 1))
_EMS_IN_A_LINE, _EMS_IN_A_CELL = 20, 57  # of the last column
_WIDEST_COLUMN = 82  # a longer figure wraps


@frozen
class DeedRow(Keyed, extends="line"):
    """A deed in a table."""

    line: DeedLine
    is_spell: bool  # it is one of the creature's spells
    has_figures: bool  # it has a figure; if not, its words may take the room of their columns
    is_brief: bool  # its words take one line of the last column
    is_wordy: bool  # its words go under it, across the table


@frozen_value
class Columns(Keyed):
    """The width of each column of figures in points, or 0 where no deed has such a figure."""

    roll: float  # for attack bonuses
    save: float  # for saves
    harm: float  # for the damage that prints large
    dice: float  # for the small print beside the damage


@frozen
class DeedGroup(Keyed):
    """A creature's deeds of one cost."""

    heading: str
    rows: tuple[DeedRow, ...]  # the deeds
    columns: Columns  # the columns that these rows fill
    pools: tuple[Pool, ...] = ()  # the uses in each round that they spend


def deed_rows(lines: Sequence[DeedLine]) -> tuple[DeedRow, ...]:
    joined = with_spells_joined(lines)
    return tuple(
        DeedRow(
            line=line,
            is_spell=isinstance(line.deed, SpellView),
            has_figures=line.has_figures,
            is_brief=ems_of_words(line) <= _EMS_IN_A_LINE,
            is_wordy=ems_of_words(line) > _EMS_IN_A_CELL,
        )
        for line in joined
    )


def deed_groups(context: Context, lines: Sequence[DeedLine], pools: Sequence[Pool]) -> Iterator[DeedGroup]:
    """A pool that refills every round goes with the cost whose name or alias starts its id."""
    costs = context.rules.costs
    usual = costs.find(costs.default)
    by_cost: dict[Cost | None, list[DeedLine]] = {}
    for line in lines:
        by_cost.setdefault(costs.find(line.deed.action.cost) or usual, []).append(line)
    for cost, own in by_cost.items():
        rows = deed_rows([_without_its_cost(context, line, cost) for line in sorted(own, key=_rank)])
        yield DeedGroup(
            heading=(cost.heading if cost else None) or context.words.actions.no_phase,
            rows=rows,
            columns=columns_for(row.line for row in rows),
            pools=tuple(pool for pool in pools if cost and costs.find(pool.id.partition("_")[0]) is cost),
        )


def _rank(line: DeedLine) -> int:
    """The routine leads, and then the attacks that are not spells."""
    return 0 if line.deed.routine else 1 if line.deed.harm is not None and not line.deed.action.spell else 2


def _without_its_cost(context: Context, line: DeedLine, cost: Cost | None) -> DeedLine:
    """The heading names the cost. A tag that says more, such as how many uses it takes, joins the limits."""
    if cost is None or line.deed.action.cost != cost.name:
        return line
    tags = {tag.id: tag for tag in line.deed.tags if tag.id == "cost" or context.rules.costs.find(tag.id) is cost}
    return replace(
        line,
        limits=(*(tag.text for tag in tags.values() if tag.value), *line.limits),
        remarks=tuple(note for note in line.remarks if note.id not in tags),
    )


def columns_for(lines: Iterable[DeedLine]) -> Columns:
    cells = [(line.deed.roll, line.save_to_make, line.deed.harm, line.deed.dice) for line in lines]
    widths = []
    for column, (size, least) in enumerate(_SIZES):
        widest = size * max((ems(as_text(row[column])) for row in cells), default=0)
        widths.append(widest and min(_WIDEST_COLUMN, max(least, ceil(widest) + 1)))
    return Columns(*widths)

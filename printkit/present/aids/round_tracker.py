"""The round tracker's grid, for games that roll or declare anew each round. It faces the players."""

from __future__ import annotations

from printkit.frozen import frozen, frozen_value
from printkit.present.arrange.creatures import copies_of
from printkit.present.arrange.known import known
from printkit.present.fight_views import PublicViews
from printkit.present.views.creatures import KnownCreature
from printkit.schema.keyed import Keyed

_SPARE_ROWS, _ROWS_OF_A_BLANK_KIT = 2, 8


@frozen_value
class RoundColumn(Keyed):
    """One round of the grid."""

    number: int  # the round's number
    stretch: str | None  # the name of the run of rounds that it is in


@frozen
class RoundSheet(Keyed):
    """A row for each creature in sight, and a column for each round."""

    rows: tuple[KnownCreature, ...]  # the creatures in sight at the start
    spare: int  # how many empty rows follow, for whoever turns up later
    rounds: tuple[RoundColumn, ...]  # the columns


def round_sheet(public: PublicViews) -> RoundSheet:
    """A kind has one row, unless each of its copies rolls or declares for itself."""
    in_sight, rules = public.creatures, public.fight.rules
    round_ = rules.round.value
    if not round_.declare and (round_.groups or not round_.reroll):
        kinds = {view.creature.id if view.creature.pc else (view.shown, view.ally): view for view in in_sight}
        rows = tuple(map(known, kinds.values()))
    else:
        rows = tuple(known(copy) for view in in_sight for copy in copies_of(view))
    has_npcs = not all(view.creature.pc for view in in_sight)
    return RoundSheet(
        rows=rows,
        spare=max(_SPARE_ROWS, 0 if has_npcs else _ROWS_OF_A_BLANK_KIT - len(rows)),
        rounds=tuple(
            RoundColumn(number=number, stretch=run.name) for run in rules.stretches.value for number in run.numbers
        ),
    )

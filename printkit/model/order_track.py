"""The track for an order of play that is rolled anew each round: as a rule set writes it, and as one fight has it."""

from __future__ import annotations

from collections.abc import Mapping

from printkit.diagnostics import Where
from printkit.formulas import Formula
from printkit.formulas.items import Items
from printkit.frozen import frozen, frozen_value
from printkit.model.creature import Creature
from printkit.schema.keyed import Keyed


@frozen_value
class OrderTrackRules:
    """The fields are the keys of a rule set's `order_track:`."""

    title: Formula | None
    text: Formula | None
    ties: Formula | None
    lowest: Formula
    highest: Formula
    low_first: bool
    lanes: Items
    chits: Formula | None
    tray: Items
    tray_title: Formula | None
    where: Where | None


@frozen_value
class TrackSpot(Keyed):
    """A lane of the track, or a part of the tray at its end."""

    name: str | None
    text: str | None = None
    icon: str | None = None
    color: str | None = None


@frozen
class OrderTrack(Keyed, private=("totals", "chit_counts")):
    """The track with its formulas filled in."""

    title: str | None
    text: str | None
    ties: str | None
    low_first: bool
    lanes: tuple[TrackSpot, ...]
    tray: tuple[TrackSpot, ...]
    tray_title: str | None
    totals: range  # from the lowest to the highest
    chit_counts: Mapping[Creature, int]  # for each copy of that entry

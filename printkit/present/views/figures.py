"""Labelled figures, ready to print: a creature's stats and boxes, and an action's tags."""

from __future__ import annotations

from typing import TypeAlias

from printkit.frozen import frozen_value
from printkit.schema.keyed import Keyed

# What one of a rule set's `display` formulas gave: most often a number or a text, and None for a blank.
# Templates may reckon with it, so it passes through as it is.
Displayed: TypeAlias = object


@frozen_value
class Figure(Keyed):
    """A tag of an action, a detail of a creature, or a figure or a fact on a card."""

    id: str  # what templates and views know it by
    label: str
    value: str | None  # its value; none where the label says it all, or where it is to be written in
    text: str  # the label and the value together
    note: str | None = None  # small print under the value
    corner: bool = False  # it is a cost, for a card's corner
    is_blank: bool = False  # a card leaves room to write it in


@frozen_value
class Stat(Keyed, private=("repeats_order",)):
    """One of a creature's `stats` or `scores`."""

    id: str
    label: str
    value: Displayed  # the figure; none if it is to be written in
    main: bool = False  # it is one of the two or three that fit on a tent
    group: str | None = None  # a heading over several, like `Saves`
    side: str = "both"  # whom it is for: `party`, `npcs` or `both`
    repeats_order: bool = False  # it says the same as the creature's `order`


@frozen_value
class Pool(Keyed):
    """Uses that a creature spends, with boxes to tick."""

    id: str
    label: str
    value: Displayed  # how many uses one copy has
    ticks: tuple[str, ...]  # a label for each box: the number of its copy, or nothing
    each_round: bool = False  # it refills every round
    level: int | None = None  # the level of spell slots


@frozen_value
class Track(Keyed):
    """What damage crosses off."""

    id: str
    label: str
    value: Displayed  # the points that one copy has
    mark: Displayed  # the points left at which a box is drawn heavy
    note: str | None  # how to read the boxes
    caption: str | None  # small print under the creature's name
    left: int | None = None  # the points that it starts with, if it is hurt
    heals: bool = False  # lost points may come back, so none is crossed off
    stops: tuple[int, ...] = ()  # the points left at each box, counting down
    step: int = 1  # the points that one box stands for
    marked: int | None = None  # the place of the heavy box, from 1


@frozen_value
class GridCell(Keyed):
    """One of the three facts that have a fixed place on a spell's card."""

    label: str
    value: str | None  # the fact
    badges: tuple[Figure, ...]  # such as concentration, or a reaction
    weight: float  # its share of the card's width


@frozen_value
class FigureLine(Keyed):
    """One row of a card's figures."""

    figures: tuple[Figure, ...]  # the figures in it
    color: str | None  # the card's colour
    rule: str  # the colour of the line under it, or `none`


@frozen_value
class Charges(Keyed):
    """What an item has to spend: its charges, its uses, or the arrows in a bundle."""

    label: str  # what there is, like `7 charges`
    ticks: tuple[str, ...]  # a label for each box; with none, the number is written in
    regains: str | None  # how they come back


@frozen_value
class CardCell(Keyed):
    """One cell of a card's table."""

    text: str
    is_narrow: bool  # its column holds rolls or small figures


@frozen_value
class CardTableView(Keyed):
    """A table on a card."""

    heading: tuple[CardCell, ...]  # the cells of its heading; empty if it has none
    rows: tuple[tuple[CardCell, ...], ...]  # the cells of each row
    text: str | None  # a line under it

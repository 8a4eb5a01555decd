"""The parts of an item's card: its table, and the plain weapon or armor that the item is."""

from __future__ import annotations

from printkit.frozen import frozen_value
from printkit.model.table import Cells
from printkit.schema.keyed import Keyed


@frozen_value
class CardTable(Keyed):
    """A table on a card, in which every row is as long as the others."""

    heading: Cells | None  # the names of its columns, if it has them
    rows: tuple[Cells, ...]  # the cells of each row
    text: str | None = None  # a line under it


@frozen_value
class Equipment(Keyed):
    """A weapon, armor or ammunition. Its figures have the item's `bonus` in them."""

    name: str | None = None
    kind: str | None = None  # its sort, like `martial melee weapon`
    dice: str | None = None
    damage_type: str | None = None
    versatile: str | None = None  # its dice in two hands
    range: str | None = None
    ac: int | None = None
    ac_note: str | None = None  # what is added to its AC, like `+ Dex (max 2)`
    ac_bonus: int | None = None  # what a shield adds to AC
    properties: str | None = None
    mastery: str | None = None
    mastery_text: str | None = None  # what that mastery does
    text: str | None = None  # a rule of its own, such as a lance's

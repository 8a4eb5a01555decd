"""A layout: how one aid's pieces sit on paper, and the options that the aid takes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from printkit.diagnostics import Where
from printkit.formulas import Formula
from printkit.frozen import frozen_value
from printkit.schema.fields import Keys
from printkit.schema.record import Record
from printkit.units import Size

LayoutKind = Literal["pieces", "pages", "sheets", "foldout"]
Stock = Literal["card", "paper"]


@frozen_value
class PieceShape:
    """One size and shape of piece: a layout's own, or one of its `parts`."""

    size: Formula | None
    is_round: bool
    round_when: Formula | None
    gap: float
    design: Size | None  # the size that the template is drawn for
    upright_design: Size | None
    where: Where | None  # of its size


@frozen_value
class Layout:
    about: str
    kind: LayoutKind
    stock: Stock
    in_pencil: bool  # `--pencil` leaves blanks on its pieces
    piece: str | None  # what one piece is called
    shape: PieceShape
    parts: Mapping[str, PieceShape]
    options: Keys  # each with its default as typed, since `page` and `auto` depend on the paper
    where: Where | None


@frozen_value
class AidOptions:
    """The values of a layout's options. The engine itself acts on a few of them, where a layout declares those."""

    values: Record  # all of them, for templates to read as `aid`
    is_landscape: bool
    width: float | None  # of a fold-out
    spans: int | None  # how many of the screen's panels a fold-out covers
    width_where: Where | None
    has_size: bool
    size_where: Where | None  # only if the user gave a size

"""A template: who sees an aid, and the pieces that it is made of."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from printkit.diagnostics import Where
from printkit.formulas import Formula
from printkit.frozen import frozen_value

Audience = Literal["dm", "players", "both"]


@frozen_value
class PieceTemplate:
    """One item of a template's `pieces`. Its boxes and controls are as written, and the typesetter compiles them."""

    front: object
    back: object
    folio: object
    diagram: object
    controls: Mapping[str, object]  # its `for`, `if` and `with`
    item_name: str | None  # what its `for` calls each item
    copies: object
    copies_where: Where | None
    part: Formula | None
    part_where: Where | None
    own_back: Formula | None
    run_on: bool
    shrink: bool  # its text may be set smaller, to save a card
    enlarge: float | None  # a percentage
    spare: bool
    where: Where | None


@frozen_value
class Template:
    title: str
    about: str
    audience: Audience
    scope: Formula | None  # gives `fight` or `evening`
    scope_where: Where | None
    empty: str | None  # what to say when it has no pieces
    grows_in_large_print: bool
    pieces: tuple[PieceTemplate, ...]

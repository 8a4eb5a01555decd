"""One of the user's own tables, for the DM screen."""

from __future__ import annotations

from printkit.diagnostics import Where
from printkit.frozen import frozen_value

Cells = tuple[str, ...]


@frozen_value
class Table:
    """Every row is as long as the others. With a `die`, the first cell of each is its rolls, like `3–4`."""

    name: str
    heading: Cells | None
    rows: tuple[Cells, ...]
    die: str | None = None
    text: str | None = None
    icon: str | None = None
    color: str | None = None
    where: Where | None = None

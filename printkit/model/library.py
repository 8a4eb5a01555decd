"""The libraries of creatures and cards that a rule set names, and whom to thank for them."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Where
from printkit.frozen import frozen_value
from printkit.schema.keyed import Keyed


@frozen_value
class Credit(Keyed):
    text: str
    short: str  # for a card's foot


@frozen_value
class LibrarySource:
    """One value of a rule set's `library:`. `read.library` opens it."""

    path: Path
    is_built_in: bool
    credit: Credit | None  # that of the rule set that names it, for a library with none of its own
    where: Where | None

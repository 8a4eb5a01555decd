"""One block of the DM screen, and the id by which a panel names it."""

from __future__ import annotations

import re
from typing import Literal

from printkit.formulas import as_text
from printkit.frozen import frozen_value
from printkit.present.aids.screen.tables import ScreenTable
from printkit.schema.keyed import Keyed

PLAYERS = "players"  # stands in `panels` for the players' side, so no block may have this id
_MANY_STATUSES = 9


@frozen_value
class BlockLine(Keyed, private=("subject",)):
    """A rule, a phase or a status in a block."""

    subject: str  # the id by which a library's block `replaces` it
    name: str | None  # its bold lead-in
    text: str
    icon: str | None = None
    color: str | None = None
    aside: str | None = None  # when a status acts, and what counts it
    ours: bool = False  # it has a built-in rule set's wording, so a library's fuller one may replace it


@frozen_value
class Block(Keyed):
    """A heading with its tables and lines."""

    id: str  # what `panels` calls it
    name: str
    icon: str
    color: str = "accent"
    kind: Literal["rules", "steps", "statuses", "party"] = "rules"  # what it holds
    source: Literal["rule set", "library", "table"] = "rule set"  # where it comes from
    lead: str | None = None  # a line under its heading
    tables: tuple[ScreenTable, ...] = ()  # its tables
    lines: tuple[BlockLine, ...] = ()  # its rules, phases or statuses
    text: str | None = None  # a line at its foot
    die: str | None = None  # what to roll on its table
    wide: bool = False  # it runs across the panel's columns
    spare: bool = False  # the default screen has it only if there is room
    replaces: tuple[str, ...] = ()  # the subjects of the lines that it makes needless, as its library writes them
    place: Literal["next", "any", "spare"] = "next"  # where a `board` puts it


def block_id(name: object) -> str:
    """`The GM's rulings` is `the-gms-rulings`."""
    words = re.findall(r"\w+", re.sub("['’]", "", as_text(name).casefold()).replace("_", " "))
    return "-".join(words) or as_text(name)


def needs_whole_width(statuses: tuple[BlockLine, ...]) -> bool:
    return len(statuses) >= _MANY_STATUSES

"""What a rule set says of the 5e monsters that it borrows, so that they bring no rule that it lacks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from printkit.frozen import frozen_value


@frozen_value
class Condition:
    """One of 5e's conditions, in another game's terms."""

    name: str
    becomes: str
    text: str | None  # what it does, if the game has no such status


@frozen_value
class BorrowingTerms:
    """The fields are the keys of `borrowing:`."""

    lacks: tuple[str, ...]
    drops: tuple[str, ...]
    costs: Mapping[str, str]
    conditions: tuple[Condition, ...]
    bonuses: Mapping[str, str]
    thrown: str | None
    long_reach: str | None
    reworded: Callable[[dict[str, Any]], dict[str, Any]]  # gives an entry's text this game's names for conditions


class Borrowed(NamedTuple):
    entry: dict[str, Any]
    left_out: tuple[str, ...] = ()  # the names of whole actions and traits
    shortened: tuple[str, ...] = ()  # of those that lost a sentence

"""The three versions of a merge, and the places where only the user can choose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

Part = TypeVar("Part")
Other = TypeVar("Other")


class Sides(NamedTuple, Generic[Part]):
    base: Part
    mine: Part
    theirs: Part

    def each(self, change: Callable[[Part], Other]) -> Sides[Other]:
        return Sides(change(self.base), change(self.mine), change(self.theirs))


@dataclass(frozen=True)
class Clash:
    """One value that both sides changed. A side that removed it has None."""

    place: tuple[str, ...]  # such as ("Wolf", "HP")
    mine: str | None
    theirs: str | None


class Judge:
    """Notes each clash, and settles it by `choices`, which has `mine` or `theirs` for each in turn."""

    def __init__(self, choices: Sequence[str]) -> None:
        self._choices = choices
        self.clashes: list[Clash] = []

    def settle(self, clash: Clash, mine: Part, theirs: Part) -> Part:
        self.clashes.append(clash)
        return theirs if "theirs" in self._choices[len(self.clashes) - 1 : len(self.clashes)] else mine

    @property
    def is_settled(self) -> bool:
        return len(self.clashes) <= len(self._choices)

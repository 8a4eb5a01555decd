"""A value that is worked out when it is first needed, so that a deck of cards does not pay for the DM's pages."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Lazy(Generic[_Value]):
    def __init__(self, work: Callable[[], _Value]) -> None:
        self._work = work

    @cached_property
    def value(self) -> _Value:
        return self._work()

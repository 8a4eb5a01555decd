"""The names that a formula can read."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

# The names and the results of formulas are the users' own, so no type is known for them.
Scope = dict[str, Any]
Formula = Callable[[Scope], Any]
# Under this key, which no formula can spell, a scope may say of names that it lacks why it does.
WITHHELD = "withheld names"


class OnDemand:
    """A name in a scope whose value is worked out when a formula first asks for it."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work

    @cached_property
    def value(self) -> Any:
        return self._work()

    @property
    def was_asked_for(self) -> bool:
        return "value" in vars(self)


def value_of(name: str, scope: Scope) -> Any:
    value = scope[name]
    return value.value if type(value) is OnDemand else value

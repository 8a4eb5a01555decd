"""Bounds the work that formulas and templates may do, so that a runaway loop is refused quickly."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from printkit import limits
from printkit.diagnostics import Overrun, Where


class Budget:
    """The work left to a build. It grows with the encounter's `items` (such as creatures) and its `letters` of text."""

    def __init__(self, items: int = 0, letters: int = 0) -> None:
        self.steps = min(limits.STEPS + limits.STEPS_FOR_EACH_ITEM * items, limits.MOST_STEPS)
        self.letters = 10 * self.steps + 10 * letters
        self.seconds = limits.FORMULA_SECONDS + items / 200
        self.results = limits.FORMULA_RESULTS + 10 * letters

    def spend(self, where: Where | None, steps: int = 0, seconds: float = 0.0, results: int = 0) -> None:
        self.steps -= steps
        self.results -= results
        self.seconds -= min(seconds, 1.0)  # a machine that went to sleep is no runaway
        if self.is_spent:
            raise Overrun(
                "this is over the limit of work that templates and formulas may do",
                "look for a runaway loop or a huge text",
                where,
            )

    @property
    def is_spent(self) -> bool:
        return self.steps < 0 or self.letters < 0 or self.seconds < 0 or self.results < 0


_CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(where: Where | None, steps: int = 0, seconds: float = 0.0, results: int = 0) -> None:
    if budget := _CURRENT.get():
        budget.spend(where, steps, seconds, results)


@contextmanager
def within(budget: Budget) -> Iterator[None]:
    token = _CURRENT.set(budget)
    try:
        yield
    finally:
        _CURRENT.reset(token)

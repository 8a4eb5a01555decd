"""The filters and tests that formulas may use. Each is charged for what it is given and what it makes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import wraps
from time import perf_counter
from typing import Any

from jinja2 import Environment

from printkit import limits
from printkit.diagnostics import Fault
from printkit.rules.mechanics.functions import joined, too_big
from printkit.schema.record import Record

_FILTERS = (
    "abs capitalize default dictsort first float int last length list lower map max min reject rejectattr reverse "
    "select selectattr sort title trim unique upper"
)
_MOST_BITS = 10_000
_TESTS = "defined undefined none number string mapping odd even in eq ne lt le gt ge == != < <= > >="


class Allowance:
    """What one run of one formula may still do."""

    def __init__(self) -> None:
        self.started, self.work = perf_counter(), limits.FORMULA_WORK

    def spend(self, work: int) -> None:
        self.work -= work
        is_slow = self.work < _BUSY and perf_counter() - self.started > limits.FORMULA_SECONDS
        if self.work < 0 or is_slow:
            raise Fault("this formula is over the limit of work that one may do", "give its filters less to handle")


_BUSY = limits.FORMULA_WORK - 10_000  # with less work done, lost time is a machine that went to sleep
ALLOWANCE: ContextVar[Allowance] = ContextVar("allowance")


def weight(value: Any, most: int = limits.TEXT) -> int:
    """Roughly how long the value is as text; it stops counting at `most`."""
    if isinstance(value, str):
        return len(value) + 1
    total = 1
    if isinstance(value, list | tuple | dict) and not isinstance(value, Record):
        for item in value.items() if isinstance(value, dict) else value:
            total += weight(item, most - total)
            if total > most:
                break
    return total


def charge(value: Any) -> None:
    if (size := weight(value)) > limits.TEXT + 1 or (isinstance(value, int) and value.bit_length() > _MOST_BITS):
        raise too_big()
    ALLOWANCE.get().spend(size)


def _charged(function: Callable[..., Any]) -> Callable[..., Any]:
    """`map` and `select` call filters and tests by name, so each of those calls is charged too."""

    @wraps(function)
    def charged(*values: Any, **named: Any) -> Any:
        for value in (*values, *named.values()):
            charge(value)
        result = function(*values, **named)
        charge(result := list(result) if isinstance(result, Iterator) else result)
        return result

    return charged


def _replace(text: Any, old: str, new: str) -> str:
    return joined(str(text).split(old), new)


def _round(number: float, places: int = 0) -> float:
    return round(number, max(-9, min(9, places)) or None)


def _sum(items: Any, attribute: str | None = None) -> float | None:
    values = [item[attribute] if attribute else item for item in items]
    return None if None in values else sum(values)


def _containing(text: Any, word: str) -> bool:
    return word.casefold() in str(text).casefold()


def _naming(text: Any, *words: str) -> bool:
    return not set(words).isdisjoint(re.findall(r"\w+", str(text).lower()))


def install(environment: Environment) -> None:
    filters: dict[str, Any] = {name: environment.filters[name] for name in _FILTERS.split()}
    filters.update(join=joined, replace=_replace, round=_round, sum=_sum)
    tests: dict[str, Any] = {name: environment.tests[name] for name in _TESTS.split()}
    tests.update(containing=_containing, naming=_naming)
    environment.filters = {name: _charged(function) for name, function in filters.items()}
    environment.tests = {name: _charged(function) for name, function in tests.items()}

"""The filters and tests that formulas may use. Each is charged for what it is given and what it makes."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import wraps
from inspect import signature, unwrap
from time import perf_counter
from typing import Any

import jinja2.tests
from jinja2 import Environment
from jinja2.filters import make_multi_attrgetter

from printkit import limits
from printkit.diagnostics import Fault
from printkit.formulas import comparing
from printkit.formulas.mechanics.functions import joined, too_big
from printkit.formulas.mechanics.missing import MissingValue, holds_missing, present
from printkit.schema.record import Record

_FILTERS = (
    "abs capitalize default dictsort first float int last length list lower map max min reject rejectattr reverse "
    "select selectattr sort title trim unique upper"
)
_MOST_BITS = 10_000
_TESTS = "defined undefined none number string mapping odd even"
_NEED_THEIR_VALUE = "abs dictsort first last length list max min reverse sort unique odd even"
_ORDERING = "dictsort max min sort"

Filter = Callable[..., object]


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


def weight(value: object, most: int = limits.TEXT) -> int:
    """Roughly how long the value is as text; it stops counting at `most`."""
    if isinstance(value, str):
        return len(value) + 1
    if isinstance(value, Record) or not isinstance(value, (list, tuple, dict)):
        return 1
    total = 1
    for item in value.items() if isinstance(value, dict) else value:
        total += 1 if type(item) is Record else weight(item, most - total)
        if total > most:
            break
    return total


def charge(value: object) -> None:
    if (size := weight(value)) > limits.TEXT + 1 or (isinstance(value, int) and value.bit_length() > _MOST_BITS):
        raise too_big()
    ALLOWANCE.get().spend(size)


def _charged(function: Filter) -> Filter:
    """The filter, charged for its work. `map` and `select` call others by name, so those calls are charged too."""

    @wraps(function)
    def charged(*values: object, **named: object) -> object:
        for value in (*values, *named.values()):
            charge(value)
        result = function(*values, **named)
        charge(result := list(result) if isinstance(result, Iterator) else result)
        return result

    return charged


def _needing_its_value(function: Filter) -> Filter:
    # Jinja hands some filters its environment first, and its own wrapper may drop that again.
    at, inner_at = (int(hasattr(each, "jinja_pass_arg")) for each in (function, unwrap(function)))

    @wraps(function)
    def checked(*values: object, **named: object) -> object:
        if values[at] is None:
            signature(function).bind(*values[at - inner_at :], **named)  # a wrong call is still a fault
            raise MissingValue
        return function(*values, **named)

    return checked


def _ordering(function: Filter, environment: Environment) -> Filter:
    """A filter that puts items in order, which gives a missing value if what it compares is missing."""

    @wraps(function)
    def ordered(*values: object, **named: object) -> object:
        try:
            return function(*values, **named)
        except TypeError:
            given = signature(function).bind(*values, **named).arguments
            items = given["value"].values() if given.get("by") == "value" else given["value"]
            keys = map(make_multi_attrgetter(environment, given.get("attribute")), items)
            if given.get("reverse", False) is None or holds_missing(list(keys)):
                raise MissingValue from None
            raise

    return ordered


def _replace(text: object, old: str, new: str | None) -> str:
    return joined(str(text).split(old), new)


def _round(number: float | None, places: int | None = 0) -> float:
    return round(present(number), max(-9, min(9, present(places))) or None)


def _sum(items: Iterable[Any] | None, attribute: str | None = None) -> float | None:
    values = [present(item)[attribute] if attribute else item for item in present(items)]
    return None if None in values else sum(values)


def _containing(text: object, word: str | None) -> bool:
    return present(word).casefold() in str(text).casefold()


def _naming(text: object, *words: str) -> bool:
    return not set(words).isdisjoint(re.findall(r"\w+", str(text).lower()))


def install(environment: Environment) -> None:
    """Leaves the environment with only the filters and tests that formulas may use."""
    filters: dict[str, Filter] = {name: environment.filters[name] for name in _FILTERS.split()}
    filters.update(join=joined, replace=_replace, round=_round, sum=_sum)
    filters.update({name: _ordering(filters[name], environment) for name in _ORDERING.split()})
    tests: dict[str, Filter] = {name: getattr(jinja2.tests, f"test_{name}") for name in _TESTS.split()}
    tests.update({"eq": operator.eq, "==": operator.eq, "ne": operator.ne, "!=": operator.ne})
    tests.update(lt=comparing.less, le=comparing.at_most, gt=comparing.more, ge=comparing.at_least)
    tests.update({"<": tests["lt"], "<=": tests["le"], ">": tests["gt"], ">=": tests["ge"], "in": comparing.is_in})
    tests.update(containing=_containing, naming=_naming)
    environment.filters, environment.tests = _guarded(filters), {**_guarded(tests)}


def _guarded(functions: dict[str, Filter]) -> dict[str, Filter]:
    return {
        name: _charged(_needing_its_value(function) if name in _NEED_THEIR_VALUE.split() else function)
        for name, function in functions.items()
    }

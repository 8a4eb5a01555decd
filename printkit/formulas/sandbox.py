"""Runs one formula within its allowance of work, and turns whatever goes wrong into a fault."""

from __future__ import annotations

from itertools import repeat
from time import perf_counter

import jinja2
from jinja2.parser import Parser

from printkit import limits
from printkit.diagnostics import Fault, quoted, suggest
from printkit.formulas import budget
from printkit.formulas.filters import ALLOWANCE, Allowance, weight
from printkit.formulas.mechanics.functions import FUNCTIONS, too_big
from printkit.formulas.mechanics.missing import MissingValue
from printkit.formulas.scope import WITHHELD, Formula, Scope, value_of
from printkit.formulas.steps import ENVIRONMENT, LARGEST, ONLY_DATA, Steps, defined

_PLAIN = frozenset((str, int, float, bool, type(None), type(...)))  # the last stands for a name that is not there
_RESULTS_REMEMBERED = 2_000
_SHORT = 1_000  # characters or items; a longer value is charged to the budget, and never remembered


class _Compiled:
    def __init__(self, source: str) -> None:
        self.source = source
        parser, steps = Parser(ENVIRONMENT, source, state="variable"), Steps()
        self.step = steps.of(parser.parse_tuple(extra_end_rules=("eof",)))
        if not parser.stream.eos:
            raise jinja2.TemplateSyntaxError(f"unexpected {parser.stream.current.value!r}", 1)
        self.names = sorted(steps.names)
        if "self" in self.names:
            raise Fault("there is no `self` here", ONLY_DATA)
        self.functions = {name: FUNCTIONS[name] for name in self.names if name in FUNCTIONS}
        self.results: dict[tuple[object, ...], object] = {}

    def __call__(self, scope: Scope) -> object:
        """Plain values give the same result each time, as they do for many cards of a deck."""
        given = tuple(map(scope.get, self.names, repeat(...)))
        kinds = tuple(map(type, given))
        if not _PLAIN.issuperset(kinds):
            return self._run(scope)
        key = given, kinds  # with their types, as 1 equals true
        if key in self.results:
            return self.results[key]
        result = self._run(scope)
        has_room = len(self.results) < _RESULTS_REMEMBERED
        if has_room and type(result) in _PLAIN and weight([result, *given]) < _SHORT:
            self.results[key] = result
        return result

    def _run(self, scope: Scope) -> object:
        values = {name: value_of(name, scope) for name in self.names if name in scope}
        outer = ALLOWANCE.set(allowance := Allowance())
        try:
            return _checked(self.step(self.functions | values))
        except MissingValue:
            return None
        except jinja2.UndefinedError as error:
            raise self._unknown(str(error), scope) from None
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, jinja2.TemplateError) as error:
            raise Fault(f"the formula {quoted(self.source)} fails: {error}", "check the values that it uses") from None
        finally:
            ALLOWANCE.reset(outer)
            budget.spend(None, seconds=perf_counter() - allowance.started)

    def _unknown(self, reason: str, scope: Scope) -> Fault:
        for name in self.names:
            if reason == f"{name!r} is undefined":
                known = [each for each in (*scope, *FUNCTIONS) if each != WITHHELD]
                hint = scope.get(WITHHELD, {}).get(name) or suggest(
                    name, known, "check the spelling; text needs 'quotes'"
                )
                return Fault(f"there is no {quoted(name)} here", hint)
        message, _, hint = reason.partition("\n")
        return Fault(message, hint or "check the formula")


def compile_formula(source: str) -> Formula:
    if len(source) > limits.FORMULA_LENGTH:
        raise Fault(f"this formula is over the limit of {limits.FORMULA_LENGTH:,} characters", "split it up")
    try:
        return _Compiled(source)
    except (jinja2.TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        cause = getattr(error, "message", "it is too complex").replace("end of template", "end of formula")
        message = f"the formula {quoted(source)} cannot be read: {cause}"
        raise Fault(message, "check its brackets, quotes and spelling") from None


def _checked(value: object) -> object:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, jinja2.Undefined):
        return defined(value)
    if isinstance(value, float) and not abs(value) <= LARGEST:
        raise too_big()
    if not isinstance(value, (str, float, list, tuple, dict)):
        raise Fault("this formula gives a function, not a value", "call it, as in `max(a, b)`")
    if (size := weight(value)) > limits.TEXT + 1:
        raise too_big()
    if size > _SHORT:
        budget.spend(None, results=size)
    if isinstance(value, (list, tuple)):
        return [defined(item) for item in value]
    return value

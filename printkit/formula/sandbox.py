"""Jinja's sandbox, narrowed to data: no attributes, no methods, and no value that grows without bound."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit import limits
from printkit.diagnostics import Fault, quoted, suggest
from printkit.formula import budget
from printkit.mechanics.functions import FUNCTIONS, joined, too_big
from printkit.source.nodes import Record

Evaluate = Callable[[dict[str, Any]], Any]

_PLAIN = frozenset((str, int, float, bool, type(None), type(...)))
_RESULTS_REMEMBERED = 2_000
_FILTERS = (
    "abs capitalize default dictsort first float int last length list lower map max min reject rejectattr reverse "
    "select selectattr sort title trim unique upper"
)
_TESTS = "defined undefined none number string mapping odd even in eq ne lt le gt ge == != < <= > >="
_LONGEST_FORMULA = 2_000
_LARGEST = 10**15
_BUILDS_A_LIST = re.compile(r"[\[{*+|]|(?<!\w)\(")


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """Keys and indexes only. Part of a missing value is missing."""
        if obj is None:
            return None
        if isinstance(obj, jinja2.Undefined):
            obj._fail_with_undefined_error()
        if not isinstance(obj, dict | list | tuple | str):
            raise Fault(f"a plain value has no {quoted(argument)}", "formulas can read only the encounter's data")
        try:
            return obj[argument]
        except (LookupError, TypeError):
            if not isinstance(argument, str) or (isinstance(obj, dict) and not isinstance(obj, Record)):
                return None
            hint = suggest(argument, obj) if isinstance(obj, dict) else "formulas can read only the encounter's data"
            return self.undefined(hint=f"there is no {quoted(argument)} here\n{hint}")

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        function, *values = map(_defined, (function, *args))
        if not callable(function) or function not in _ALLOWED_CALLS:
            raise Fault("only printkit's own functions can be called", "see the template reference")
        return function(*values, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if left is None or right is None:
            return None
        if operator == "*":
            for many, times in ((left, right), (right, left)):
                if isinstance(many, str | list | tuple) and _weight(many) * times > limits.TEXT:
                    raise too_big()
        elif operator == "**" and abs(right) > 64:
            raise too_big()
        elif operator == "%" and isinstance(left, str):
            raise Fault("`%` works on numbers only", "join text with `~`")
        result = self.binop_table[operator](left, right)
        if abs(result) > _LARGEST if isinstance(result, int | float) else len(result) > limits.TEXT:
            raise too_big()
        return result


def _defined(value: Any) -> Any:
    """An unknown name is a fault; `a if b` with no `else` is only missing."""
    if isinstance(value, jinja2.StrictUndefined):
        value._fail_with_undefined_error()
    return None if isinstance(value, jinja2.Undefined) else value


def _weight(value: Any, most: int = limits.TEXT) -> int:
    """Roughly how long the value is as text; it stops counting at `most`."""
    if isinstance(value, str):
        return len(value) + 1
    total = 1
    if isinstance(value, list | tuple | dict) and not isinstance(value, Record):
        for item in value.items() if isinstance(value, dict) else value:
            total += _weight(item, most - total)
            if total > most:
                break
    return total


def _replace(text: Any, old: str, new: str) -> str:
    return joined(str(text).split(old), new)


def _sum(items: Any, attribute: str | None = None) -> float | None:
    values = [item[attribute] if attribute else item for item in items]
    return None if None in values else sum(values)


def _environment() -> _Sandbox:
    # The optimizer would run filters while compiling, outside the checks on their results.
    sandbox = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False)
    sandbox.filters = {name: sandbox.filters[name] for name in _FILTERS.split()}
    sandbox.filters.update(join=joined, replace=_replace, sum=_sum)
    sandbox.filters["round"] = lambda number, places=0: round(number, max(-9, min(9, places)) or None)
    sandbox.tests = {name: sandbox.tests[name] for name in _TESTS.split()}
    sandbox.tests["containing"] = lambda text, word: word.casefold() in str(text).casefold()
    sandbox.tests["naming"] = lambda text, *words: not set(words).isdisjoint(re.findall(r"\w+", str(text).lower()))
    sandbox.globals = {}
    return sandbox


class _Scope(Context):
    """Reads the caller's scope in place; Jinja's own context would copy it for every formula."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.parent, self.vars, self.exported_vars = scope, {}, set()
        self.environment, self.eval_ctx = _SANDBOX, _EVALUATION

    def resolve_or_missing(self, key: str) -> Any:
        if key in self.parent:
            return self.parent[key]
        if key in FUNCTIONS:
            return FUNCTIONS[key]
        hint = suggest(key, [*self.parent, *FUNCTIONS], "check the spelling; text needs 'quotes'")
        return _SANDBOX.undefined(hint=f"there is no {quoted(key)} here\n{hint}")


_SANDBOX = _environment()
_EVALUATION = nodes.EvalContext(_SANDBOX)
_ALLOWED_CALLS = set(FUNCTIONS.values())


def compile_formula(source: str) -> Evaluate:
    if len(source) > _LONGEST_FORMULA:
        raise Fault(f"this formula is over the limit of {_LONGEST_FORMULA:,} characters", "split it up")
    if re.search(r"\bself\b", source):
        raise Fault("there is no `self` here", "formulas can read only the encounter's data")
    try:
        parser = Parser(_SANDBOX, source, state="variable")
        expression = parser.parse_expression()
        if not parser.stream.eos:
            raise jinja2.TemplateSyntaxError("there is more after its end", 1)
        tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), expression, lineno=1)], lineno=1)
        render = _SANDBOX.from_string(tree.set_environment(_SANDBOX)).root_render_func  # type: ignore[arg-type]
    except (jinja2.TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        message = f"the formula {quoted(source)} cannot be read: {getattr(error, 'message', 'it is too complex')}"
        raise Fault(message, "check its brackets, quotes and spelling") from None
    may_grow = bool(_BUILDS_A_LIST.search(source))

    def evaluate(scope: dict[str, Any]) -> Any:
        started = perf_counter()
        try:
            context = _Scope(scope)
            for _ in render(context):
                pass
            return _checked(context.vars["result"], may_grow)
        except jinja2.UndefinedError as error:
            message, _, hint = str(error).partition("\n")
            raise Fault(message, hint or "check the formula") from None
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, jinja2.TemplateError) as error:
            if "NoneType" in str(error):
                return None
            raise Fault(f"the formula {quoted(source)} fails: {error}", "check the values that it uses") from None
        finally:
            budget.spend(None, seconds=perf_counter() - started)

    return _remembering(evaluate, tuple({name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"}))


def _remembering(evaluate: Evaluate, names: tuple[str, ...]) -> Evaluate:
    """A formula of plain values gives the same result for the same values, as it does for many cards of a deck."""
    results: dict[Any, Any] = {}

    def remembered(scope: dict[str, Any]) -> Any:
        values = [scope.get(name, ...) for name in names]
        kinds = tuple(map(type, values))
        if not _PLAIN.issuperset(kinds):
            return evaluate(scope)
        key = (*values, kinds)  # with their types, as 1 equals true
        if key not in results:
            if type(result := evaluate(scope)) not in _PLAIN or len(results) > _RESULTS_REMEMBERED:
                return result
            results[key] = result
        return results[key]

    return remembered


def _checked(value: Any, may_grow: bool) -> Any:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, jinja2.Undefined):
        return _defined(value)
    if isinstance(value, Iterator):
        value = list(value)
    if isinstance(value, float) and not abs(value) <= _LARGEST:
        raise too_big()
    if not isinstance(value, str | float | list | tuple | dict):
        raise Fault("this formula gives a function, not a value", "call it, as in `max(a, b)`")
    if (may_grow or isinstance(value, str)) and _weight(value) > limits.TEXT:
        raise too_big()
    if isinstance(value, list | tuple):
        return [_defined(item) for item in value]
    return value

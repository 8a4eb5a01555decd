"""Jinja's sandbox, narrowed to data: no attributes, no methods, and no value that grows without bound."""

from __future__ import annotations

from itertools import repeat
from time import perf_counter
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from printkit import limits
from printkit.diagnostics import Fault, quoted, suggest
from printkit.formulas import budget, filters
from printkit.formulas.comparing import Operand
from printkit.formulas.filters import ALLOWANCE, Allowance, weight
from printkit.formulas.mechanics.functions import FUNCTIONS, too_big
from printkit.formulas.mechanics.missing import MissingValue, present
from printkit.formulas.scope import WITHHELD, Formula, Scope, value_of
from printkit.schema.record import Record

_PLAIN = frozenset((str, int, float, bool, type(None), type(...)))  # the last stands for a name that is not there
_RESULTS_REMEMBERED = 2_000
_SHORT = 1_000  # characters or items; a longer value is charged to the budget, and never remembered
_LETTERS_TO_A_STEP = 20
_LONGEST_FORMULA = 2_000
_LARGEST = 10**15
_ONLY_DATA = "formulas can read only the encounter's data"
_ALLOWED_CALLS = set(FUNCTIONS.values())


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%", "**"))
    intercepted_unops = frozenset(("+", "-"))
    # `_Rewriter` puts calls of these into a formula. No formula can name them.
    as_operand, as_present = Operand, staticmethod(present)

    def getattr(self, obj: object, attribute: str) -> object:
        return self.getitem(obj, attribute)

    def getitem(self, obj: object, argument: Any) -> object:
        """The value at a key or an index, never an attribute. Part of a missing value is missing."""
        if obj is None:
            return None
        if isinstance(obj, jinja2.Undefined):
            return obj[argument]  # fails, with the reason why it is undefined
        if not isinstance(obj, dict | list | tuple | str):
            raise Fault(f"a plain value has no {quoted(argument)}", _ONLY_DATA)
        try:
            value = obj[argument]
        except (LookupError, TypeError):
            if not isinstance(argument, str) or (isinstance(obj, dict) and not isinstance(obj, Record)):
                return None
            hint = suggest(argument, obj) if isinstance(obj, dict) else _ONLY_DATA
            return self.undefined(hint=f"there is no {quoted(argument)} here\n{hint}")
        # A filter's `attribute` comes here for each item, and `sort` then copies each text.
        ALLOWANCE.get().spend(1 + len(value) // _LETTERS_TO_A_STEP if isinstance(value, str) else 1)
        return value

    def call(self, context: Context, function: object, /, *args: object, **kwargs: object) -> object:
        if function is Operand:
            return Operand(*args)
        if function is present:
            return present(*args)
        function, *values = map(_defined, (function, *args))
        if not callable(function) or function not in _ALLOWED_CALLS:
            raise Fault("only printkit's own functions can be called", "see the template reference")
        filters.charge(result := function(*values, **kwargs))
        return result

    def call_unop(self, context: Context, operator: str, arg: object) -> object:
        return self.unop_table[operator](present(arg))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> object:
        if left is None or right is None:
            return None
        if operator == "*":
            for many, times in ((left, right), (right, left)):
                if isinstance(many, str | list | tuple) and weight(many) * times > limits.TEXT:
                    raise too_big()
        elif operator == "**" and abs(right) > 64:
            raise too_big()
        elif operator == "%" and isinstance(left, str):
            raise Fault("`%` works on numbers only", "join text with `~`")
        result = self.binop_table[operator](left, right)
        if not isinstance(result, int | float):
            filters.charge(result)
        elif abs(result) > _LARGEST:
            raise too_big()
        return result


def _defined(value: object) -> object:
    """An unknown name is a fault; `a if b` with no `else` is only missing."""
    if isinstance(value, jinja2.StrictUndefined):
        bool(value)  # fails, with the reason why it is undefined
    return None if isinstance(value, jinja2.Undefined) else value


def _through(helper: str, value: nodes.Expr) -> nodes.Expr:
    return nodes.Call(nodes.EnvironmentAttribute(helper), [value], [], None, None, lineno=1)


class _Rewriter(NodeTransformer):
    """Jinja compares, joins, slices and unpacks without asking its sandbox, so these are sent through our own code."""

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        if any(each.op not in ("eq", "ne") for each in node.ops):
            node.expr = _through("as_operand", node.expr)
            for each in node.ops:
                each.expr = _through("as_operand", each.expr)
        return node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(node.arg, nodes.Slice):
            return node
        node.node = _through("as_present", node.node)
        return nodes.Filter(node, "default", [], [], None, None).set_lineno(1)  # a filter is charged

    def visit_Call(self, node: nodes.Call | nodes.Filter | nodes.Test) -> nodes.Node:
        self.generic_visit(node)
        node.dyn_args = node.dyn_args and _through("as_present", node.dyn_args)
        node.dyn_kwargs = node.dyn_kwargs and _through("as_present", node.dyn_kwargs)
        return node

    visit_Filter = visit_Test = visit_Call

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        parts = nodes.List([self.visit(part) for part in node.nodes])
        return nodes.Filter(parts, "join", [], [], None, None).set_lineno(1)


# The optimizer would run filters while compiling, outside the checks on their results.
SANDBOX = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False)
SANDBOX.globals.clear()
filters.install(SANDBOX)


class _Compiled:
    def __init__(self, source: str) -> None:
        self.source = source
        tree = SANDBOX.parse(f"{{% set result = ({source}) %}}")
        if len(tree.body) > 1 or not source:
            raise jinja2.TemplateSyntaxError("it is not one expression", 1)
        self.names = sorted({name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"})
        if "self" in self.names:
            raise Fault("there is no `self` here", _ONLY_DATA)
        self.template = SANDBOX.from_string(_Rewriter().visit(tree).set_environment(SANDBOX))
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
            module = self.template.make_module(self.functions | values, shared=True)
            return _checked(vars(module)["result"])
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
    if len(source) > _LONGEST_FORMULA:
        raise Fault(f"this formula is over the limit of {_LONGEST_FORMULA:,} characters", "split it up")
    ALLOWANCE.set(Allowance())
    try:
        return _Compiled(source)
    except (jinja2.TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        message = f"the formula {quoted(source)} cannot be read: {getattr(error, 'message', 'it is too complex')}"
        raise Fault(message, "check its brackets, quotes and spelling") from None


def _checked(value: object) -> object:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, jinja2.Undefined):
        return _defined(value)
    if isinstance(value, float) and not abs(value) <= _LARGEST:
        raise too_big()
    if not isinstance(value, str | float | list | tuple | dict):
        raise Fault("this formula gives a function, not a value", "call it, as in `max(a, b)`")
    if (size := weight(value)) > limits.TEXT + 1:
        raise too_big()
    if size > _SHORT:
        budget.spend(None, results=size)
    if isinstance(value, list | tuple):
        return [_defined(item) for item in value]
    return value

"""Turns the tree that Jinja parses into nested functions. Jinja's own compiler would take a tenth of a kit's time.

A step reads only data: no attributes, no methods, and no value that grows without bound.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import jinja2
from jinja2 import nodes

from printkit import limits
from printkit.diagnostics import Fault, quoted, suggest
from printkit.formulas import comparing, filters
from printkit.formulas.filters import ALLOWANCE, weight
from printkit.formulas.mechanics.functions import FUNCTIONS, too_big
from printkit.formulas.mechanics.missing import present
from printkit.schema.record import Record

Values = Mapping[str, Any]
Step = Callable[[Values], Any]

LARGEST = 10**15
ONLY_DATA = "formulas can read only the encounter's data"
_LETTERS_TO_A_STEP = 20
_ALLOWED_CALLS = set(FUNCTIONS.values())
_NO_ELSE = jinja2.Undefined("an `if` with no `else` gave nothing")
_ARITHMETIC = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv},
    **{"//": operator.floordiv, "%": operator.mod, "**": operator.pow},
}
_COMPARISONS: dict[str, Callable[[Any, Any], object]] = {
    **{"eq": operator.eq, "ne": operator.ne, "in": comparing.is_in, "notin": comparing.is_not_in},
    **{"lt": comparing.less, "lteq": comparing.at_most, "gt": comparing.more, "gteq": comparing.at_least},
}


class _NoSuchKey(jinja2.StrictUndefined):
    """Looks for a suggestion only if it is used, since `is defined` meets many."""

    @property
    def _undefined_message(self) -> str:
        whole, key = self._undefined_obj, str(self._undefined_name)
        return f"there is no {quoted(key)} here\n{suggest(key, whole) if isinstance(whole, dict) else ONLY_DATA}"


class _DataOnly(jinja2.Environment):
    """Holds the filters and tests. Those that take an `attribute` ask it for each item's value."""

    def getitem(self, obj: object, argument: Any) -> object:
        """The value at a key or an index, never an attribute. Part of a missing value is missing."""
        if obj is None:
            return None
        if isinstance(obj, jinja2.Undefined):
            return obj[argument]  # fails, with the reason why it is undefined
        if not isinstance(obj, (dict, list, tuple, str)):
            raise Fault(f"a plain value has no {quoted(argument)}", ONLY_DATA)
        try:
            value = obj[argument]
        except (LookupError, TypeError):
            if not isinstance(argument, str) or (isinstance(obj, dict) and not isinstance(obj, Record)):
                return None
            return _NoSuchKey(obj=obj, name=argument)
        # `sort` copies each text that it is given.
        ALLOWANCE.get().spend(1 + len(value) // _LETTERS_TO_A_STEP if isinstance(value, str) else 1)
        return value


ENVIRONMENT = _DataOnly(undefined=jinja2.StrictUndefined)
filters.install(ENVIRONMENT)
_CONTEXT = jinja2.runtime.Context(ENVIRONMENT, {}, None, {})  # `map` and `select` find other filters through it


class Steps:
    """Makes the steps of one formula, and notes the names that they read."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._conditions = 0

    def of(self, node: nodes.Node | None) -> Step:
        match node:
            case None:
                return lambda values: None
            case nodes.Const(value=value):
                return lambda values: value
            case nodes.Name(name=name):
                self.names.add(name)
                return lambda values: values[name] if name in values else ENVIRONMENT.undefined(name=name)
            case nodes.Getattr() | nodes.Getitem():
                return self._part(node)
            case nodes.Filter() | nodes.Test():
                return self._filter(node)
            case nodes.Call():
                return partial(_call, self.of(node.node), self._arguments(node))
            case nodes.CondExpr():
                return self._choice(node)
            case nodes.Compare():
                operands = [(_COMPARISONS[each.op], self.of(each.expr)) for each in node.ops]
                return partial(_compare, self.of(node.expr), operands)
            case nodes.BinExpr():
                return _binary(node.operator, self.of(node.left), self.of(node.right))
            case nodes.UnaryExpr():
                return _unary(node.operator, self.of(node.node))
            case nodes.Concat():
                parts, join = self._list(node.nodes), ENVIRONMENT.filters["join"]
                return lambda values: join(parts(values))
        return self._collection(node)

    def _list(self, items: Sequence[nodes.Node | None]) -> Step:
        steps = [self.of(item) for item in items]
        return lambda values: [step(values) for step in steps]

    def _collection(self, node: nodes.Node) -> Step:
        if isinstance(node, nodes.Dict):
            pairs = [(self.of(pair.key), self.of(pair.value)) for pair in node.items]
            return lambda values: {key(values): value(values) for key, value in pairs}
        if not isinstance(node, nodes.List | nodes.Tuple):
            raise jinja2.TemplateSyntaxError("it has a part that formulas lack", 1)
        items = self._list(node.items)
        return items if isinstance(node, nodes.List) else lambda values: tuple(items(values))

    def _part(self, node: nodes.Getattr | nodes.Getitem) -> Step:
        whole, part_of = self.of(node.node), ENVIRONMENT.getitem
        if isinstance(node, nodes.Getattr):
            name = node.attr
            return lambda values: part_of(whole(values), name)
        if isinstance(node.arg, nodes.Slice):
            return partial(_slice, whole, self._list([node.arg.start, node.arg.stop, node.arg.step]))
        key = self.of(node.arg)
        return lambda values: part_of(whole(values), key(values))

    def _choice(self, node: nodes.CondExpr) -> Step:
        self._conditions += 1
        test, chosen = self.of(node.test), self.of(node.expr1)
        otherwise = self.of(node.expr2 or nodes.Const(_NO_ELSE))
        self._conditions -= 1
        return lambda values: chosen(values) if test(values) else otherwise(values)

    def _filter(self, node: nodes.Filter | nodes.Test) -> Step:
        is_filter, name = isinstance(node, nodes.Filter), node.name
        # As in Jinja, an unknown one inside an `if` is a fault only when it is reached.
        if name not in (ENVIRONMENT.filters if is_filter else ENVIRONMENT.tests) and not self._conditions:
            raise jinja2.TemplateSyntaxError(f"No {'filter' if is_filter else 'test'} named {name!r}.", 1)
        call = ENVIRONMENT.call_filter if is_filter else ENVIRONMENT.call_test
        given, arguments = self.of(node.node), self._arguments(node)

        def filtered(values: Values) -> object:
            value, (args, kwargs) = given(values), arguments(values)
            return call(name, value, args, kwargs, _CONTEXT)

        return filtered

    def _arguments(self, node: nodes.Call | nodes.Filter | nodes.Test) -> Step:
        """A step that gives a call's arguments: those by position, and those by name."""
        listed = [self.of(each) for each in node.args]
        named = [(str(each.key), self.of(each.value)) for each in node.kwargs]
        more, more_named = (each and self.of(each) for each in (node.dyn_args, node.dyn_kwargs))

        def arguments(values: Values) -> tuple[list[Any], dict[str, Any]]:
            args = [step(values) for step in listed]
            args += present(more(values)) if more else ()
            kwargs = {key: step(values) for key, step in named} if named else {}
            return args, dict(**kwargs, **present(more_named(values))) if more_named else kwargs

        return arguments


def defined(value: object) -> object:
    """An unknown name is a fault; `a if b` with no `else` is only missing."""
    if not isinstance(value, jinja2.Undefined):
        return value
    bool(value)  # an unknown name fails here, with the reason
    return None


def _call(callee: Step, arguments: Step, values: Values) -> object:
    function, (args, kwargs) = callee(values), arguments(values)
    function, args = defined(function), list(map(defined, args))
    if not callable(function) or function not in _ALLOWED_CALLS:
        raise Fault("only printkit's own functions can be called", "see the template reference")
    filters.charge(result := function(*args, **kwargs))
    return result


def _slice(whole: Step, bounds: Step, values: Values) -> object:
    filters.charge(result := present(whole(values))[slice(*bounds(values))])
    return result


def _compare(first: Step, operands: list[tuple[Callable[[Any, Any], object], Step]], values: Values) -> object:
    """A chain such as `1 < a <= 3` stops at its first false link."""
    left = first(values)
    for compare, operand in operands:
        if not compare(left, right := operand(values)):
            return False
        left = right
    return True


def _unary(sign: str, operand: Step) -> Step:
    if sign == "not":
        return lambda values: not operand(values)
    signed = operator.neg if sign == "-" else operator.pos
    return lambda values: signed(present(operand(values)))


def _binary(sign: str, left: Step, right: Step) -> Step:
    if sign == "and":
        return lambda values: left(values) and right(values)
    if sign == "or":
        return lambda values: left(values) or right(values)
    return lambda values: _arithmetic(sign, left(values), right(values))


def _arithmetic(sign: str, left: Any, right: Any) -> object:
    if left is None or right is None:
        return None
    if sign == "*":
        for many, times in ((left, right), (right, left)):
            if isinstance(many, str | list | tuple) and weight(many) * times > limits.TEXT:
                raise too_big()
    elif sign == "**" and abs(right) > 64:
        raise too_big()
    elif sign == "%" and isinstance(left, str):
        raise Fault("`%` works on numbers only", "join text with `~`")
    result = _ARITHMETIC[sign](left, right)
    if not isinstance(result, (int, float)):
        filters.charge(result)
    elif abs(result) > LARGEST:
        raise too_big()
    return result

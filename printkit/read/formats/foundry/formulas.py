"""Foundry's roll formulas, such as `(@prof)d6[fire] + max(1, @mod)`, worked out to dice and numbers."""

from __future__ import annotations

import ast
import math
import re
from collections import defaultdict
from collections.abc import Callable

from printkit import limits
from printkit.read.formats.shared.prose import DAMAGE_TYPES
from printkit.schema.dice import Roll

_REFERENCE = re.compile(r"@(\w+(?:\.\w+|-[a-z]\w*)*)", re.I)
_REROLLS = re.compile(r"(?<=\d)(?:r[ro]?[<=]{0,2}|min)\d+")  # which leave the dice to pick up as they are
_KINDS = ("", *DAMAGE_TYPES.split("|"))
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "max": max,
    "min": min,
    "floor": lambda given: math.floor(given[0]),
    "ceil": lambda given: math.ceil(given[0]),
    "round": lambda given: math.floor(given[0] + 0.5),
    "pow": lambda given: math.pow(*given[:2]),
    "abs": lambda given: abs(given[0]),
}
_ARITHMETIC = re.compile(rf"(?:[\d +*/().,\[\]-]|(?:{'|'.join(_FUNCTIONS)})\()*")
_LONGEST = 400

# How many dice have each number of sides and kind of damage. Those of no sides are the plain number.
_Sum = dict[tuple[int, str], float]


class Unknown(Exception):
    """What a figure depends on, and printkit does not work out."""


def rolls(formula: str, look_up: Callable[[str], str], kind: str = "") -> list[Roll]:
    """A roll for each kind of damage. `kind` is that of the terms which name none."""
    if len(formula) > _LONGEST:
        raise Unknown("a very long formula")
    try:
        total = _value(
            ast.parse(_as_python(_REFERENCE.sub(lambda found: look_up(found[1]), formula)), mode="eval").body
        )
    except (SyntaxError, ValueError, ArithmeticError, IndexError, TypeError, RecursionError):
        raise Unknown(f"the formula `{formula}`") from None
    by_kind: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for (sides, own), count in total.items():
        by_kind[own or kind][sides] += count
    found = [
        Roll(tuple((int(count), sides) for sides, count in terms.items() if sides and int(count)), int(terms[0]), name)
        for name, terms in by_kind.items()
    ]
    return [roll for roll in found if roll.dice or roll.modifier] or [Roll((), 0, kind)]


def _as_python(formula: str) -> str:
    """Dice become powers, which bind as tightly, and a kind of damage becomes an index."""
    text = _REROLLS.sub("", " ".join(formula.lower().replace("math.", "").replace("−", "-").split()))
    text = re.sub(r" ?\[([^\]]*)\]", lambda found: f"[{_KINDS.index(found[1])}]" if found[1] in _KINDS else "", text)
    text = re.sub(r"(?<=[\d)])d(?=[\d(])", "**", re.sub(r"(?<![\w)])d(?=[\d(])", "1d", text))
    if not _ARITHMETIC.fullmatch(text):
        raise ValueError
    return text or "0"


def _value(node: ast.expr) -> _Sum:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return _times({(0, ""): 1}, number)
        case ast.UnaryOp(op=sign, operand=operand):
            return _times(_value(operand), -1 if isinstance(sign, ast.USub) else 1)
        case ast.Subscript(value=inside, slice=ast.Constant(value=int(place))):
            return _added(*({(sides, own or _KINDS[place]): count} for (sides, own), count in _value(inside).items()))
        case ast.Call(func=ast.Name(id=name), args=given):
            return _times({(0, ""): 1}, _FUNCTIONS[name]([_number(_value(each)) for each in given]))
        case ast.BinOp(left=left, op=operator, right=right):
            return _joined(_value(left), operator, _value(right))
    raise ValueError


def _joined(left: _Sum, operator: ast.operator, right: _Sum) -> _Sum:
    match operator:
        case ast.Add() | ast.Sub():
            return _added(left, _times(right, -1 if isinstance(operator, ast.Sub) else 1))
        case ast.Mult() | ast.Div():
            factor = _number(right) if isinstance(operator, ast.Mult) else 1 / _number(right)
            return _times({(0, _kind(right) or _kind(left)): _number(left)}, factor)
        case ast.Pow() if 1 <= _number(right) <= limits.DIE_SIDES and 0 <= _number(left) <= limits.USES:
            return {(int(_number(right)), _kind(right)): _number(left)}
    raise ValueError


def _kind(total: _Sum) -> str:
    return next(iter(total))[1]


def _number(total: _Sum) -> float:
    if any(sides for sides, _ in total):
        raise ValueError
    return round(sum(total.values()), 9)


def _times(total: _Sum, factor: float) -> _Sum:
    if any(abs(count * factor) > limits.NUMBER for count in total.values()):
        raise ValueError
    return {key: round(count * factor, 9) for key, count in total.items()}


def _added(*totals: _Sum) -> _Sum:
    return {key: sum(each.get(key, 0) for each in totals) for total in totals for key in total}

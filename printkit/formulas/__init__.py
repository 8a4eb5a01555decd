"""Formulas, and text with `{{ formulas }}` in it. Each is compiled once, on first use."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted
from printkit.formulas import budget
from printkit.formulas.mechanics.functions import joined, too_big
from printkit.formulas.scope import Formula as Formula
from printkit.formulas.scope import OnDemand as OnDemand
from printkit.formulas.scope import Scope as Scope
from printkit.formulas.scope import value_of as value_of

_DOTTED = re.compile(r"(not )?([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)")
_ONLY_IF = re.compile(r"(?:(?!\b(?:if|else)\b).)+ if ([a-z_]+)(?: is not none)?")
_CONSTANTS = {"true": True, "false": False, "none": None}
_HOLE = re.compile(r"\{\{(.*?)\}\}", re.S)


@lru_cache(maxsize=4096)
def formula(source: str, where: Where | None) -> Formula:
    """A bare expression, as in `if: npc.hp > 10`. Braces around it are allowed."""
    text = source.strip()
    if (whole := _HOLE.fullmatch(text)) and "{{" not in whole[1]:
        text = whole[1].strip()
    if text.lower() in _CONSTANTS or re.fullmatch(r"\d{1,9}", text):
        value = int(text) if text.isdigit() else _CONSTANTS[text.lower()]
        return lambda scope: value
    if word := re.fullmatch(r"'([\w -]*)'", text):
        return lambda scope: word[1]

    def sandboxed(scope: Scope) -> object:
        try:
            return _compiled(text)(scope)
        except Fault as fault:
            raise fault.at(where) from None

    if only_if := _ONLY_IF.fullmatch(text):
        return _unless_missing(only_if[1], sandboxed)
    dotted = _DOTTED.fullmatch(text)
    if not dotted:
        return sandboxed
    negated, (name, *steps) = dotted[1], dotted[2].split(".")

    def looked_up(scope: Scope) -> object:
        """Most formulas only name a value; they skip Jinja unless the name is wrong."""
        try:
            value = scope[name]
            if type(value) is OnDemand:
                value = value.value
            for step in steps:
                value = value[step]
        except (KeyError, TypeError):
            return sandboxed(scope)
        return not value if negated else value

    return looked_up


def _unless_missing(name: str, sandboxed: Formula) -> Formula:
    """`... if shift` is missing for the many cards that have no shift, and Jinja need not be asked."""
    return lambda scope: None if scope.get(name, True) is None else sandboxed(scope)


def loop(source: str, where: Where | None) -> Callable[[Scope], list[Scope]]:
    """`npc in npcs` gives a scope for each item, with `loop.index`, `loop.first` and `loop.last`."""
    found = re.fullmatch(r"\s*([A-Za-z_]\w*)\s+in\s+(.+)", source, re.S)
    if not found:
        raise Fault(f"{quoted(source)} is not a loop", "write it like `for: npc in npcs`", where)
    name, items_of = found[1], formula(found[2], where)

    def scopes(scope: Scope) -> list[Scope]:
        items = items_of(scope) or []
        if isinstance(items, dict):
            items = [{"name": key, "value": value} for key, value in items.items()]
        if not isinstance(items, list | tuple):
            raise Fault(f"{quoted(found[2])} is not a list", "loop over a list, or over `range(n)`", where)
        budget.spend(where, last := len(items))
        return [
            {**scope, name: item, "loop": {"index": index, "first": index == 1, "last": index == last}}
            for index, item in enumerate(items, 1)
        ]

    return scopes


def plain_name(source: str) -> str | None:
    """The `npc` of `npc.hp`. None for a formula that does more than name a value."""
    dotted = _DOTTED.fullmatch(source.strip())
    return dotted[2].partition(".")[0] if dotted else None


def names_in_text(source: str) -> list[str | None]:
    return [plain_name(hole) for hole in _HOLE.findall(source)]


def has_formula(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=4096)
def text_with_formulas(source: str, where: Where | None) -> Formula:
    """A lone `{{ x }}` gives x itself. In longer text, one missing value makes the whole text missing."""
    parts = _HOLE.split(source)
    if any("{%" in literal for literal in parts[::2]):
        raise Fault("`{% ... %}` has no meaning here", "use the `for:` and `if:` keys, or `{{ a if b else c }}`", where)
    if any("{{" in literal for literal in parts[::2]):
        raise Fault("this `{{` is never closed", "add `}}`", where)
    holes = [formula(part, where) for part in parts[1::2]]
    if len(holes) == 1 and not parts[0] and not parts[2]:
        return holes[0]

    pairs = list(zip(holes, parts[2::2], strict=True))

    def filled(scope: Scope) -> str | None:
        text = parts[0]
        for hole, literal in pairs:
            value = hole(scope)
            if value is None:
                return None
            text += (value if type(value) is str else as_text(value)) + literal
            if len(text) > limits.TEXT:
                raise too_big().at(where)
        return text

    return filled


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return joined([as_text(item) for item in value if item is not None], ", ")
    if isinstance(value, dict):
        return value.get("name") or ", ".join(f"{key} {as_text(item)}" for key, item in value.items())
    return "" if value is None else str(value)


@lru_cache(maxsize=4096)
def _compiled(source: str) -> Formula:
    from printkit.formulas.sandbox import compile_formula

    return compile_formula(source)

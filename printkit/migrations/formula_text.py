"""Rewrites formulas as text, before they are compiled."""

from __future__ import annotations

import re
from collections.abc import Callable

from printkit.schema.nodes import scalar, where_of

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_BRACED = re.compile(r"\{\{(.*?)\}\}", re.S)


def replaced(formula: str, pattern: str, replacement: str) -> str:
    """Leaves quoted words alone."""
    either = re.compile(f"(?P<quoted>{_QUOTED})|{pattern}")
    return _in_place_of(formula, either.sub(lambda found: found["quoted"] or found.expand(replacement), formula))


def within_braces(text: str, change: Callable[[str], str]) -> str:
    """Changes each `{{ formula }}` in a text."""
    return _in_place_of(text, _BRACED.sub(lambda found: "{{" + change(found[1]) + "}}", text))


def as_formula(text: str) -> str:
    """A formula that gives what this text, with any `{{ formulas }}` in it, would print."""
    pieces = [f"(({piece}) or '')" if at % 2 else repr(piece) for at, piece in enumerate(_BRACED.split(text))]
    return f"({' ~ '.join(pieces)})"


def _in_place_of(original: str, text: str) -> str:
    return scalar(text, where) if (where := where_of(original)) else text

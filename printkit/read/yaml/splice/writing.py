"""New values as YAML, in the manner of the examples: brackets for what is short, lines for the rest."""

from __future__ import annotations

import re
from collections.abc import Mapping

import yaml

from printkit.read.yaml.parsing import EMPTY
from printkit.read.yaml.splice.marks import Alias

_LINE = 100
_NOT_PLAIN = re.compile(r"""^[\s?:,\[\]{}#&*!|>'"%@`]|^-(?![\w.])|^\.\.\.|^<<$|[\s:]$|:\s|\s#|\xa0""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?:]")


def scalar(text: str, in_brackets: bool, quote: str = "") -> str:
    """Text as YAML, quoted only if it must be, or if the old value had this `quote`."""
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    is_special = _NOT_PLAIN.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text))
    if quote == '"' or is_special or text in EMPTY or not text.isprintable():
        # The slice is a plain string. A value read from a file is a subclass, which would be dumped with a tag.
        return yaml.dump(text[:], default_style='"', allow_unicode=True, width=float("inf")).rstrip("\n")
    return text


def inline(value: object, in_brackets: bool, quote: str = "") -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, Alias):
        return f"*{value.anchor}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    return "null" if value is None else scalar(str(value), in_brackets, quote)


def after_key(value: object, indent: int) -> str:
    """What follows `key:`, for a key that is indented so far."""
    inner = "\n" + " " * (indent + 2)
    if isinstance(value, list) and any(isinstance(each, dict) or _is_long(value) for each in value):
        return "".join(f"{inner}- {item(each, indent + 4)}" for each in value)
    if isinstance(value, dict) and _is_long(value):
        return inner + _pairs(value, indent + 2)
    return " " + inline(value, False)


def item(value: object, indent: int, as_lines: bool = False) -> str:
    """What follows a list's dash. `indent` is the column at which it starts."""
    if isinstance(value, dict) and value and (as_lines or _is_long(value)):
        return _pairs(value, indent)
    return inline(value, False)


def paragraphs(text: str, indent: int) -> str:
    """Text of several lines, kept as lines."""
    return "|-" + "".join("\n" + (" " * indent + line if line else "") for line in text.split("\n"))


def indented(lines: str, more: int) -> str:
    return re.sub(r"^(?=.)", " " * more, lines, flags=re.M)


def _pairs(value: Mapping[str, object], indent: int) -> str:
    lines = (f"{scalar(key, False)}:{after_key(each, indent)}" for key, each in value.items())
    return ("\n" + " " * indent).join(lines)


def _is_long(value: object) -> bool:
    return len(inline(value, False)) > _LINE

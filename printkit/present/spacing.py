"""Non-breaking spaces, which keep a figure on one line with its unit or its label."""

from __future__ import annotations

import re
from functools import cache

from printkit.model.words import UnitWords

_NO_BREAK = "\xa0"


def unbroken_prose(text: str, units: UnitWords) -> str:
    after, before = map(_any_of, units)
    text = re.sub(rf"(?<=\d) (?={after}\b)", _NO_BREAK, text)
    return re.sub(rf"\b({before}) (?=\d)", rf"\1{_NO_BREAK}", text)


def unbroken_note(text: str, units: UnitWords) -> str:
    """A note is a few words, so a figure at its end also stays with the word before it, as in `Recharge 5-6`."""
    before_a_last_figure = rf" (?=\d+(?:-6| {_any_of(units.after_a_figure)})?$)"
    return unbroken_prose(re.sub(before_a_last_figure, _NO_BREAK, text), units)


@cache
def _any_of(listed: str) -> str:
    return f"(?:{'|'.join(re.escape(word.strip()) for word in listed.split(',') if word.strip())})"

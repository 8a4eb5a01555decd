"""Non-breaking spaces, which keep a figure on one line with its unit or its label."""

from __future__ import annotations

import re

_NO_BREAK = "\xa0"
_BESIDE_A_FIGURE = re.compile(r"(?<=\d) (?=(?:ft|HP|min|minutes?|h)\b)|(?<=\bDC) (?=\d)")
_BEFORE_A_LAST_FIGURE = re.compile(r" (?=\d+(?:-6| ft)?$)")


def unbroken_prose(text: str) -> str:
    return _BESIDE_A_FIGURE.sub(_NO_BREAK, text)


def unbroken_note(text: str) -> str:
    """A note is a few words, so a figure at its end also stays with the word before it, as in `Recharge 5-6`."""
    return unbroken_prose(_BEFORE_A_LAST_FIGURE.sub(_NO_BREAK, text))

"""Non-breaking spaces, which keep a figure on one line with its unit or its label."""

from __future__ import annotations

import re

_NO_BREAK = "\xa0"
_BESIDE_A_FIGURE = re.compile(r"(?<=\d) (?=(?:ft|HP)\b)|(?<=\bDC) (?=\d)")
# A note is a few words, so that its times and its last figure can be kept whole too.
_IN_A_NOTE = re.compile(r"(?<=\d) (?=ft|min|h\b)| (?=\d+(?:-6| ft)?$)")


def unbroken_prose(text: str) -> str:
    return _BESIDE_A_FIGURE.sub(_NO_BREAK, text)


def unbroken_note(text: str) -> str:
    return _IN_A_NOTE.sub(_NO_BREAK, text)

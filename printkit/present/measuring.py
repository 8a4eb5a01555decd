"""The width of text, for the few choices that a view makes before anything is typeset."""

from __future__ import annotations

from printkit.art.fonts import built_in_font

# One face for every theme, so that a change of theme does not change what a page says.
_YARDSTICK = "FiraSans-Regular"


def ems(text: str) -> float:
    """The width of the text on one line, in multiples of its type's size."""
    return built_in_font(_YARDSTICK).widths[text]

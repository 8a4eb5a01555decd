"""Chooses an icon for a heading of the DM screen, from the list in choices/headings.txt."""

from __future__ import annotations

from functools import cache

from printkit.art.word_lists import choice_lines, words_of


def heading_icon(heading: str) -> str | None:
    words = words_of(heading)
    return next((icon for icon, stems in _stems_by_icon() if any(word.startswith(stems) for word in words)), None)


@cache
def _stems_by_icon() -> list[tuple[str, tuple[str, ...]]]:
    return list(choice_lines("headings"))

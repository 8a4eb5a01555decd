"""The game-icons.net set, which the install builds into printkit/_built."""

from __future__ import annotations

from functools import cache

from printkit.art.drawing import Outline
from printkit.files import shipped

PREFIX = "game:"
FOLDER = shipped.PACKAGE / "_built" / "game-icons"

_GRID = 1000  # an icon's side in the built files


@cache
def artists() -> dict[str, str]:
    """The artist of each icon in the set, by the icon's name."""
    found: dict[str, str] = {}
    for block in shipped.text(shipped.PACKAGE / "art" / "artists.txt").split("\n\n")[1:]:
        artist, names = block.split(":\n")
        found.update(dict.fromkeys(names.split(), artist))
    return found


def outlines(name: str) -> tuple[Outline, ...]:
    """The outlines of an icon in `artists()`. Each icon is a line in the file for its first two letters."""
    text = shipped.text(FOLDER / f"{name[:2]}.txt")
    start = text.index(f"\n{name}:") + len(name) + 2
    written = (step.split() for step in text[start : text.index("\n", start)].split(","))
    return (Outline(tuple((letter, *[int(number) / _GRID for number in numbers]) for letter, *numbers in written)),)

"""What stands on paper for a figure that a player is to pencil in."""

import re

BLANK = "___"  # the built-in templates draw a box for it where they can

_FIGURE = re.compile(r"[+−-]?\d+(?:d\d+)?(?:[+−-]\d+(?:d\d+)?)*")


def with_blanks(text: str) -> str:
    """`DC ___ Dex` for `DC 13 Dex`."""
    return _FIGURE.sub(BLANK, text)

"""Limits that stat blocks put in a name, as in `Legendary Resistance (3/Day)`."""

from __future__ import annotations

import re

_ANY_LIMIT = re.compile(r"\((?:\d+ ?/ ?\w|once a )", re.I)
_PER_DAY = re.compile(r"(.*) \((\d{1,2})/day\b.*\)", re.I)


def states_a_limit(name: str) -> bool:
    return bool(_ANY_LIMIT.search(name))


def daily_uses(name: str) -> tuple[str, int]:
    """The name without its limit, and its uses in a day. They are 0 if it states none."""
    found = _PER_DAY.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, 0)

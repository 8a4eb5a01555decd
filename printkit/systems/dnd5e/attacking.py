"""Marks the actions that attack by way of another, such as a Swallow that starts with a Bite."""

from __future__ import annotations

import re

from printkit.schema.record import Record

_MAKES_ONE = re.compile(r"(?:[\w'’-]+ ){1,4}?makes (?:one|an?) ([^.,;\n]{1,60})", re.I)


def mark_borrowed_attacks(creature: Record) -> None:
    """A rule set can then put them where attack rolls fall."""
    attacks = tuple(action["name"].casefold() for action in creature["actions"] if _rolls_to_hit(action))
    creature["actions"] = [
        action.changed(attack=True) if _starts_with_one_of(attacks, action) else action
        for action in creature["actions"]
    ]


def _rolls_to_hit(action: Record) -> bool:
    return bool(action["name"]) and action["to_hit"] is not None


def _starts_with_one_of(attacks: tuple[str, ...], action: Record) -> bool:
    found = None if _rolls_to_hit(action) or action["makes"] else _MAKES_ONE.match(action["text"] or "")
    return bool(found and found[1].casefold().startswith(attacks))

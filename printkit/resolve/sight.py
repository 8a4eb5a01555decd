"""PASSING: goes when present/ and typeset/ read `fight.public`, `fight.at_start` and `fight.unmasked`."""

from typing import Any


def public_fight(fight: Any, rules: Any) -> Any:
    return fight.public


def in_sight(fight: Any, rules: Any) -> Any:
    return fight.at_start


def unmasked(fight: Any) -> Any:
    return fight.unmasked

"""The creatures and cards that a rule set brings, and whom to thank for them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Credit:
    text: str
    short: str  # for a card's foot

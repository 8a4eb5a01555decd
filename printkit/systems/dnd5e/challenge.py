"""What a 5e challenge rating is worth, and the proficiency bonus that goes with it."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

_XP_BELOW_ONE = {Fraction(0): 10, Fraction(1, 8): 25, Fraction(1, 4): 50, Fraction(1, 2): 100}
_XP_FROM_ONE = (
    *(200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900),
    *(7_200, 8_400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000),
    *(33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
_XP = _XP_BELOW_ONE | {Fraction(rating): xp for rating, xp in enumerate(_XP_FROM_ONE, 1)}
_RATING = re.compile(r"(?:cr ?)?(1 ?/ ?[248]|\d{0,2}\.\d{1,3}|\d{1,2})(?: ?\(.*\))?")


def challenge(typed: object) -> Fraction | None:
    """`5`, `1/4`, `¼`, `0.25` or `CR 5 (1,800 XP)`. None for anything else."""
    plain = unicodedata.normalize("NFKC", str(typed)).replace("⁄", "/").replace(",", ".").strip().lower()
    found = _RATING.fullmatch(plain)
    return Fraction(found[1].replace(" ", "")) if found else None


def challenge_xp(typed: object) -> int | None:
    rating = challenge(typed)
    return None if rating is None else _XP.get(rating)


def challenge_proficiency(typed: object) -> int | None:
    rating = challenge(typed)
    return None if rating is None else proficiency_at(int(rating))


def proficiency_at(level: int) -> int:
    """The bonus at a character's level, or at a whole challenge rating."""
    return 2 + max(0, level - 1) // 4

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.diagnostics import Fault
from printkit.formulas.mechanics import dice, odds
from printkit.schema.dice import tidy as tidied


@pytest.mark.parametrize(
    ("typed", "tidy", "flat", "average"),
    [
        ("7", "7", 7, 7),
        ("d6", "1d6", 3, 3),
        ("1d10+4", "1d10+4", 9, 9),
        ("2d6+3 slashing", "2d6+3 slashing", 9, 10),
        ("2D6 − 1 Slashing damage", "2d6-1 slashing", 5, 6),
        ("10 (2d6 + 3)", "2d6+3", 9, 10),
        ("1d8 + 2 piercing plus 2d6 fire", "1d8+2 piercing plus 2d6 fire", 12, 13),
        ("1d8 cold + 1d6 fire", "1d8 cold plus 1d6 fire", 7, 7),
        ("1d3 + 1d3", "1d3+1d3", 3, 4),
        ("1d4-3", "1d4-3", 1, 0),
        ("1d8+3 slashing or 1d10+3 two-handed", "1d8+3 slashing or 1d10+3 two-handed", 7, 7),
    ],
)
def test_damage(typed, tidy, flat, average):
    assert (tidied(typed), dice.half_maximum(typed), dice.average(typed)) == (tidy, flat, average)


@pytest.mark.parametrize(
    "typed", ["1d+3", "lots", "2d0", "0d6", "1d6+", "1001d6", "600d6 plus 600d4", "1d6 1d8", "1d6 plus STR"]
)
def test_bad_damage_is_refused(typed):
    with pytest.raises(Fault):
        tidied(typed)


@given(st.integers(1, 3), st.integers(1, 8), st.integers(-3, 3), st.integers(-5, 30))
def test_odds_match_counting_every_throw(count, sides, bonus, target):
    totals = [sum(throw) + bonus for throw in itertools.product(range(1, sides + 1), repeat=count)]
    roll = f"{count}d{sides}{bonus:+}"
    assert odds.chance_at_least(roll, target) == sum(total >= target for total in totals) / len(totals)
    assert odds.chance_at_most(roll, target) == sum(total <= target for total in totals) / len(totals)

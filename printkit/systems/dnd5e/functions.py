"""The functions that 5e gives to formulas."""

from printkit.systems.dnd5e.challenge import challenge_xp

FUNCTIONS = (challenge_xp,)

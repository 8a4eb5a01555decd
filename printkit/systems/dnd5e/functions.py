"""The functions that 5e gives to formulas."""

from printkit.systems.dnd5e.challenge import challenge_xp
from printkit.systems.dnd5e.classes import without_level

FUNCTIONS = (challenge_xp, without_level)

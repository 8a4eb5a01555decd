"""Dice, odds and the rules' arithmetic, as small pure functions."""

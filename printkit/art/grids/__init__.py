"""Finds the grid that is drawn on a map, in plain Python on gray pixels."""

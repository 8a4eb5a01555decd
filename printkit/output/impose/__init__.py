"""Pieces to sheets: grids, marks, bleed and backs."""

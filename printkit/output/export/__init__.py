"""Sheets to files: PDF, PNG (a render of that PDF) and SVG (the cut and fold paths)."""

"""Rule sets and layouts, their formulas, and the arithmetic that those call."""

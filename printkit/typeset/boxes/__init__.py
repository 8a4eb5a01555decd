"""Boxes that measure and draw themselves: text fitting, rows, columns and page breaks."""

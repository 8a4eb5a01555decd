"""Boxes to frames: rows, columns, tables, text fitting and page breaks."""

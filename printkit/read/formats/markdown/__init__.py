"""Stat blocks that are written out, in Markdown or as pasted text."""

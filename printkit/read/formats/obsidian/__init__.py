"""Obsidian's notes, and its Fantasy Statblocks and Initiative Tracker plugins."""

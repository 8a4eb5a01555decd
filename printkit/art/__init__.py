"""Fonts, icons, portraits and themes."""

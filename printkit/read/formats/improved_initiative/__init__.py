"""Improved Initiative's JSON."""

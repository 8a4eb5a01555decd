"""The built-in monsters, and how creatures are found by name."""

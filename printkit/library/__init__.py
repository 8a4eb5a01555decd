"""The built-in monsters and spells, and how they are found by name."""

"""The built-in systems, one folder each: rules, starters, screen blocks, libraries and any Python."""

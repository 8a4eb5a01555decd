"""JSON files: which tool each item is from, and which reader takes it."""

"""Open5e's JSON."""

"""The 5e API's JSON."""

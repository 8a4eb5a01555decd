"""The XML of Fight Club 5 and Game Master 5."""

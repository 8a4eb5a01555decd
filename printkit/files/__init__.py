"""The one door to the outside. No other package opens, lists or writes a file."""

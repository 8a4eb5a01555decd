"""The libraries of creatures and cards that a rule set names, and how their entries are found by name."""

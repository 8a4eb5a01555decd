"""What the readers of all formats share: the builders of creatures and cards, and the reading of prose."""

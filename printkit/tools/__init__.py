"""The work behind the commands that do not build a kit."""

"""What templates are given: the encounter as plain data, for the DM and for the players."""

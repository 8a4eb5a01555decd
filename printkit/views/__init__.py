"""What templates are given: a fight as plain data, for the DM and for the players."""

"""What is already on paper: the history of it, what a kit adds to it, and the receipt of the last build."""

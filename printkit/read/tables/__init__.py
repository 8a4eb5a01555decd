"""The user's own tables for the DM screen."""

"""Text and YAML as people save them, with the position of every value."""

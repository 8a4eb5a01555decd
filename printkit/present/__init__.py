"""The third step: an `Evening` is arranged into the views that templates print."""

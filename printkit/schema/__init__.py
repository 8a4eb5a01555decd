"""Tables of keys, and the reading of the values that people type for them."""

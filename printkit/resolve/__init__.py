"""The second step: entries become an `Evening`, with every figure worked out once."""

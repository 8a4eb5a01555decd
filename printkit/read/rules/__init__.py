"""Rule sets: found, merged with what they extend, and checked."""

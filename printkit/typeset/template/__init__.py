"""Templates: YAML trees, compiled once and bound to data to make boxes."""

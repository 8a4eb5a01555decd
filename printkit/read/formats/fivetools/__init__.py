"""5etools' JSON."""

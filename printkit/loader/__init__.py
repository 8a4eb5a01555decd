"""From an encounter file, and the files that it names, to an `Evening`."""

"""The local server: the one part of the studio that knows HTTP, threads and the disk."""

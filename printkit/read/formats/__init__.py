"""Other tools' files, with a folder for each format. Each reader gives entries as a user would type them."""

from printkit.read.formats.detecting import files_in, mentions_stats, read, split_path
from printkit.read.formats.listing import Imported, Listing, Reading

__all__ = ["Imported", "Listing", "Reading", "files_in", "mentions_stats", "read", "split_path"]

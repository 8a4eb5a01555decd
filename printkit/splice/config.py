"""Adds to the user's config file, and leaves its comments and other settings as they are."""

from __future__ import annotations

from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Report
from printkit.files.door import DiskFiles
from printkit.files.system import config_path
from printkit.files.writing import write_all
from printkit.source.nodes import as_list, plain_key
from printkit.source.text import read_text
from printkit.splice.document import Document


def remember_folder(folder: Path) -> Path:
    """Lets every encounter read from this folder from now on. Returns the path of the config file."""
    files, path = DiskFiles(), config_path()
    text = read_text(path, files, Report()) if files.exists(path) else ""
    try:
        document = Document(text)
        if document.tree is None:
            document = Document(f"{text.rstrip()}\nversion: {limits.FORMAT_VERSION}\n".lstrip())
        if not isinstance(document.tree, dict):
            raise Fault("it is not a list of `key: value` lines")
        key = next((key for key in document.tree if plain_key(key) == "folders"), "folders")
        document.put((key,), list(dict.fromkeys([*as_list(document.get((key,))), folder.as_posix()])))
        data = document.text.encode()
    except (Fault, UnicodeError):
        raise Fault(f"I cannot add {folder} to {path} safely", "list it there under `folders` by hand") from None
    write_all([(files.identity(path), data)])
    return path

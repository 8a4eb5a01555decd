"""Adds to the user's config file, and leaves its comments and other settings as they are."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from printkit import units
from printkit.diagnostics import Fault, Report
from printkit.files.filesystem import DiskFiles
from printkit.files.system import config_path
from printkit.files.writing import write_all
from printkit.migrations import versions
from printkit.read.text import read_text
from printkit.read.yaml.parsing import parse, read_document
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.marks import Steps
from printkit.schema.nodes import as_list, plain_key


def remember_folder(folder: Path) -> Path:
    """Lets every encounter read from this folder from now on. Returns the path of the config file."""

    def change(config: Document) -> None:
        steps = _as_spelt(config, "folders") or ("folders",)
        config.put(steps, list(dict.fromkeys([*as_list(config.get(steps)), folder.as_posix()])))

    return _save(change, str(folder), "list it there under `folders` by hand")


def save_offset(offset: str) -> Path:
    """Keeps the printer's offset for every build. Returns the path of the config file."""
    return _save_lengths("offset", units.offset(offset))


def save_margin(margin: str) -> Path:
    """Keeps the printer's margin for every build. Returns the path of the config file."""
    return _save_lengths("margin", units.margin(margin))


def _save_lengths(key: str, lengths: units.Size) -> Path:
    value = ",".join(f"{round(points / units.MM, 2):g}mm" for points in lengths)

    def change(config: Document) -> None:
        config.put(_as_spelt(config, "print", key) or _as_spelt(config, key) or (key,), value)

    return _save(change, f"the {key}", f"add the line `{key}: {value}` by hand")


def _as_spelt(config: Document, *keys: str) -> Steps | None:
    """The steps to a setting, as the file spells them. None if the file lacks it."""
    steps: Steps = ()
    for wanted in keys:
        holder = config.get(steps)
        if not isinstance(holder, dict) or not (key := next((key for key in holder if plain_key(key) == wanted), None)):
            return None
        steps = (*steps, key)
    return steps


def _save(change: Callable[[Document], None], what: str, by_hand: str) -> Path:
    files, path = DiskFiles(), config_path()
    text = read_text(path, files, Report()) if files.exists(path) else ""
    if parse(text, str(path), Report()) is None:
        text = f"{text.rstrip()}\nversion: {versions.CONFIG.version}\n".lstrip()
    else:
        read_document(path, files, Report(), versions.CONFIG)  # refuses a file of another shape, or of a later format
    try:
        change(config := Document(text))
        data = config.text.encode()
    except (Fault, UnicodeError):
        raise Fault(f"I cannot add {what} to {path} safely", by_hand) from None
    write_all([(files.identity(path), data)])
    return path

"""Finds the picture that another tool's entry names, as Obsidian would, or says why the entry goes without."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from printkit.diagnostics import quoted
from printkit.files.filesystem import Files
from printkit.read.formats.listing import Imported
from printkit.read.formats.shared import markup
from printkit.schema.nodes import scalar

_READABLE = (".png", ".jpg", ".jpeg", ".webp")
_vaults: WeakKeyDictionary[Files, dict[Path, dict[str, Path]]] = WeakKeyDictionary()


def attach(entry: Imported, files: Files) -> None:
    if not entry.picture:
        return
    named = markup.with_wikilinks(entry.picture).strip("![]<> ").partition("|")[0]
    folder = Path(entry.where.file).parent
    if re.match(r"https?:|data:|/api/", named):
        why, hint = "is on the web", "save it on this computer, and give its path as `portrait`"
    elif not (target := unquote(re.sub(r'#.*|\?\d+$| ".*', "", named[:500]))).lower().endswith(_READABLE):
        why, hint = "is not a PNG, JPEG or WebP file", "save it as one, and give its path as `portrait`"
    elif found := _find(target.replace("\\", "/").lstrip("/"), folder, files):
        entry["portrait"] = scalar(files.way_to(found, folder), entry.where)
        return
    else:
        why, hint = "was not found", "put it beside this file, or give its path as `portrait`"
    shown = named if len(named) < 60 or named.startswith("data:") else "..." + named[-50:]
    entry.note(f"the picture {quoted(shown)} {why}, so an icon is printed", hint)


def _find(target: str, folder: Path, files: Files) -> Path | None:
    """Beside the file, or anywhere in its vault.

    A place that may not be read is given untried, so that it is refused, and asked for, only if the entry is used.
    """
    if not files.may_read(folder / target) or files.is_file(folder / target):
        return folder / target
    own = files.identity(folder)
    vault = files.vault_around(own)
    root = vault or own
    if vault and (not files.may_read(vault / target) or files.is_file(vault / target)):
        return vault / target
    if vault and not files.may_read(vault):
        return vault / Path(target).name
    indexes = _vaults.setdefault(files, {})
    if root not in indexes:
        # Outside a vault, only the folders that usually hold attachments are searched.
        folders = [root] if vault else [root / name for name in ("attachments", "assets", "images", "img")]
        readable = [each for each in folders if files.may_read(each) and files.is_folder(each)]
        found = [path for each in readable for path in files.files_in(each)]
        indexes[root] = {_plain(path.name): path for path in reversed(found)}
    return indexes[root].get(_plain(Path(target).name))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()

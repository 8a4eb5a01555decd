"""What users paste or drop: stat blocks, files of creatures, and pictures. Each is read before anything is kept."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from printkit import limits
from printkit.art import images
from printkit.art.fonts import font_file
from printkit.art.map_pixels import map_master
from printkit.art.svg import svg_outlines
from printkit.diagnostics import Fault, PrintkitError, Report
from printkit.files.filesystem import Blob, MemoryFiles
from printkit.files.folder import Folder
from printkit.model.ruleset import RuleSet
from printkit.read import formats, universal_vtt
from printkit.read.battle_map import map_picture
from printkit.read.borrowing import fits_from_5e
from printkit.schema.nodes import as_list
from printkit.studio.home import file_stem
from printkit.studio.plain_messages import plain_advice, plain_message

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_LISTS = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".markdown", ".json", ".xml", ".xlsx", ".xlsm")
_FOLDERS = {"map": "maps", "portrait": "pictures", "icon": "pictures", "font": "fonts"}
_WANTED = {
    "portrait": "a PNG, JPEG or WebP picture",
    "icon": "an SVG file",
    "font": "a TrueType font",
    "map": "a picture or a Universal VTT file",
}
_PASTED = "the pasted text"


@contextmanager
def _in_a_forms_words() -> Iterator[None]:
    try:
        yield
    except (Fault, PrintkitError) as fault:
        first = fault.diagnostics[0]
        raise Fault(plain_message(first.message, {}), plain_advice(first.hint, {}), first.where) from None


@_in_a_forms_words()
def pasted(text: str, role: str, rules: RuleSet) -> dict[str, Any]:
    """Its entries as a user would type them, and what the reader had to say."""
    report = Report()
    entries = _as_a_file(text, role, rules, report)
    if any(str(entry.get("name")).casefold() == _PASTED for entry in entries):
        raise Fault("this stat block has no name", "type its name on a line above it")
    if len(entries) > limits.PASTED:
        raise Fault(f"{len(entries):,} are over the limit of {limits.PASTED} in one paste", "add them as a file")
    if "all" not in rules.from_5e:
        entries = [_adopted(entry, rules, report) for entry in entries]
    notes = [(plain_message(each.message, {}), plain_advice(each.hint, {})) for each in report.diagnostics]
    return {"entries": entries, "notes": [" ".join(_sentence(part) for part in note if part) for note in notes]}


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:] + "." * words[-1].isalnum()


def _adopted(entry: dict[str, Any], rules: RuleSet, report: Report) -> dict[str, Any]:
    """Of a 5e stat block, only what prints in this game is kept, so that what is typed over it prints too."""
    if "written_for" not in entry:
        return entry
    own = {key: value for key, value in entry.items() if fits_from_5e(key, rules.creature, True, rules)}
    del own["written_for"]
    for key in own.keys() & {"actions", "traits"}:
        own[key] = [
            {key: value for key, value in part.items() if fits_from_5e(key, rules.action, False, rules)}
            for part in own[key]
        ]
    message = f"the figures of {entry.get('name')} that mean something else in {rules.name} are left out"
    report.note(None, message, "open it, and type its own")
    return own


def _as_a_file(text: str, role: str, rules: RuleSet, report: Report) -> list[dict[str, Any]]:
    listing = _listing(_PASTED, text.encode(errors="replace"), role, rules, report)
    entries = [each for each in _entries(listing, role, _PASTED) if isinstance(each, dict) and each]
    report.extend(remark for entry in listing.imported() for remark in entry.remarks)
    keys = rules.card if role == "cards" else rules.creature
    if not any({"name", "from"} & set(map(keys.key_for, each)) for each in entries):
        raise Fault("I found no stat block in this text", "copy all of it, from its name to its last action")
    return entries


@_in_a_forms_words()
def dropped(folder: Folder, beside: str, name: str, data: bytes, role: str, rules: RuleSet) -> dict[str, Any]:
    """Keeps a copy near the file `beside`, and gives its path from there. No file is ever replaced."""
    given = PurePosixPath(name.replace("\\", "/"))
    suffix, count = given.suffix.lower(), 0
    if role == "portrait" and suffix in PICTURES:
        images.master(Blob.of(given.name, data))
    elif role == "map" and suffix in (*PICTURES, *universal_vtt.SUFFIXES):
        map_master(map_picture(Blob.of(given.name, data))[0])
    elif role == "icon" and suffix == ".svg":
        svg_outlines(data, given.name)
    elif role == "font" and suffix in (".ttf", ".ttc"):
        font_file(Path(given.name), MemoryFiles({given.name: data}))
    elif role in ("party", "npcs", "cards") and suffix in _LISTS:
        listing = _listing(given.name, data, role, rules, Report())
        count = limits.PIECES if listing.unclear else len(_entries(listing, role, given.name))
    else:
        wanted = _WANTED.get(role, "a spreadsheet, a note or a stat block")
        raise Fault(f"{given.name[:80]} cannot be used here", f"choose {wanted}")
    home = posixpath.dirname(beside)
    kept = posixpath.join(home, _FOLDERS.get(role, ""), file_stem(given.stem) + suffix)
    if not _holds(folder, kept, data):
        folder.write(kept := folder.free_name(kept), data)
    return {"path": posixpath.relpath(kept, home or "."), "count": count}


def _holds(folder: Folder, name: str, data: bytes) -> bool:
    try:
        return folder.read(name, len(data)) == data
    except Fault:
        return False


def _listing(name: str, data: bytes, role: str, rules: RuleSet, report: Report) -> formats.Listing:
    reading = formats.Reading(rules.card if role == "cards" else rules.creature, rules.action, report, role)
    listing = formats.read(Path(name), "", MemoryFiles({name: data}), reading)
    report.stop_if_failed()
    return listing


def _entries(listing: formats.Listing, role: str, name: str) -> list[Any]:
    return as_list(listing.for_role(role, Path(name)))

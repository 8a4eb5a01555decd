"""Other tools' files, recognised by content. Each reader gives entries as a user would type them in an encounter."""

from __future__ import annotations

import re
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.files.door import Files
from printkit.readers.listing import Listing, Reading
from printkit.source import tree
from printkit.source.text import decode

__all__ = ["Listing", "Reading", "files_in", "mentions_stats", "read", "split_path"]

_IN_A_FOLDER = (".yaml", ".yml", ".md", ".markdown", ".json", ".csv", ".tsv", ".xlsx", ".xlsm")
_STATS = re.compile(rb"```\s*statblock|^statblock:|^npcs:|^\s*-? *(hp|ac):|armou?r class|\"monster\"", re.I | re.M)
_MARKDOWN = re.compile(
    r"^[> \t]*(?:(?:```|~~~)\s*(?:statblock|encounter)|(?:[-*] +)?(?:\*\*|__)(?:AC|Armou?r Class)\b)", re.I | re.M
)
_FRONT_MATTER = re.compile(r"\s*---\n.*?^statblock:", re.S | re.M)
_YAML_START = re.compile(r"""-(\s|$)|---|[\[{]|["']?[\w +-]+["']?:(\s|$)""")


def split_path(named: str, files: Files) -> tuple[Path, str]:
    """`Book.xlsx#Undead` is a file and a part of it, unless a file has that whole name."""
    found = re.fullmatch(r"(.*\.\w+)#(.*)", named, re.S)
    return (Path(found[1]), found[2].strip()) if found and not files.exists(Path(named)) else (Path(named), "")


def read(path: Path, part: str, files: Files, reading: Reading) -> Listing:
    data, name = files.read(path, limits.IMPORT_BYTES), str(path)
    if data.startswith(b"PK\x03\x04"):
        from printkit.readers import sheets, workbook

        return sheets.read_rows(workbook.rows(data, name, part), name, reading)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this is an old Excel file, or one with a password", "save it as XLSX or CSV", Where(name))
    text, suffix = decode(data, name, reading.report), path.suffix.lower()
    first_line = next((line[0].strip() for line in re.finditer(r"^[ \t]*[^#\s].*", text, re.M)), "")
    if re.match(r'\s*(\{\s*"|\[\s*\{\s*")', text) or suffix == ".json":
        from printkit.readers import json_files

        if (listing := json_files.read(text, name, reading, is_sure=suffix == ".json")) is not None:
            return listing
    is_note = suffix in (".md", ".markdown")
    has_marks = any(mark in text for mark in "`~*_")  # spares a large sheet the slow search
    if suffix not in (".yaml", ".yml") and ((has_marks and _MARKDOWN.search(text)) or _FRONT_MATTER.match(text)):
        from printkit.readers import notes

        return notes.read(text, name, part, reading)
    if is_note and not re.match(r"(- *\{? *name|npcs|party|cards|version):", first_line, re.I):
        return Listing()
    if (_YAML_START.match(first_line) and suffix not in (".csv", ".tsv")) or (
        suffix in (".yaml", ".yml") and "," not in first_line
    ):
        return Listing.of_document(tree.parse(text, name, reading.report), name, reading)
    if not first_line:
        return Listing()
    from printkit.readers import sheets

    return sheets.read_rows(sheets.text_rows(text, name, reading), name, reading)


def files_in(folder: Path, files: Files) -> list[Path]:
    """Those of a folder that may hold creatures. Office's lock files start with `~$`."""
    found = files.files_in(folder)
    return [path for path in found if path.suffix.lower() in _IN_A_FOLDER and not path.name.startswith("~$")]


def mentions_stats(path: Path, files: Files) -> bool:
    try:
        return path.suffix.lower() == ".xlsx" or bool(_STATS.search(files.read(path, limits.IMPORT_BYTES)))
    except Fault:
        return True

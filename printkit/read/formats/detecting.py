"""Tells a file's format by its content, and hands it to that format's reader, which is imported only then."""

from __future__ import annotations

import re
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault, Where
from printkit.files.filesystem import Files
from printkit.read.formats.listing import Listing, Reading
from printkit.read.text import decode
from printkit.read.yaml.parsing import parse
from printkit.schema.nodes import as_list

_IN_A_FOLDER = (".yaml", ".yml", ".md", ".markdown", ".txt", ".json", ".xml", ".csv", ".tsv", ".xlsx", ".xlsm")
_STATS = re.compile(
    rb"```\s*statblock|^statblock:|^npcs:|^[ \t-]*(hp|ac):|armou?r class|\"monster\"|<monster", re.I | re.M
)
_MARKDOWN = re.compile(
    r"^[> \t]*+(?:(?:```|~~~) *+(?:statblock|encounter)|(?:[-*] +)?(?:\*\*|__)(?:AC|Armou?r Class)\b)|`encounter:\s",
    re.I | re.M,
)
_FRONT_MATTER = re.compile(r"\s*+---\n.*?^statblock:", re.S | re.M)
_PASTED = re.compile(
    r"(?:^(?:\w[^\n,;:]{0,60}: (?=AC \d))?|; (?=AC \d))(?:AC|Armou?r ?Class|HP|Hit ?Points)(?:[: ] *+\d|:?$)",
    re.I | re.M,
)
_AS_IN_A_BOOK = re.compile(r"^(?:Armou?r Class|Hit Points|STR): \d+ \(|^\w[^:\n]*: (?:Melee|Ranged) ", re.M)
_HEADER = re.compile(r'(?:[^,;\t]*[,;\t])*?"?name"?(?:[,;\t]|$)', re.I)
_YAML_START = re.compile(r"""-(\s|$)|---|[\[{]|["']?[\w +-]+["']?:(\s|$)""")
_OWN_YAML = re.compile(r"(- *\{? *name|npcs|party|cards|version):", re.I)


def split_path(named: str, files: Files) -> tuple[Path, str]:
    """`Book.xlsx#Undead` is a file and a part of it, unless a file has that whole name."""
    found = re.fullmatch(r"(.*\.\w+)#(.*)", named, re.S)
    return (Path(found[1]), found[2].strip()) if found and not files.exists(Path(named)) else (Path(named), "")


def read(path: Path, part: str, files: Files, reading: Reading) -> Listing:
    data, name = files.read(path, limits.IMPORT_BYTES), str(path)
    if data.startswith(b"PK\x03\x04"):
        from printkit.read.formats.spreadsheets import workbook
        from printkit.read.formats.spreadsheets.rows import read_rows

        return read_rows(workbook.rows(data, name, part, reading.report), name, reading)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("this is an old Excel file, or one with a password", "save it as XLSX or CSV", Where(name))
    if data.startswith(b"%PDF"):
        raise Fault("this is a PDF", "copy the stat block's text into a .txt file, and name that", Where(name))
    listing = _read_text(decode(data, name, reading.report, files.code_page), name, part, reading)
    if any(listing.imported()):
        _check(listing, reading.role)
    for entry in listing.imported():
        if entry.picture:
            from printkit.read.formats.shared import pictures

            pictures.attach(entry, files)
    return listing


def _check(listing: Listing, role: str) -> None:
    from printkit.read.formats.shared import doubts

    heroes, cards = ({id(each) for each in as_list(listing.by_role.get(own))} for own in ("party", "cards"))
    for entry in listing.imported():
        if id(entry) not in cards:
            doubts.check(entry, is_hero=role == "party" or id(entry) in heroes)


def _read_text(text: str, name: str, part: str, reading: Reading) -> Listing:
    suffix = Path(name).suffix.lower()
    first_line = next((line[0].strip() for line in re.finditer(r"^[ \t]*+[^#\s].*", text, re.M)), "")
    is_note, is_yaml, is_sheet = suffix in (".md", ".markdown"), suffix in (".yaml", ".yml"), suffix in (".csv", ".tsv")
    if re.match(r'\s*+(\{\s*+"|\[\s*+\{\s*+")', text) or suffix == ".json":
        from printkit.read.formats.json.files import read_json

        if (listing := read_json(text, name, part, reading, is_sure=suffix == ".json")) is not None:
            return listing
    if re.match(r"\s*+<(\?xml|compendium|campaign|monster)\b", text, re.I) or suffix == ".xml":
        from printkit.read.formats.fight_club.entries import read_fight_club

        return read_fight_club(text, name, part, reading)
    has_marks = any(mark in text for mark in "`~*_")  # spares a large sheet the slow search
    is_marked = not is_yaml and ((has_marks and _MARKDOWN.search(text)) or _FRONT_MATTER.match(text))
    if is_marked or (is_note and not _OWN_YAML.match(first_line)):
        from printkit.read.formats.obsidian import notes

        return notes.read(text, name, part, reading)
    looks_like_yaml = (_YAML_START.match(first_line) and not is_sheet) or (is_yaml and "," not in first_line)
    is_sheet = is_sheet or bool(_HEADER.match(first_line))
    if not is_sheet and (not looks_like_yaml or (not is_yaml and _only_starts_like_yaml(text, first_line, reading))):
        from printkit.read.formats.markdown.finding import find_stat_blocks
        from printkit.read.formats.shared import markup

        if pasted := find_stat_blocks(markup.without_comments(text), name, is_pasted=True):
            return Listing(pasted)
        if not looks_like_yaml and _PASTED.search(text):
            hint = "put each figure after its label, like `Armor Class 15` and `Hit Points 22`"
            raise Fault("I could not find this stat block's AC and hit points", hint, Where(name))
    if looks_like_yaml:
        return _read_yaml(text, name, part, reading)
    if not first_line:
        return Listing()
    from printkit.read.formats.spreadsheets.rows import read_rows, text_rows

    return read_rows(text_rows(text, name, reading), name, reading)


def _only_starts_like_yaml(text: str, first_line: str, reading: Reading) -> bool:
    """A pasted block may have a colon in its first line, as in `Pellam: Hedge Priest`, or in every line."""
    if not _PASTED.search(text):
        return False
    unindented = re.findall(r"^[^\s#].*", text, re.M)
    is_own = reading.keys.key_for(first_line.partition(":")[0]) or _OWN_YAML.match(first_line) or first_line == "---"
    return not (is_own and all(map(_YAML_START.match, unindented))) or bool(_AS_IN_A_BOOK.search(text))


def _read_yaml(text: str, name: str, part: str, reading: Reading) -> Listing:
    document = parse(text, name, reading.report)
    first = next(iter(document), None) if isinstance(document, list) else document
    if isinstance(first, dict) and any(not reading.keys.key_for(key) for key in first) and "name" in first:
        from printkit.read.formats.json.files import read_tool_yaml

        if listing := read_tool_yaml(document, text, name, part, reading):
            return listing
    return Listing.of_document(document, name, reading)


def files_in(folder: Path, files: Files) -> list[Path]:
    """The files of a folder that may hold creatures. Office's lock files start with `~$`."""
    listed = files.files_in(folder)
    found = [path for path in listed if path.suffix.lower() in _IN_A_FOLDER and not path.name.startswith("~$")]
    for path in found:
        files.check(path)  # here, because a fault in reading one of a folder's files is passed over
    return found


def mentions_stats(path: Path, files: Files) -> bool:
    try:
        return path.suffix.lower() == ".xlsx" or bool(_STATS.search(files.read(path, limits.IMPORT_BYTES)))
    except Fault:
        return True

"""The start page's encounters and examples, and new files."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit import pipeline
from printkit.diagnostics import Fault, PrintkitError, Report
from printkit.files import shipped
from printkit.files.folder import Folder
from printkit.files.search import SearchPath
from printkit.migrations import versions
from printkit.read.flags import read_flags
from printkit.read.rules.ruleset import load_ruleset
from printkit.read.text import read_text
from printkit.read.yaml.parsing import read_document
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.writing import scalar
from printkit.schema.nodes import as_list
from printkit.studio.access import allowed_folders, files_for
from printkit.studio.forms import css, systems, value_of
from printkit.studio.typed import as_words

_SYSTEM = re.compile(r"""^[{\s]{0,4}["']?(?:system|ruleset)["']?\s*:[ \t]*["']?([^\n#,"'}]*)""", re.I | re.M)
_MOST_LOADED, _LARGEST_LOADED = 24, 30_000
_MOST_FOES = 5
_FROM_WEEK_TO_WEEK = ("options", "bestiary", "spellbook", "print", "aids", "aids+", "aids-", "party")


def start_page(folder: Folder) -> dict[str, Any]:
    names = sorted(folder.names((".yaml", ".yml")), key=folder.modified, reverse=True)
    own: list[dict[str, Any]] = []
    for name in names:
        if found := _encounter(folder, folder.inside(name), is_shown=len(own) < _MOST_LOADED):
            own.append(found | {"file": name, "modified": folder.modified(name)})
    return {
        "folder": str(folder.real),
        "encounters": own,
        "systems": systems(_search(folder)),
    }


def examples(folder: Folder) -> list[dict[str, Any]]:
    return [found for path in _examples().values() if (found := _encounter(folder, path))]


def _search(folder: Folder) -> SearchPath:
    return SearchPath(files_for(folder, folder.path / "new.yaml"), folder.path)


def _examples() -> dict[str, Path]:
    return {path.name: path for path in shipped.matching(shipped.EXAMPLES, "*.yaml")}


def _encounter(folder: Folder, path: Path, is_shown: bool = True) -> dict[str, Any] | None:
    """One with a fault is listed too, so that it can be mended. Only small, recent ones are loaded for pictures."""
    try:
        text = read_text(path, folder.files(), Report())
    except Fault:
        return None
    if not (system := _SYSTEM.search(text)):
        return None
    found: dict[str, Any] = {"file": path.name, "title": None, "system": system[1].strip(), "party": [], "foes": []}
    with suppress(Fault, PrintkitError):
        if is_shown and len(text) < _LARGEST_LOADED:
            evening = pipeline.load(path, folder.files(), read_flags(allow=allowed_folders(folder)))
            foes = {npc.name: npc for fight in evening.fights for npc in fight.npcs if ".svg" not in (npc.icon or "")}
            looks = [
                {"name": name, "icon": npc.icon, "color": css(npc.color, evening.theme)} for name, npc in foes.items()
            ]
            party = [hero.name for hero in evening.fights[0].party]
            homes = {Path(hero.where.file) for hero in evening.fights[0].party if hero.where}
            found["partyFiles"] = sorted(home.name for home in homes - {path})
            found |= {"title": evening.title, "system": evening.rules.id, "party": party, "foes": looks[:_MOST_FOES]}
    return found


def new_file(folder: Folder, system: str, title: str, follows: str = "") -> str:
    """One that `follows` another goes on with its party and settings. It lies beside it, so their paths still hold."""
    rules = load_ruleset(system, _search(folder), Report())
    title = " ".join(title.split())[:200] or "My first fight"
    text = f"version: {versions.ENCOUNTER.version}\nsystem: {scalar(rules.id, False)}\ntitle: {scalar(title, False)}\n"
    if follows:
        text = _going_on_from(folder, folder.inside(follows), text)
    name = folder.free_name(posixpath.join(posixpath.dirname(follows), f"{file_stem(title)}.yaml"))
    folder.write(name, text.encode(errors="replace"))
    return name


def _going_on_from(folder: Folder, earlier: Path, text: str) -> str:
    tree, document = read_document(earlier, files_for(folder, earlier), Report()), Document(text)
    for key in _FROM_WEEK_TO_WEEK:
        if value := value_of(tree, key):
            document.put((key,), as_words(value))
    # The screen's panels may name the tables of any fight.
    holders = [tree, *as_list(value_of(tree, "fights"))]
    if tables := [table for holder in holders for table in as_list(value_of(holder, "tables"))]:
        document.put(("tables",), as_words(tables))
    return document.text


def copy_example(folder: Folder, example: str) -> str:
    """One that uses other files gets a folder of its own, for them all."""
    if (path := _examples().get(example)) is None:
        raise Fault("there is no such example", "choose one from the start page")
    files = folder.files()
    stem = file_stem(pipeline.load(path, files).title or path.stem)
    used = [each.relative_to(path.parent) for each in files.sizes if path.parent in each.parents and each != path]
    home = folder.free_name(stem) + "/" if used else ""
    for each in used:
        folder.write(home + each.as_posix(), shipped.data(path.parent / each))
    folder.write(name := folder.free_name(f"{home}{stem}.yaml"), shipped.data(path))
    return name


def file_stem(title: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower().replace("'", "").replace("’", ""))
    stem = "-".join(words)[:60].strip("-")
    return f"{stem}-fight".lstrip("-") if re.fullmatch(r"|con|prn|aux|nul|com\d|lpt\d", stem) else stem  # Windows' own

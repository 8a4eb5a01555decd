"""The start page's encounters and examples, and new files."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from pathlib import Path
from typing import Any

from printkit import pipeline
from printkit.diagnostics import Fault, PrintkitError, Report
from printkit.files import shipped
from printkit.files.filesystem import Files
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


class StartPage:
    """What each encounter holds is remembered, until a file that it uses changes."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._loaded: dict[str, tuple[Files, dict[str, Any]]] = {}

    def as_json(self, most_to_load: int | None = None) -> dict[str, Any]:
        """With more to load than that, it `isPartial`, so that a host with one thread can do other work in between."""
        folder, before = self._folder, self._loaded
        names = sorted(folder.names((".yaml", ".yml")), key=folder.modified, reverse=True)
        listed = {name: found for name in names if (found := _listed(folder, folder.inside(name)))}
        recent = list(listed)[:_MOST_LOADED]
        self._loaded = {name: before[name] for name in recent if name in before and not before[name][0].changed()}
        for name in [name for name in recent if name not in self._loaded][:most_to_load]:
            self._loaded[name] = (files := folder.files()), _contents(folder, folder.inside(name), files)
        for name, (_, contents) in self._loaded.items():
            listed[name] |= contents
        return {
            "folder": str(folder.real),
            "encounters": [found | {"file": name, "modified": folder.modified(name)} for name, found in listed.items()],
            "systems": systems(_search(folder)),
            "isPartial": len(self._loaded) < len(recent),
        }


def examples(folder: Folder) -> list[dict[str, Any]]:
    listed = {path: found for path in _examples().values() if (found := _listed(folder, path))}
    return [found | _contents(folder, path, folder.files()) for path, found in listed.items()]


def _search(folder: Folder) -> SearchPath:
    return SearchPath(files_for(folder, folder.path / "new.yaml"), folder.path)


def _examples() -> dict[str, Path]:
    return {path.name: path for path in shipped.matching(shipped.EXAMPLES, "*.yaml")}


def _listed(folder: Folder, path: Path) -> dict[str, Any] | None:
    """None for a file that is no encounter. One with a fault is listed too, so that it can be mended."""
    try:
        system = _SYSTEM.search(read_text(path, folder.files(), Report()))
    except Fault:
        return None
    return system and {"file": path.name, "title": None, "system": system[1].strip(), "party": [], "foes": []}


def _contents(folder: Folder, path: Path, files: Files) -> dict[str, Any]:
    """Its title, its heroes and its foes' pictures. Only a small encounter is loaded for them."""
    try:
        if len(read_text(path, files, Report())) >= _LARGEST_LOADED:
            return {}
        evening = pipeline.load(path, files, read_flags(allow=allowed_folders(folder, path)))
    except (Fault, PrintkitError, OSError):  # offline, a browser may lack a library that it uses
        return {}
    foes = {npc.name: npc for fight in evening.fights for npc in fight.npcs if ".svg" not in (npc.icon or "")}
    looks = [{"name": name, "icon": npc.icon, "color": css(npc.color, evening.theme)} for name, npc in foes.items()]
    homes = {Path(hero.where.file) for hero in evening.fights[0].party if hero.where}
    return {
        "title": evening.title,
        "system": evening.rules.id,
        "party": [hero.name for hero in evening.fights[0].party],
        "partyFiles": sorted(home.name for home in homes - {path}),
        "foes": looks[:_MOST_FOES],
    }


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

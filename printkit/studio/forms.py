"""What the forms of one encounter are made from: its rule set's fields, and the aids, themes and systems on offer."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit.art.theme import Theme
from printkit.diagnostics import Fault, PrintkitError, Report, Where
from printkit.files.folder import Folder
from printkit.files.search import SearchPath
from printkit.migrations import versions
from printkit.model.ruleset import RuleSet
from printkit.read.flags import NO_FLAGS
from printkit.read.library.libraries import Libraries
from printkit.read.options import print_options
from printkit.read.rules.ruleset import load_ruleset, ruleset_names
from printkit.read.theme import load_theme, theme_names
from printkit.read.yaml.parsing import read_document
from printkit.schema.keys import ENCOUNTER, PRINT
from printkit.schema.nodes import scalar
from printkit.studio.access import files_for
from printkit.studio.describing import Describer
from printkit.studio.shapes import encounter_shape, keys_of
from printkit.tools.panels import panel_rows

_SWATCHES = ("paper", "ink", "accent", "gold", "wash")
_MOST_KEPT = 16
_KEPT: dict[tuple[Folder, Path, str, str], Forms] = {}


class Forms:
    def __init__(self, folder: Folder, encounter: Path, system: str, edition: str) -> None:
        self.folder, self.files = folder, files_for(folder, encounter)
        search, named = SearchPath(self.files, encounter.parent), scalar(system, Where(str(encounter)))
        self.rules = load_ruleset(named, search, Report(), edition or None)
        self.theme = load_theme(search, Report(), self.rules.color)
        self.shape = encounter_shape(self.rules, search)
        usual = print_options(None, NO_FLAGS, self.files, Report())
        describer = Describer(keys_of(self.shape), self.rules, {key: getattr(usual, key, None) for key in PRINT})
        self.labels = describer.labels
        kit = {aid["name"] for aid in self.rules.kit if not aid["when"]}
        libraries = Libraries(self.rules, self.files, Report())
        own = [library for library in libraries.all if not library.written_for]
        offered = {
            "system": _system(self.rules, self.theme),
            "systems": systems(search),
            "fields": describer.fields(),
            "aids": [_aid(name, search) | {"usual": name in kit} for name in search.aids()],
            "colors": {name: css(name, self.theme) for name in self.theme.palette},
            "themes": _themes(self.rules, search),
            "panels": _panels(self.rules, system, search),
            "rated": bool(self.rules.difficulty),
            "libraryCreatures": libraries.names("creatures"),
            "hasLibraryCards": bool(libraries.names("cards")),
            "actionsAreCards": self.rules.action_cards is not None,
            "takesMonsters": bool(self.rules.from_5e) or any(each.shelves["creatures"].names for each in own),
            "takesAll5e": "all" in self.rules.from_5e,
        }
        self.as_json = offered | {"id": hashlib.sha256(json.dumps(offered).encode()).hexdigest()[:16]}


def forms_for(folder: Folder, encounter: Path, tree: Any) -> Forms:
    """`tree` is the encounter's values. With no system that loads, it gets the keys that all systems share."""
    system, options = (value_of(tree, key) for key in ("system", "options"))
    edition = (
        next((value for key, value in options.items() if key.lower() == "edition"), "")
        if isinstance(options, dict)
        else ""
    )
    with suppress(Fault, PrintkitError):
        return _kept(folder, encounter, str(system or "base"), str(edition or ""))
    return _kept(folder, encounter, "base", "")


def value_of(tree: Any, key: str) -> Any:
    pairs = tree.items() if isinstance(tree, dict) else ()
    return next((value for typed, value in pairs if ENCOUNTER.key_for(typed) == key), None)


def _kept(folder: Folder, encounter: Path, system: str, edition: str) -> Forms:
    forms = _KEPT.get(key := (folder, encounter.parent, system, edition))
    if forms is None or forms.files.changed():
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        forms = _KEPT[key] = Forms(folder, encounter, system, edition)
    return forms


def css(color: str | None, theme: Theme) -> str:
    try:
        return "#" + bytes(round(255 * part) for part in theme.color(color or "navy")).hex()
    except Fault:
        return "#566578"


def systems(search: SearchPath) -> list[dict[str, Any]]:
    found, theme = [], load_theme(search, Report())
    for name in ruleset_names(search):
        with suppress(Fault, PrintkitError):
            found.append(_system(load_ruleset(name, search, Report()), theme))
    return found


def _system(rules: RuleSet, theme: Theme) -> dict[str, Any]:
    return {
        "id": rules.id,
        "name": rules.name,
        "about": rules.about,
        "icon": rules.icon,
        "color": css(rules.color, theme),
    }


def _aid(name: str, search: SearchPath) -> dict[str, Any]:
    template: dict[str, Any] = {}
    with suppress(Fault):
        template = read_document(search.find_all("templates", name)[0], search.files, Report(), versions.TEMPLATE)
    usual = {"title": name.replace("-", " ").capitalize(), "about": "", "audience": "dm"}
    return {"name": name} | {key: str(template.get(key) or otherwise) for key, otherwise in usual.items()}


def _themes(rules: RuleSet, search: SearchPath) -> list[dict[str, Any]]:
    found = []
    for name in theme_names(search):
        with suppress(Fault):
            theme = load_theme(search, Report(), rules.color, name)
            about = read_document(
                search.find_all("templates", f"themes/{name}")[0], search.files, Report(), versions.THEME
            ).get("about")
            found.append({"name": name, "about": str(about or ""), "colors": [css(each, theme) for each in _SWATCHES]})
    return found


def _panels(rules: RuleSet, system: str, search: SearchPath) -> list[dict[str, str]]:
    beside = search.homes[0] / system if system.lower().endswith((".yaml", ".yml")) else None
    with suppress(Fault, PrintkitError):
        rows = panel_rows(search, str(beside or rules.id))
        return [{"name": name, "title": title, "about": gist} for name, title, gist in rows]
    return []

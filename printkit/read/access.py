"""Decides which folders an encounter may read. Only the user's flags and config file can add to them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from printkit.files import system
from printkit.files.allowed import Allowed
from printkit.files.filesystem import Files
from printkit.files.shipped import BUILT_IN
from printkit.read.options import configured_folders, users_own_layers
from printkit.schema import values

_YAML = (".yaml", ".yml")
_ART = (".ttf", ".ttc", ".otf", ".svg")


def confine(files: Files, encounter: Path, flags: dict[str, Any] | None = None) -> None:
    """From now on `files` reads only what this encounter may. `flags["allow"]` is a further folder, or several."""
    whole = [encounter, encounter.parent, system.config_path()]
    files.allowed = tuple(Allowed(files.identity(path)) for path in whole) + _in_current_folder(files)
    allow(files, {"allow": configured_folders(files)})
    allow(files, flags or {})


def allow(files: Files, flags: dict[str, Any]) -> None:
    """Adds the folders of `--allow`, and the theme and the fonts that a flag or the config file names."""
    given = flags.get("allow") or ()
    folders = [given] if isinstance(given, str | Path) else given
    more = [Allowed(files.identity(system.with_home(folder))) for folder in folders if str(folder).strip()]
    for layer in users_own_layers(flags, files):
        more += [Allowed(files.identity(Path(font))) for font in layer["fonts"]]
        if str(layer["theme"]).lower().endswith(_YAML) and "://" not in str(layer["theme"]):
            theme = Path(values.path(layer["theme"]) or "")
            more += [Allowed(files.identity(theme)), Allowed(files.identity(theme.parent), _ART)]
    if files.allowed is not None:
        files.allowed = tuple(dict.fromkeys([*files.allowed, *more]))


def _in_current_folder(files: Files) -> tuple[Allowed, ...]:
    """A terminal starts in the home folder, so being there allows only what `printkit eject` puts there."""
    try:
        here = files.identity(Path())
    except OSError:  # the current folder was deleted
        return ()
    if not system.holds_home(here):
        return (Allowed(here),)
    return tuple(Allowed(files.identity(here / kind), ("", *_YAML, *_ART)) for kind in BUILT_IN)

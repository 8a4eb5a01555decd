"""Decides which folders an encounter may read. Only the user's flags and config file can add to them."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Report
from printkit.files import system
from printkit.files.allowed import Allowed, link_folder_around
from printkit.files.filesystem import Files
from printkit.files.shipped import BUILT_IN
from printkit.read.config import read_config
from printkit.read.flags import Flags
from printkit.schema import values
from printkit.schema.record import Record

_YAML = (".yaml", ".yml")
_ART = (".ttf", ".ttc", ".otf", ".svg")


def confine(files: Files, encounter: Path, flags: Flags) -> None:
    """From now on `files` reads only what this encounter may."""
    own = [encounter, encounter.parent, system.config_path()]
    received = link_folder_around(files.identity(encounter.parent))
    around = (Allowed(received),) if received else _in_current_folder(files)
    files.allowed = tuple(Allowed(files.identity(path)) for path in own) + around
    config = read_config(files, Report())
    more = [Allowed(files.identity(system.with_home(each))) for each in [*config.folders, *map(str, flags.allow)]]
    for options in (flags.printing, *config.printing):
        more += _fonts_and_theme(options, files)
    files.allowed = tuple(dict.fromkeys([*files.allowed, *more]))


def _fonts_and_theme(options: Record, files: Files) -> list[Allowed]:
    """The files that the user's own print options name."""
    named = [Allowed(files.identity(Path(font))) for font in options["fonts"]]
    if str(options["theme"]).lower().endswith(_YAML) and "://" not in str(options["theme"]):
        theme = Path(values.path(options["theme"]) or "")
        named += [Allowed(files.identity(theme)), Allowed(files.identity(theme.parent), _ART)]
    return named


def _in_current_folder(files: Files) -> tuple[Allowed, ...]:
    """A terminal starts in the home folder, so being there allows only what `printkit eject` puts there."""
    try:
        here = files.identity(Path())
    except OSError:  # the current folder was deleted
        return ()
    if not system.holds_home(here):
        return (Allowed(here),)
    return tuple(Allowed(files.identity(here / kind), ("", *_YAML, *_ART)) for kind in BUILT_IN)

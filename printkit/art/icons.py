"""Icons by name. `game:NAME` is from game-icons.net; a bare name is a Material icon, or failing that a game icon."""

from __future__ import annotations

import io
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from printkit.art import game_icons
from printkit.art.drawing import Outline
from printkit.art.game_icons import PREFIX
from printkit.art.svg import svg_outlines
from printkit.diagnostics import Fault, quoted, suggest
from printkit.files import shipped

if TYPE_CHECKING:
    from zipfile import ZipFile


class Ready(NamedTuple):
    outlines: tuple[Outline, ...]
    artist: str | None


READY: dict[str, Ready] = {}  # a host to which the whole sets are costly puts the usual icons here, by name


@cache
def _archive() -> ZipFile:
    from zipfile import ZipFile

    return ZipFile(io.BytesIO(shipped.data(shipped.package_folder("justmyresource_mdi") / "icons.zip")))


@cache
def _material() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist() if name.endswith(".svg"))


def names() -> list[str]:
    """Every name that a file may give, the game icons first."""
    return [PREFIX + name for name in sorted(game_icons.artists())] + sorted(_material())


def artist(name: str) -> str | None:
    """Who must be credited when this name is drawn: nobody for a Material icon or a user's file."""
    if name in READY:
        return READY[name].artist
    game_name = _game_name(name)
    return game_icons.artists()[game_name] if game_name else None


def _game_name(name: str) -> str | None:
    bare = name.removeprefix(PREFIX)
    return bare if bare in game_icons.artists() and (bare != name or name not in _material()) else None


@cache
def outlines(name: str) -> tuple[Outline, ...]:
    if name in READY:
        return READY[name].outlines
    if game_name := _game_name(name):
        return game_icons.outlines(game_name)
    if name in _material():
        return svg_outlines(_archive().read(f"{name}.svg"), name)
    candidates = names() if name.startswith(PREFIX) else [*game_icons.artists(), *sorted(_material())]
    hint = suggest(name, candidates, "search them with `printkit list icons WORD`")
    raise Fault(f"there is no icon called {quoted(name)}", hint)

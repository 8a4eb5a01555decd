"""Icons by name. `game:NAME` is from game-icons.net; a bare name is a Material icon, or failing that a game icon."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from printkit.art import game_icons, words
from printkit.art.game_icons import PREFIX
from printkit.art.svg import svg_outlines
from printkit.diagnostics import Fault, quoted, suggest
from printkit.files import shipped
from printkit.frame import Outline

if TYPE_CHECKING:
    from zipfile import ZipFile

_LAST_RESORT = "star-four-points"


@cache
def _archive() -> ZipFile:
    from zipfile import ZipFile

    return ZipFile(io.BytesIO(shipped.data(shipped.package_folder("justmyresource_mdi") / "icons.zip")))


@cache
def _material() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist() if name.endswith(".svg"))


def has_game_icons() -> bool:
    return game_icons.installed()


def names() -> list[str]:
    """Every name that a file may give, the game icons first."""
    return [PREFIX + name for name in sorted(game_icons.artists())] + sorted(_material())


def first_installed(names: Iterable[str]) -> str:
    """The first that draws as itself; failing that, the last."""
    *preferred, last = names
    return next(filter(_is_installed, preferred), last)


def _is_installed(name: str) -> bool:
    return has_game_icons() if _game_name(name) else not name.startswith(PREFIX) and name in _material()


def artist(name: str) -> str | None:
    """Who must be credited when this name is drawn: nobody for a Material icon, a stand-in or a user's file."""
    game_name = _game_name(name)
    return game_icons.artists()[game_name] if game_name and has_game_icons() else None


def _game_name(name: str) -> str | None:
    bare = name.removeprefix(PREFIX)
    return bare if bare in game_icons.artists() and (bare != name or name not in _material()) else None


def as_drawn(name: str) -> str:
    """The name itself, or that of its plain stand-in while the game icons are missing."""
    if has_game_icons() or not (name.startswith(PREFIX) or _game_name(name)):
        return name
    bare = name.removeprefix(PREFIX)
    parts = words.words_of(bare)
    listed = words.exactly(parts, "plain")
    if not listed and bare in _material():
        return bare
    listed = listed or words.last_phrase(parts, "plain")
    return listed.entries[0].icon if listed else next((part for part in parts if part in _material()), _LAST_RESORT)


@cache
def outlines(name: str) -> tuple[Outline, ...]:
    drawn = as_drawn(name)
    if has_game_icons() and (game_name := _game_name(drawn)):
        return game_icons.outlines(game_name)
    if drawn in _material():
        return svg_outlines(_archive().read(f"{drawn}.svg"), drawn)
    candidates = names() if name.startswith(PREFIX) else [*game_icons.artists(), *sorted(_material())]
    hint = suggest(name, candidates, "search them with `printkit list icons WORD`")
    raise Fault(f"there is no icon called {quoted(name)}", hint)

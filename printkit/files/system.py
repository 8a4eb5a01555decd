"""Where this computer keeps fonts, settings and the home folder."""

from __future__ import annotations

import os
import sys
from functools import cache
from pathlib import Path


@cache
def font_paths() -> list[Path]:
    """Plain faces first."""
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        folders = [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", local / "Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
        folders = [*(Path(folder) / "fonts" for folder in shared.split(":")), own / "fonts", home / ".fonts"]
    paths = [path for folder in folders for path in folder.rglob("*") if path.suffix.lower() in (".ttf", ".ttc")]
    styled = ("bold", "italic", "oblique", "mono", "serif", "light", "thin")
    return sorted(paths, key=lambda path: (sum(word in path.name.lower() for word in styled), str(path)))


def holds_home(real: Path) -> bool:
    """True for the home folder and those above it."""
    return real == real.parent or Path(os.path.realpath(with_home("~"))).is_relative_to(real)


def with_home(path: str | Path) -> Path:
    """The path with `~` spelt out, which not every shell does."""
    try:
        return Path(path).expanduser()
    except RuntimeError:  # there is no such user, or no home
        return Path(path)


def config_path() -> Path:
    if home := os.environ.get("XDG_CONFIG_HOME"):
        return Path(home) / "printkit" / "config.yaml"
    from platformdirs import user_config_path

    return user_config_path("printkit", appauthor=False) / "config.yaml"


def is_debugging() -> bool:
    """True if faults are to be shown where they strike in printkit's own files."""
    return bool(os.environ.get("PRINTKIT_DEBUG"))

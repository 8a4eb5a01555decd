"""Finds templates, layouts and rule sets: beside the encounter, then in the current folder, then built in."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
BUILT_IN = {"templates": DATA / "templates", "layouts": DATA / "layouts", "rulesets": PACKAGE / "rulesets"}
EXAMPLES = DATA / "examples"
_SUFFIXES = (".yaml", ".yml")
_NOT_LISTED = {"templates": "theme", "layouts": "", "rulesets": "base"}


class Library:
    """The folders that one encounter draws on, and a record of every path it asked for."""

    def __init__(self, beside: Path | None = None) -> None:
        self.homes = list(dict.fromkeys([beside or Path(), Path()]))
        self.used: set[Path] = set()

    def folders(self, kind: str) -> list[Path]:
        return [home / kind for home in self.homes] + [BUILT_IN[kind]]

    def find_all(self, kind: str, name: str) -> list[Path]:
        """Every file of that name, the one that wins first."""
        if ".." in name or ":" in name or name.startswith(("/", "\\")) or len(name) > 100 or "\0" in name:
            return []
        paths = [folder / (name + suffix) for folder in self.folders(kind) for suffix in _SUFFIXES]
        self.used.update(paths)
        found: dict[Path, Path] = {}
        for path in filter(Path.is_file, paths):
            found[path.resolve()] = path  # a file met twice is the built-in one, in a checkout of printkit itself
        return list(found.values())

    def find(self, kind: str, name: str) -> Path | None:
        return next(iter(self.find_all(kind, name)), None)

    def names(self, kind: str, inside: str = "") -> list[str]:
        paths = (path for folder in self.folders(kind) for path in (folder / inside).glob("*.y*ml"))
        return sorted({path.stem for path in paths} - {_NOT_LISTED[kind]})

    def aids(self) -> list[str]:
        return [name for name in self.names("templates") if self.find("layouts", name)]


@cache
def is_built_in(file: str) -> bool:
    return Path(file).is_absolute() and any(Path(file).is_relative_to(folder) for folder in BUILT_IN.values())


def package_folder(name: str) -> Path:
    """Where a data package is installed, without the cost of importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent

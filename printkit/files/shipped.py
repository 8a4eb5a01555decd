"""The files that are installed with printkit and its dependencies. They are part of the program, and never change."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parent.parent
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
SYSTEMS = PACKAGE / "systems"
BUILT_IN = {"templates": DATA / "templates", "layouts": DATA / "layouts", "rulesets": SYSTEMS}
RETIRED_PARTS = PACKAGE / "migrations" / "parts"
EXAMPLES = DATA / "examples"


@cache
def is_built_in(file: str) -> bool:
    """True for one of printkit's own templates, layouts and rule sets."""
    path = Path(file)
    folders = (*BUILT_IN.values(), RETIRED_PARTS)
    return path.is_absolute() and ".." not in path.parts and any(map(path.is_relative_to, folders))


@cache
def folders(kind: str) -> list[Path]:
    """The built-in folders that are laid out like a user's folder of this name. Each system has one for `rulesets`."""
    if BUILT_IN[kind] != SYSTEMS:
        return [BUILT_IN[kind]]
    return sorted({path.parent for path in SYSTEMS.glob("*/*.yaml")})


def systems_python(name: str) -> list[ModuleType]:
    """The Python file of this name, from each system's folder that has one."""
    return [import_module(f"printkit.systems.{path.parent.name}.{name}") for path in matching(SYSTEMS, f"*/{name}.py")]


def package_folder(name: str) -> Path:
    """Where a data package is installed, without the cost of importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def exists(path: Path) -> bool:
    return path.is_file()


def data(path: Path) -> bytes:
    return path.read_bytes()


def text(path: Path) -> str:
    return path.read_text("utf-8")


def matching(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern))

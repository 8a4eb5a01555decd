"""Prints each dependency pinned to its lowest allowed version, for `pip install --requirement`."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in map(Requirement, project["dependencies"]):
    floors = [bound.version for bound in requirement.specifier if bound.operator in (">=", "==", "~=")]
    if not floors:
        raise SystemExit(f"{requirement.name} has no lowest version; give it one with `>=` in pyproject.toml")
    print(f"{requirement.name}=={floors[0]}" + (f"; {requirement.marker}" if requirement.marker else ""))

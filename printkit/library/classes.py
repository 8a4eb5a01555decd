"""The classes that have each built-in spell on their list."""

from __future__ import annotations

from functools import cache

import yaml

from printkit.files import shipped


@cache
def classes_by_spell(pack: str) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = yaml.safe_load(shipped.text(shipped.PACKAGE / "library" / pack / "classes.yaml"))
    classes: dict[str, list[str]] = {}
    for name, spells in lists.items():
        for spell in spells:
            classes.setdefault(spell, []).append(name)
    return classes

"""Tries each colour, icon and portrait, so that a bad one is reported on the line that names it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from printkit.art.gallery import Gallery
from printkit.art.theme import Theme
from printkit.diagnostics import Report, Where
from printkit.files.filesystem import Files
from printkit.files.shipped import is_built_in
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.model.fight import Fight
from printkit.model.ruleset import RuleSet

_KEYS = ("color", "icon", "portrait")


def check_art(rules: RuleSet, fight: Fight, theme: Theme, files: Files, report: Report) -> None:
    gallery = Gallery(files)
    checks: dict[str, Callable[[str], object]] = {
        "color": theme.color,
        "icon": gallery.icon,
        "portrait": gallery.portrait,
    }
    for key, value, where in _named_art(rules, fight):
        if value and not (where and is_built_in(where.file)):
            with report.catching(where):
                checks[key](value)


def _named_art(rules: RuleSet, fight: Fight) -> Iterator[tuple[str, str | None, Where | None]]:
    entries: tuple[Creature | Card, ...] = (*fight.creatures, *fight.passed_for.values(), *fight.cards)
    for entry in entries:
        yield from ((key, getattr(entry, key), entry.place(key)) for key in _KEYS if key in (*entry.places, "portrait"))
    for item in (*fight.scope["own_statuses"], *rules.phases, *rules.statuses, *rules.round["choices"]):
        yield from ((key, item.get(key), item.place(key)) for key in _KEYS)
    yield "color", rules.color, rules.places.get("color")
    yield "icon", rules.icon, rules.places.get("icon")

"""What a build made of each entry: its picture, its figures, and the values that it takes from elsewhere."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

from printkit.diagnostics import Fault, Report, Span
from printkit.files.folder import Folder
from printkit.library.names import shorthand
from printkit.loader.looks import action_picture, card_with_look
from printkit.model.action import Card
from printkit.model.creature import Creature
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.schema.fields import Keys
from printkit.schema.record import Record
from printkit.source.text import read_text
from printkit.studio.forms import css
from printkit.studio.typed import line

_MOST_ENTRIES = 300
_FIRST_FIGURES = 3


class Seen:
    def __init__(self, evening: Evening, folder: Folder) -> None:
        self.evening, self.folder, self.rules = evening, folder, evening.rules
        self._lines = cache(self._read_lines)

    def fights(self) -> list[dict[str, Any]]:
        return [self._fight(fight) for fight in self.evening.fights]

    def _fight(self, fight: Fight) -> dict[str, Any]:
        entries = [
            *(
                self._creature(each, role)
                for role in ("party", "npcs")
                for each in getattr(fight, role)[:_MOST_ENTRIES]
            ),
            *(
                self._card(each, role)
                for role in ("cards", "treasure")
                for each in getattr(fight, role)[:_MOST_ENTRIES]
            ),
        ]
        for hazard in fight.hazards[:_MOST_ENTRIES]:
            picture = action_picture(hazard, "hazard")
            look = {"name": hazard.name, "icon": picture.icon, "color": css(picture.color, self.evening.theme)}
            entries.append(look | {"role": "hazards", "figures": [], "values": {}})
        return {"title": fight.title, "difficulty": fight.difficulty and fight.difficulty._asdict(), "entries": entries}

    def _creature(self, creature: Creature, role: str) -> dict[str, Any]:
        stats = {key: field for key, field in self.rules.stats.items() if field.type == "number" and not field.score}
        given = [key for key in stats if creature.stats.get(key) is not None and key != "speed"][: _FIRST_FIGURES - 1]
        figures = [f"{stats[key].label} {creature.stats[key]}" for key in given]
        if challenge := creature.stats.get("cr"):
            figures.append(f"CR {challenge}")
        spells = [self._card(card_with_look(spell, self.evening.theme), "spells") for spell in creature.spells]
        return self._entry(creature, role, self.rules.creature, figures) | {"spells": spells}

    def _card(self, card: Card, role: str) -> dict[str, Any]:
        figures = [spell_level(card.level), card.school or card.kind, card.damage]
        return self._entry(card, role, self.rules.card, [line(each) for each in figures if each])

    def _entry(self, entry: Creature | Card, role: str, keys: Keys, figures: list[str]) -> dict[str, Any]:
        is_a_file = (entry.icon or "").lower().endswith(".svg")
        return {
            "role": role,
            "name": entry.name,
            "icon": self.folder.name_of(entry.icon or "") if is_a_file else entry.icon,
            "color": css(entry.color, self.evening.theme),
            "portrait": entry.portrait and self.folder.name_of(entry.portrait),
            "from": entry.from_,
            "asked": self._asked(entry),
            "file": entry.where and (self.folder.name_of(entry.where.file) or Path(entry.where.file).name),
            "figures": figures,
            "values": _values(entry.record, keys),
        }

    def _asked(self, entry: Creature | Card) -> str | None:
        """Its `from` as the user typed it, such as `wolves`."""
        where = entry.places.get("from")
        if not (isinstance(where, Span) and where.end):
            return None
        typed = "".join(self._lines(where.file)[where.line - 1 : where.line])[where.column - 1 : where.end[1] - 1]
        return shorthand(re.sub(r"""^["']|["']$""", "", typed), lambda key: None, lambda name: False).get("from")

    def _read_lines(self, file: str) -> list[str]:
        try:
            return read_text(Path(file), self.evening.search.files, Report()).split("\n")
        except Fault:
            return []


def spell_level(level: object) -> str | None:
    return None if level is None else "Cantrip" if str(level) == "0" else f"Level {level}"


def _values(record: Record, keys: Keys, only_given: bool = False) -> dict[str, Any]:
    """As a form would hold them. An action gives only what was written, so that a copy of it is worked out afresh."""
    found: dict[str, Any] = {}
    for key, field in keys.items():
        value = record.get(key)
        if (
            value in (None, [], {})
            or key in ("icon", "portrait", "spells")
            or (only_given and key not in record.places)
        ):
            continue
        if field.type == "records":
            found[key] = [_values(each, field.of or Keys(), True) for each in value if "name" in each.places]
        else:
            found[key] = list(map(line, value)) if key == "slots" and isinstance(value, list) else line(value)
    return found

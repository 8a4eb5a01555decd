"""What a build made of each entry: its picture, its figures, and the values that it takes from elsewhere."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from printkit.diagnostics import Fault, Report, Span, Where
from printkit.files.folder import Folder
from printkit.formulas.items import Items, filled
from printkit.model.action import Action, Card
from printkit.model.creature import Creature
from printkit.model.evening import Evening
from printkit.model.fight import Fight
from printkit.model.table import Table
from printkit.read.library.built_in import built_in_library
from printkit.read.library.name_index import shorthand
from printkit.read.text import read_text
from printkit.resolve.figures import phase_id
from printkit.schema.fields import Keys
from printkit.schema.keys import CARD_WORDS, HAZARD, STATUS
from printkit.schema.nodes import as_list
from printkit.schema.record import Record
from printkit.studio.forms import css
from printkit.studio.typed import as_typed, line

Json = dict[str, Any]
_MOST_ENTRIES = 300
_FIRST_FIGURES = 3
_OF_ITS_CASTER = ("uses", "per", "at_will", "limit")
_NOT_IN_A_FIELD = ("icon", "portrait", "spells", "items", "casts", "table", "equipment", "forms", "companions")


class BuiltEntries:
    def __init__(self, evening: Evening, folder: Folder) -> None:
        self.evening, self.folder, self.rules = evening, folder, evening.rules
        self._lines = cache(self._read_lines)

    def fights(self) -> list[Json]:
        return [self._fight(fight) for fight in self.evening.fights]

    def _fight(self, fight: Fight) -> Json:
        entries = [
            *(self._creature(each, "party") for each in fight.party[:_MOST_ENTRIES]),
            *(self._creature(each, "npcs") for each in fight.npcs[:_MOST_ENTRIES] if not each.companion_of),
            *(self._card(each.in_truth, "cards") for each in fight.cards[:_MOST_ENTRIES]),
            *(self._card(each, "treasure") for each in fight.treasure[:_MOST_ENTRIES]),
            *(self._part(each.by_key, "statuses", STATUS) for each in fight.statuses),
            *map(self._table, self.evening.tables),
            *self._parts(fight.scope, Keys({key: self.rules.encounter[key] for key in self.rules.encounter.declared})),
        ]
        for hazard in fight.hazards[:_MOST_ENTRIES]:
            look = (
                {"icon": hazard.look.icon, "color": css(hazard.look.color, self.evening.theme)} if hazard.look else {}
            )
            entries.append(self._part(hazard.by_key, "hazards", HAZARD.plus(self.rules.action)) | look)
        return {
            "title": fight.title,
            "difficulty": fight.difficulty and fight.difficulty._asdict(),
            "entries": entries,
            "rounds": str(fight.rounds),
            "phases": {phase_id(phase): line(phase["name"]) for phase in _filled(self.rules.phases, fight)},
            "kit": [aid["name"] for aid in _filled(self.rules.kit, fight)]
            + self.evening.pencil_kit
            + ["battle-map"] * bool(fight.battle_map),
            "zones": list(
                dict.fromkeys(line(tile["name"]) for tile in _filled(self.rules.tiles, fight) if not tile["kind"])
            ),
        }

    def _creature(self, creature: Creature, role: str) -> Json:
        stats = {key: field for key, field in self.rules.stats.items() if field.type == "number" and not field.score}
        given = [key for key in stats if creature.stats.get(key) is not None and key != "speed"][: _FIRST_FIGURES - 1]
        figures = [f"{stats[key].label} {creature.stats[key]}" for key in given]
        if challenge := creature.stats.get("cr"):
            figures.append(f"CR {challenge}")
        parts = [*self._parts(creature.by_key, self.rules.creature), *map(self._spell, creature.spells)]
        parts += (self._card(item.in_truth, "items") for item in creature.items)
        parts += (self._creature(each, "forms") for each in creature.forms)
        parts += (self._creature(each, "companions") for each in creature.companions)
        for part, action in zip((each for each in parts if each["role"] == "actions"), creature.actions, strict=False):
            part.update(self._lent(action))
        own = {"parts": parts, "builtIn": self._built_in_parts(creature)}
        return self._entry(creature, role, self.rules.creature, figures) | own

    def _built_in_parts(self, creature: Creature) -> dict[str, list[str]]:
        """The names of what its built-in monster has, some of which the file may have replaced."""
        shelf = built_in_library(creature.pack).shelves["creatures"] if creature.pack else None
        monster = shelf.find(creature.srd_name or "") if shelf else None
        lists = {key: as_list(monster and monster.get(key)) for key in ("actions", "traits", "spells")}
        return {key: list(map(_name_of, items)) for key, items in lists.items()}

    def _spell(self, spell: Card) -> Json:
        """A known spell's name brings its figures, so `given` has only what is this caster's own."""
        as_printed = replace(spell, icon=spell.look.icon, color=spell.look.color) if spell.look else spell
        seen = self._card(as_printed, "spells")
        own = {"name", *_OF_ITS_CASTER, *(["level"] if spell.level != spell.base_level else [])}
        keys = (own if spell.from_ else seen["values"].keys()) & spell.places.keys()
        origin = {"from": spell.from_} if spell.from_ not in (None, spell.name) else {}
        return seen | {"given": {key: value for key, value in seen["values"].items() if key in keys} | origin}

    def _card(self, card: Card, role: str) -> Json:
        figures = [spell_level(card.level), card.school or card.kind, card.rarity, card.damage]
        seen = self._entry(card, role, self.rules.card, [line(each) for each in figures if each])
        casts = [self._card(spell, "casts") for spell in card.casts]
        return seen | {"parts": casts, "asked": self._typed_at(card.places.get("name"))}

    def _entry(self, entry: Creature | Card, role: str, keys: Keys, figures: list[str]) -> Json:
        is_a_file = (entry.icon or "").lower().endswith(".svg")
        return self._part(entry.by_key, role, keys) | {
            "icon": self.folder.name_of(entry.icon or "") if is_a_file else entry.icon,
            "color": css(entry.color, self.evening.theme),
            "portrait": entry.portrait and self.folder.name_of(entry.portrait),
            "from": entry.from_,
            "asked": self._asked(entry),
            "figures": figures,
        }

    def _parts(self, holder: Mapping[str, Any], keys: Keys) -> Iterable[Json]:
        """The items of its lists. `given` is only what was written, so that a copy of one is worked out afresh."""
        for key, field in keys.items():
            for item in (holder.get(key) or ())[:_MOST_ENTRIES] if field.type == "records" else ():
                part = self._part(item, key, field.of or Keys())
                yield part | {"given": {key: value for key, value in part["values"].items() if key in item.places}}

    def _lent(self, action: Action) -> Json:
        """What an action that is only a card's name must say for itself, once it says anything more."""
        if not (card := action.lender):
            return {}
        written = self._part(card, "cards", self.rules.card)["values"]
        keys = [key for key in (*action.places, *CARD_WORDS) if key in card.places and key != "name"]
        kind = {"kind": line(action.stats["kind"])} if card["magic"] and action.stats.get("kind") else {}
        return {"lent": {key: written[key] for key in keys if key in written} | kind}

    def _table(self, table: Table) -> Json:
        values = {"heading": line(table.heading is not None)}
        return self._plain("tables", table.name, values, table.where)

    def _part(self, record: Record, role: str, keys: Keys) -> Json:
        values = {
            key: as_typed(value, field)
            for key, field in keys.items()
            if (value := record.get(key)) not in (None, [], {})
            and field.type != "records"
            and key not in _NOT_IN_A_FIELD
        }
        return self._plain(role, line(record.get("name")), values, record.where)

    def _plain(self, role: str, name: str, values: dict[str, str], where: Where | None) -> Json:
        """With no picture."""
        file = where and (self.folder.name_of(where.file) or Path(where.file).name)
        place = {"file": file, "at": where and (where.line, where.column)}
        return {"role": role, "name": name, "icon": None, "color": "", "figures": [], "values": values} | place

    def _asked(self, entry: Creature | Card) -> str | None:
        """Its `from` as the user typed it, such as `wolves`."""
        typed = self._typed_at(entry.places.get("from"))
        return None if typed is None else line(shorthand(typed, lambda key: None, lambda name: False).get("from"))

    def _typed_at(self, where: Where | None) -> str | None:
        if not (isinstance(where, Span) and where.end):
            return None
        typed = "".join(self._lines(where.file)[where.line - 1 : where.line])[where.column - 1 : where.end[1] - 1]
        return re.sub(r"""^["']|["']$""", "", typed)

    def _read_lines(self, file: str) -> list[str]:
        try:
            return read_text(Path(file), self.evening.search.files, Report()).split("\n")
        except Fault:
            return []


def _name_of(item: Any) -> str:
    return line(item.get("name") or item.get("from") if isinstance(item, dict) else item)


def _filled(items: Items, fight: Fight) -> list[Record]:
    """A fault in the rule set's formulas is told by the build."""
    try:
        return filled(items, fight.scope)
    except Fault:
        return []


def spell_level(level: object) -> str | None:
    return None if level is None else "Cantrip" if str(level) == "0" else f"Level {level}"

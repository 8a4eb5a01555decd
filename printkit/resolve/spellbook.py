"""Reads cards and creatures' spells, looking each name up in the user's spellbook and then in the library."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.library.names import Index
from printkit.library.packs import PACKS, BuiltIn, elsewhere
from printkit.model.ruleset import RuleSet
from printkit.read.formats import Imported
from printkit.resolve import upcasting
from printkit.schema import values
from printkit.schema.fields import check_required, keep_as_text, read_record
from printkit.schema.keys import built_in
from printkit.schema.nodes import as_list, mapping, scalar, where_of
from printkit.schema.record import Record

_A_PICTURE = re.compile(r"[^\n]+\.(png|jpe?g|webp|gif)", re.I)
_BETWEEN_NAMES = re.compile(r"[,;\n](?![^()]{0,200}\))")
_WITH_A_LIMIT = re.compile(r"([^()]+?)[\s*]*\((.+)\)")
_COST_IN_TIME = {"bonus": "bonus", "reaction": "reaction"}


class Spellbook:
    def __init__(self, rules: RuleSet, own_entries: Iterable[Any], report: Report) -> None:
        self.rules, self.report, self.own = rules, report, Index()
        for entry in own_entries:
            if isinstance(entry, dict):
                names = (value for key, value in entry.items() if rules.card.key_for(key) == "name")
                self.own.add(next((name for name in names if isinstance(name, str)), None), entry)

    def card(self, entry: Any) -> Record | None:
        """Only a card that is nothing but a name is looked up, so that an item called Shield stays an item."""
        card = self._read(entry)
        if card is None:
            return None
        if card.places.keys() <= {"name", "count"} and card["name"]:
            found = self._started_from(card, card["name"], [])
            if found is None and (self.rules.casts or self.own.names):
                message = f"there is no spell called {quoted(card['name'])}, so this card has only its name"
                self.report.note(card.where, message, self._hint(card["name"], "give it a `text`, or write on it"))
            card = found or card
        return self._finished(card)

    def spells(self, raw: Any, where: Where | None, imported: bool) -> list[Record]:
        """A name that is not found is kept. It is only a note in another tool's stat block, which may cite any book."""
        items = list(_items(raw, where or Where(""), self.rules))
        if len(items) > limits.SPELLS:
            raise Fault(f"{len(items):,} spells are over the limit of {limits.SPELLS:,}", "list fewer", where)
        spells = []
        for item in items:
            with self.report.catching(where_of(item, where)):
                spell = self._read(item, imported)
                if spell and spell["name"] and not {"from", "text"} & spell.places.keys():
                    spell = self._started_from(spell, spell["name"], []) or self._unknown(spell, imported)
                if spell and (spell := self._finished(spell.changed(spell=True))):
                    spells.append(spell)
        return spells

    def _read(self, entry: Any, imported: bool = False, heirs: list[Any] | None = None) -> Record | None:
        if isinstance(entry, Imported):
            self.report.extend(entry.remarks)
        named = mapping(where_of(entry) or Where(""), {"name": entry}) if isinstance(entry, str) else entry
        card = read_record(named, self.rules.card, self.report, where_of(entry))
        if not isinstance(named, dict):
            return None
        if (base := card["from"] if "from" not in self.rules.card.declared else None) is None:
            return card
        if found := self._started_from(card, base, [*(heirs or ()), entry]):
            return found
        if imported:
            return self._unknown(card.changed(name=card["name"] or base), imported)
        hint = self._hint(base, "see `printkit list spells`, or give its `name` and `text`")
        unknown = Fault(f"there is no spell called {quoted(base)}", hint, card.place("from"))
        if not (card["name"] and card["text"]):
            raise unknown
        keep_as_text(card, "from", base, unknown, self.report)  # a whole card may say where it was found
        return card.changed(**{"from": None})

    def _started_from(self, own: Record, name: str, heirs: list[Any]) -> Record | None:
        """The spell of that name, with the keys that `own` gives in place of its own."""
        source = self.own.find(name)
        if source is None or any(source is heir for heir in heirs) or len(heirs) > limits.NESTING:
            source = PACKS[self.rules.library].spells.find(name) if self.rules.casts else None
            source = self.rules.rewording.entry(source)
        if source is None or (base := self._read(source, heirs=heirs)) is None:
            return None
        given = {key for key in own if key in own.places or key not in self.rules.card}
        given -= set() if "from" in own.places else {"name"}
        card = base.changed(**{key: own[key] for key in given}, spell=True, base_level=base["level"])
        card["from"], card.where = base["name"], own.where
        card.places = base.places | own.places
        if isinstance(source, BuiltIn):
            card["pack"], card.places = self.rules.library, dict.fromkeys(base.places, own.where) | own.places
        upcasting.raise_to_its_level(card, own.places)
        return card

    def _unknown(self, spell: Record, imported: bool) -> Record:
        if not {"damage", "healing", "save", "attack", "to_hit", "dc"} & spell.places.keys():
            message = f"there is no spell called {quoted(spell['name'])}, so it has only its name"
            tell = self.report.note if imported else self.report.warn
            tell(spell.where, message, self._hint(spell["name"], "give it a `text`, or add it to a `spellbook:`"))
        return spell

    def _hint(self, name: str, otherwise: str) -> str:
        if not self.rules.casts:
            return suggest(name, self.own.names, "add it to a `spellbook:`, or give its `name` and `text`")
        other_edition = elsewhere(name, "spells", self.rules.library, bool(self.rules.editions))
        return other_edition or suggest(name, [*self.own.names, *PACKS[self.rules.library].spells.names], otherwise)

    def _finished(self, card: Record) -> Record | None:
        if not check_required(card, self.rules.card, self.report):
            return None
        if isinstance(back := card["back"], str) and _A_PICTURE.fullmatch(back) and (where := card.place("back")):
            card["back_picture"], card["back"] = values.path(scalar(back, where)), None
        if card["uses"] and card["per"] is None and card["spell"] and self.rules.casts:
            card["per"] = "day"
        if "cost" not in card.places and isinstance(time := card["casting_time"], str):
            usual = built_in(card, "cost", self.rules.card)
            card["cost"] = next((cost for word, cost in _COST_IN_TIME.items() if word in time.casefold()), usual)
        return card


def _items(raw: Any, where: Where, rules: RuleSet) -> Iterator[Any]:
    """Spells out the short forms: `Bless, Shield`, `Invisibility (self only)`, `Name: text`, and lists by level."""
    for item in as_list(raw):
        place = where_of(item) or where
        if isinstance(item, str):
            for name in filter(None, (part.strip(" *_.") for part in _BETWEEN_NAMES.split(item))):
                limited = _WITH_A_LIMIT.fullmatch(name[:300])
                if not values.is_blank(name):
                    yield mapping(place, {"name": limited[1], "limit": limited[2]} if limited else {"name": name})
        elif isinstance(item, dict) and item and not any(map(rules.card.key_for, item)):
            for name, rest in item.items():
                if isinstance(rest, list):
                    yield from _items(rest, place, rules)
                else:
                    details = rest if isinstance(rest, dict) else {"text": rest}
                    yield mapping(where_of(name) or place, {"name": name, **details})
        else:
            yield item

"""Resolves cards and creatures' spells, looking each name up in the user's spellbook and then in the libraries."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.read.entry_lists import ListedEntry
from printkit.read.formats import Imported
from printkit.read.library.libraries import Found
from printkit.read.library.library import Library, with_credit
from printkit.read.short_forms import spell_entries
from printkit.read.sources import Sources
from printkit.schema import values
from printkit.schema.fields import check_required, keep_as_text, read_record
from printkit.schema.nodes import mapping, scalar, where_of
from printkit.schema.record import Record

_A_PICTURE = re.compile(r"[^\n]+\.(png|jpe?g|webp|gif)", re.I)


class CardResolver:
    def __init__(self, sources: Sources, report: Report) -> None:
        self.rules, self.spellbook, self.libraries = sources.rules, sources.spellbook, sources.libraries
        self.report = report

    @property
    def _noun(self) -> str:
        return "card" if self.libraries.names("cards") and not self.libraries.names("spells") else "spell"

    def cards(self, entries: Iterable[ListedEntry]) -> list[Record]:
        cards: list[Record] = []
        for entry in entries:
            with self.report.catching(where_of(entry.raw)):
                cards += filter(None, [self._card(entry.raw)])
        return cards

    def treasure(self, entries: Iterable[ListedEntry | Record]) -> list[Record]:
        """Each item has a card's keys, so that one with `text` can be printed as a card."""
        items = [item for each in entries for item in ([each] if isinstance(each, Record) else self.cards([each]))]
        for item in items:
            item["kind"] = item["kind"] or (None if "kind" in self.rules.card.declared else "item")
        return items

    def looked_up(self, entry: Record) -> Record | None:
        """The spellbook's or a library's card of the entry's name."""
        name = mapping(entry.where or Where(""), {"name": entry["name"]})
        found = self._started_from(read_record(name, self.rules.card, self.report), entry["name"], [])
        return found and self._finished(found)

    def _card(self, entry: object) -> Record | None:
        """Only a card that is nothing but a name is looked up, so that an item called Shield stays an item."""
        card = self._read(entry)
        if card is None:
            return None
        if card.places.keys() <= {"name", "count"} and card["name"]:
            found = self._started_from(card, card["name"], [])
            if found is None and (self.spellbook.names or self.libraries.names("spells", "cards")):
                message = f"there is no {self._noun} called {quoted(card['name'])}, so this card has only its name"
                self.report.note(card.where, message, self._hint(card["name"], "give it a `text`, or write on it"))
            card = found or card
        return self._finished(card)

    def spells(self, raw: object, where: Where | None, imported: bool) -> list[Record]:
        """A name that is not found is kept. It is only a note in another tool's stat block, which may cite any book."""
        items = list(spell_entries(raw, where or Where(""), self.rules))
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

    def _read(
        self, entry: object, imported: bool = False, heirs: list[object] | None = None, library: Library | None = None
    ) -> Record | None:
        if isinstance(entry, Imported):
            self.report.extend(entry.remarks)
        named = mapping(where_of(entry) or Where(""), {"name": entry}) if isinstance(entry, str) else entry
        if library and library.is_built_in and isinstance(named, dict):
            named = self.rules.reworded(named)
        is_borrowed = isinstance(entry, Imported) or (library and library.written_for)
        card = read_record(
            named, self.rules.borrowed_card if is_borrowed else self.rules.card, self.report, where_of(entry)
        )
        if not isinstance(named, dict):
            return None
        if (base := card["from"] if "from" not in self.rules.card.declared else None) is None:
            return card
        if found := self._started_from(card, base, [*(heirs or ()), entry], library):
            return found
        if imported:
            return self._unknown(card.changed(name=card["name"] or base), imported)
        hint = self._hint(base, "see `printkit list spells`, or give its `name` and `text`")
        unknown = Fault(f"there is no {self._noun} called {quoted(base)}", hint, card.place("from"))
        if not (card["name"] and card["text"]):
            raise unknown
        keep_as_text(card, "from", base, unknown, self.report)  # a whole card may say where it was found
        return card.changed(**{"from": None})

    def _started_from(
        self, own: Record, name: str, heirs: list[object], holder: Library | None = None
    ) -> Record | None:
        """The card of that name, with the keys of `own` in place of its own. `holder` is the library of `own`."""
        usable = (each for each in self._named(name, holder) if not any(each.entry is heir for heir in heirs))
        if len(heirs) > limits.NESTING or (source := next(usable, None)) is None:
            return None
        library = source.library
        if (base := self._read(source.entry, heirs=heirs, library=library)) is None:
            return None
        given = {key for key in own if key in own.places or key not in self.rules.card}
        given -= set() if "from" in own.places else {"name"}
        card = base.changed(**{key: own[key] for key in given}, base_level=base["level"])
        card["spell"] = card["spell"] or not library or library.shelves["spells"].find(name) is source.entry
        card["from"], card.where, card.places = base["name"], own.where, base.places | own.places
        card["_credits"] = with_credit(library, base.get("_credits", ()))
        if library and library.is_built_in:
            card["pack"], card.places = library.id, dict.fromkeys(base.places, own.where) | own.places
        self.rules.module.follow_card(card, own.places)
        return card

    def _named(self, name: str, holder: Library | None) -> Iterator[Found]:
        if not holder and (entry := self.spellbook.find(name)) is not None:
            yield Found(entry, None)
        yield from self.libraries.named(name, "spells", "cards", start=holder)

    def _unknown(self, spell: Record, imported: bool) -> Record:
        if not {"damage", "healing", "save", "attack", "to_hit", "dc"} & spell.places.keys():
            message = f"there is no spell called {quoted(spell['name'])}, so it has only its name"
            tell = self.report.note if imported else self.report.warn
            tell(spell.where, message, self._hint(spell["name"], "give it a `text`, or add it to a `spellbook:`"))
        return spell

    def _hint(self, name: str, otherwise: str) -> str:
        if not (in_libraries := self.libraries.names("spells", "cards")):
            return suggest(name, self.spellbook.names, "add it to a `spellbook:`, or give its `name` and `text`")
        other_edition = self.libraries.in_another_edition(name, "spells")
        return other_edition or suggest(name, [*self.spellbook.names, *in_libraries], otherwise)

    def _finished(self, card: Record) -> Record | None:
        if not check_required(card, self.rules.card, self.report):
            return None
        if isinstance(back := card["back"], str) and _A_PICTURE.fullmatch(back) and (where := card.place("back")):
            card["back_picture"], card["back"] = values.path(scalar(back, where)), None
        if "cost" not in {*card.places, *self.rules.card.declared} and isinstance(time := card["casting_time"], str):
            timed = (cost.name for cost in self.rules.costs.declared if cost.casting_time)
            card["cost"] = next((cost for cost in timed if cost.casefold() in time.casefold()), card["cost"])
        self.rules.module.finish_card(card, self.rules.card)
        return card

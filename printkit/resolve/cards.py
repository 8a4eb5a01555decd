"""Resolves cards and creatures' spells, looking each name up in the user's spellbook and then in the libraries."""

from __future__ import annotations

import re
from collections.abc import Iterator

from printkit import limits
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.model.item import CardTable
from printkit.read.formats import Imported
from printkit.read.library.libraries import Found
from printkit.read.library.library import Kind, Library, with_credit
from printkit.read.short_forms import spell_entries
from printkit.read.sources import Sources
from printkit.schema import values
from printkit.schema.fields import check_required, keep_as_text, read_record
from printkit.schema.nodes import mapping, scalar, where_of
from printkit.schema.record import Record

_A_PICTURE = re.compile(r"[^\n]+\.(png|jpe?g|webp|gif)", re.I)
_A_WORD_OR_TWO = re.compile(r"[^\n,.|]*")
_MARKS_OF_AN_ITEM = ("rarity", "attunement", "fits", "equipment")


class CardResolver:
    def __init__(self, sources: Sources, report: Report) -> None:
        self.rules, self.spellbook, self.libraries = sources.rules, sources.spellbook, sources.libraries
        self.sources, self.item_keys, self.report = sources, sources.item_keys, report

    @property
    def _noun(self) -> str:
        if not self.libraries.names("cards"):
            return "spell"
        return "spell or item" if self.libraries.names("spells") else "card"

    def looked_up(self, entry: Record) -> Record | None:
        """The spellbook's or a library's card of the entry's name."""
        name = mapping(entry.where or Where(""), {"name": entry["name"]})
        found = self.started_from(read_record(name, self.rules.card, self.report), entry["name"], [])
        return found and self.finished(found)

    def note_unknown(self, card: Record) -> None:
        if self.spellbook.names or self.libraries.names("spells", "cards"):
            message = f"there is no {self._noun} called {quoted(card['name'])}, so this card has only its name"
            self.report.note(card.where, message, self._hint(card["name"], "give it a `text`, or write on it"))

    def spells(self, raw: object, where: Where | None, imported: bool) -> list[Record]:
        """A name that is not found is kept. It is only a note in another tool's stat block, which may cite any book."""
        items = list(spell_entries(raw, where or Where(""), self.rules))
        if len(items) > limits.SPELLS:
            raise Fault(f"{len(items):,} spells are over the limit of {limits.SPELLS:,}", "list fewer", where)
        spells = []
        for item in items:
            with self.report.catching(where_of(item, where)):
                spell = self.read(item, imported)
                if spell and spell["name"] and not {"from", "text"} & spell.places.keys():
                    spell = self.started_from(spell, spell["name"], []) or self._unknown(spell, imported)
                if spell and (spell := self.finished(spell.changed(spell=True))):
                    spells.append(spell)
        return spells

    def _by_book(self, entry: object) -> object:
        """An entry without its `if_unknown`, whose keys it takes if no book has a spell or an item of its name."""
        if not isinstance(entry, dict) or not isinstance(otherwise := entry.get("if_unknown"), dict):
            return entry
        name, own = str(entry.get("name")), Imported.at(where_of(entry) or Where(""))
        if otherwise.get("spell"):
            editions = {found.library and found.library.edition for found in self.libraries.named(name, "spells")}
            wanted = otherwise.get("x-edition")  # another edition's spell of that name may have other dice
            fits = editions & {None, wanted} if wanted else editions
            is_known = self.spellbook.find(name) is not None or bool(fits)
        else:
            is_known = self.sources.has_item(name) or self.rules.module.item_meant(name, self.sources) is not None
        own.update(({} if is_known else otherwise) | {key: entry[key] for key in entry if key != "if_unknown"})
        return own

    def read(
        self,
        entry: object,
        imported: bool = False,
        heirs: list[object] | None = None,
        library: Library | None = None,
        are_items: bool = False,
    ) -> Record | None:
        if isinstance(entry := self._by_book(entry), Imported):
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
        if "table" in self.item_keys and card["table"]:
            card["table"] = self._table(card, library)
        if (base := card["from"] if "from" not in self.rules.card.declared else None) is None:
            return card
        if found := self.started_from(card, base, [*(heirs or ()), entry], library, are_items):
            return found
        if imported:
            return self._unknown(card.changed(name=card["name"] or base), imported)
        hint = self._hint(base, "see `printkit list spells` and `list items`, or give its `name` and `text`")
        unknown = Fault(f"there is no {self._noun} called {quoted(base)}", hint, card.place("from"))
        if not (card["name"] and card["text"]):
            raise unknown
        keep_as_text(card, "from", base, unknown, self.report)  # a whole card may say where it was found
        return card.changed(**{"from": None})

    def _table(self, card: Record, library: Library | None) -> CardTable | None:
        from printkit.read.tables.entries import read_card_table

        if isinstance(given := card["table"], str) and _A_WORD_OR_TWO.fullmatch(given):
            cause = Fault(f"{quoted(given)} has no rows", "write it like {die: d4, rows: [Rain, Fog]}")
            keep_as_text(card, "table", given, cause, self.report)
            return None
        with self.report.catching(card.place("table")):
            is_built_in = bool(library and library.is_built_in)
            return read_card_table(card, is_built_in, self.rules.module.words(), self.sources.books.files, self.report)
        return None

    def started_from(
        self, own: Record, name: str, heirs: list[object], holder: Library | None = None, are_items: bool = False
    ) -> Record | None:
        """The card of that name, with the keys of `own` in place of its own. `holder` is the library of `own`.

        With `are_items`, items are searched before spells.
        """
        named = self._named(name, holder, own.where, are_items)
        usable = (each for each in named if not any(each.entry is heir for heir in heirs))
        if len(heirs) > limits.NESTING or (source := next(usable, None)) is None:
            return None
        library = source.library
        if (base := self.read(source.entry, heirs=heirs, library=library, are_items=are_items)) is None:
            return None
        given = {key for key in own if key in own.places or key not in self.rules.card}
        given -= set() if "from" in own.places else {"name"}
        card = base.changed(**{key: own[key] for key in given}, base_level=base["level"])
        card["spell"] = card["spell"] or self._is_a_spell(source, name, are_items)
        card["from"], card.where, card.places = base["name"], own.where, base.places | own.places
        card["_credits"] = with_credit(library, base.get("_credits", ()))
        if library and library.is_built_in:
            card["pack"], card.places = library.id, dict.fromkeys(base.places, own.where) | own.places
        self.rules.module.follow_card(card, own.places)
        card["base_level"] = base.get("base_level") or base["level"]  # what it starts from may be raised already
        return card

    def _named(self, name: str, holder: Library | None, where: Where | None, are_items: bool) -> Iterator[Found]:
        if not holder and (entry := self.spellbook.find(name)) is not None:
            yield Found(entry, None)
        kinds: tuple[Kind, ...] = ("cards", "spells") if are_items else ("spells", "cards")
        yield from self.libraries.named(name, *kinds, start=holder)
        if not (holder and holder.is_built_in) and (meant := self.sources.item_meant(name)):
            yield Found(mapping(where or Where(""), meant), None)

    def _is_a_spell(self, source: Found, name: str, are_items: bool) -> bool:
        if source.library:
            shelves = source.library.shelves  # the one that was searched first is read already
            return (
                shelves["cards"].find(name) is not source.entry
                if are_items
                else shelves["spells"].find(name) is source.entry
            )
        return source.entry is self.spellbook.find(name) and not self.sources.is_an_item(source.entry)

    def _unknown(self, spell: Record, imported: bool) -> Record:
        if not {"damage", "healing", "save", "attack", "to_hit", "dc"} & spell.places.keys():
            message = f"there is no spell called {quoted(spell['name'])}, so it has only its name"
            tell = self.report.note if imported else self.report.warn
            tell(
                spell.where,
                message,
                self._hint(spell["name"], "give it a `text`, or add it to a `spellbook:`", "spells"),
            )
        return spell

    def _hint(self, name: str, otherwise: str, only: Kind | None = None) -> str:
        kinds: tuple[Kind, ...] = (only,) if only and self.libraries.names(only) else ("spells", "cards")
        if not (in_libraries := self.libraries.names(*kinds)):
            return suggest(name, self.spellbook.names, "add it to a `spellbook:`, or give its `name` and `text`")
        other_edition = next(filter(None, (self.libraries.in_another_edition(name, kind) for kind in kinds)), None)
        return other_edition or suggest(name, [*self.spellbook.names, *in_libraries], otherwise)

    def finished(self, card: Record) -> Record | None:
        if not check_required(card, self.rules.card, self.report):
            return None
        if isinstance(back := card["back"], str) and _A_PICTURE.fullmatch(back) and (where := card.place("back")):
            card["back_picture"], card["back"] = values.path(scalar(back, where)), None
        if "cost" not in {*card.places, *self.rules.card.declared} and isinstance(time := card["casting_time"], str):
            timed = (cost.name for cost in self.rules.costs.declared if cost.casting_time)
            card["cost"] = next((cost for cost in timed if cost.casefold() in time.casefold()), card["cost"])
        self.rules.module.finish_card(card, self.rules.card)
        if "casts" in self.item_keys:
            card["casts"] = ()  # only an item's are followed, so that no spell can cast itself
        card["_is_item"] = any(card.get(key) for key in _MARKS_OF_AN_ITEM if key not in self.rules.card.declared)
        return card

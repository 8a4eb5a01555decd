"""Resolves the entries of `cards`, `treasure` and a PC's `items`, and keeps each item's secrets from its card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from printkit import limits
from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.model.module import Written
from printkit.read.entry_lists import EntryLister, ListedEntry
from printkit.read.item_remarks import Remarked, named_within, readings
from printkit.read.library.name_index import Index, counted
from printkit.read.scene import as_items, listed_items
from printkit.read.short_forms import name_of
from printkit.resolve.cards import CardResolver
from printkit.schema.fields import keep_as_text, read_record
from printkit.schema.nodes import mapping, scalar, where_of
from printkit.schema.record import Record

_BARE = {"name", "count", "remark"}
_SECRETS = ("curse", "alias", "passes_for", "remark")
_KEPT_IN_DISGUISE = ("portrait", "flavor", "footer", "back", "back_picture")
_USED_IN_DISGUISE = {*_BARE, *_SECRETS, *_KEPT_IN_DISGUISE, "from", "text"}
_COINS = re.compile(r"[\d\s.,]+([cesgp]p|gold|silver|copper|platinum)( (pieces|coins))?\.?", re.I)
_SOUNDS_MAGICAL = re.compile(r".*\+\d.*|(spell )?scrolls? (of |\().*|(potion|wand|staff|rod)s? of .*", re.I)
# How alike a slip must be. A name with no `of` must be closer, or dwarven ale is taken for Dwarven Plate.
_NEAR, _VERY_NEAR = 0.82, 0.88


class ItemResolver:
    def __init__(self, cards: CardResolver) -> None:
        self._cards, self._sources, self._rules, self._report = cards, cards.sources, cards.rules, cards.report
        self._listed = Index()  # the fight's `cards`, which treasure and a PC's items may name

    def cards(self, entries: Iterable[ListedEntry]) -> list[Record]:
        """A name here may be a spell's too."""
        cards = list(self._each(entries, self._card, has_remarks=False))
        for card in (card.get("_truth", card) for card in cards):
            if card["text"] and not card["spell"]:
                self._listed.add(card["name"], card)
        return cards

    def treasure(self, entries: Iterable[ListedEntry]) -> list[Record]:
        return list(self._each(entries, self._won))

    def settle_carried(self, party: list[Record], npcs: list[Record], lister: EntryLister) -> None:
        """Turns each PC's `items` into cards. An NPC's are only words for the DM."""
        for creature in party + npcs if "items" not in self._rules.creature.declared else ():
            given, where = as_items(creature["items"]), creature.place("items")
            creature["items"] = []
            if len(given) > limits.ITEMS:
                self._report.error(where, f"{len(given):,} items are over the limit of {limits.ITEMS}", "list fewer")
            elif any(creature is pc for pc in party):
                creature["items"] = list(self._each(listed_items(given, lister), self._carried))
                self._note_if_unprinted(creature)
            elif names := [each if isinstance(each, str) else name_of(each, self._rules.card) for each in given]:
                cause = Fault("only a PC has these as cards", "list them under `treasure` to have their cards")
                keep_as_text(creature, "items", ", ".join(filter(None, names)), cause, self._report)

    def _note_if_unprinted(self, pc: Record) -> None:
        if pc["items"] and all(aid["name"] != "hero-cards" for aid in self._rules.kit):
            names = ", ".join(quoted(item["name"]) for item in pc["items"])
            message = f"items print with the hero cards, which this rule set's kit lacks: {names}"
            self._report.note(pc.place("items"), message, "add `hero-cards` to its `kit`")

    def with_their_parts(self, cards: Iterable[Record]) -> list[Record]:
        """The cards, the items that they stand for, and the spells that those cast. Each needs its figures."""
        items = [each for card in cards for each in (card, card.get("_truth")) if each]
        spells = [spell for item in items for spell in item["casts"]] if "casts" in self._cards.item_keys else []
        return list({id(each): each for each in (*items, *spells)}.values())

    def _each(
        self, entries: Iterable[ListedEntry], resolved: Callable[[Record], Record | None], has_remarks: bool = True
    ) -> Iterator[Record]:
        for entry in entries:
            with self._report.catching(where_of(entry.raw)):
                if (card := self._cards.read(self._spelt_out(entry.raw, has_remarks))) and (item := resolved(card)):
                    yield self._as_dealt(item)

    def _card(self, card: Record) -> Record | None:
        if card.places.keys() <= _BARE and card["name"]:
            if found := self._cards.started_from(card, card["name"], []):
                return self._finished(found)
            if not self._noted_as_a_slip(card):
                self._cards.note_unknown(card)
        elif self._is_only_a_name(card):
            return self._finished(self._looked_up(card))
        return self._finished(card)

    def _won(self, card: Record) -> Record | None:
        """The name of a card that the user has written under `cards` stays a line, since it has its card there."""
        own = self._listed_as(card)
        return self._as_an_item(card, looks_up=not own or bool(own["from"] == own["name"]))

    def _carried(self, card: Record) -> Record | None:
        if own := self._listed_as(card):
            pieces = card["count"] if own.get("_pieces") else None
            given = {key: card[key] for key in _BARE.intersection(card) - {"name"}}
            return own.changed(**given, _pieces=pieces, _is_only_a_line=False)
        item = self._as_an_item(card, looks_up=True)
        if item and item["_is_only_a_line"] and self._cards.item_keys.issuperset(_SECRETS):
            self._keep_secrets_in_name(item)
        return item

    def _keep_secrets_in_name(self, line: Record) -> None:
        """A name that finds no item prints on the hero card, where it must tell of no curse."""
        if parted := next((each for each in readings(line["name"]) if each.tells_of_a_curse), None):
            line.update(name=parted.name, remark=", ".join(filter(None, [parted.remark, line["remark"]])))
        meant = (likely := self._likely_item(line["name"])) and self._sources.item_named(likely)
        if meant and not line["alias"]:
            line["alias"] = meant.get("alias") or meant.get("passes_for")

    def _listed_as(self, card: Record) -> Record | None:
        if not (self._listed.names and card.places.keys() <= _BARE and card["name"]):
            return None
        meant = None if self._sources.has_item(card["name"]) else self._meant(card["name"])
        own: Record | None = self._listed.find(card["name"]) or self._listed.find(meant["name"] if meant else "")
        return own

    def _as_an_item(self, card: Record, looks_up: bool) -> Record | None:
        """A name here is never a spell's, so that a Shield stays a shield."""
        card = self._looked_up(card) if looks_up and self._is_only_a_name(card) else card
        card["kind"] = card["kind"] or "item"
        worth_a_card = ("text", "back", *self._cards.item_keys.difference(("curse", "alias", "remark")))
        card["_is_only_a_line"] = not any(map(card.get, worth_a_card))
        return self._finished(card)

    def _spelt_out(self, entry: object, has_remarks: bool) -> object:
        """`2 Potions of Healing` and `Potion of Healing: 2`, as a name and a count. `3 rubies` stays as it is."""
        keyed = (
            {self._rules.card.key_for(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
        )
        where, name = where_of(entry) or Where(""), keyed.get("name", entry)
        if not isinstance(name, str):
            return entry
        if keyed.keys() == {"name", "text"} and str(keyed["text"]).isdigit() and self._is_an_item(name):
            return mapping(where, {"name": name, "count": keyed["text"]})
        if not keyed.keys() <= _BARE or _COINS.fullmatch(name) or self._sources.has_item(name):
            return entry
        place, parts = where_of(name) or where, self._counted(name)
        if not parts and has_remarks and "remark" in self._cards.item_keys and not self._is_known(name):
            parts = self._remarked(name, place)
        if not parts:
            return entry
        stated = {str(key): value for key, value in keyed.items() if value and key != "name"}
        if "remark" in stated and "remark" in parts:
            parts["remark"] += f", {stated.pop('remark')}"
        return mapping(where, {key: scalar(value, place) for key, value in parts.items()} | stated)

    def _counted(self, name: str) -> dict[str, str]:
        several = counted(name)
        return {"name": several.name, "count": several.how_many} if several and self._is_known(several.name) else {}

    def _remarked(self, typed: str, place: Where) -> dict[str, str]:
        """`2 Potions of Healing (50 gp each)`, as a name, a count and a remark."""
        several = counted(typed)
        for text, count in [*([(several.name, {"count": several.how_many})] if several else []), (typed, {})]:
            for reading in readings(text):
                parts = {"name": reading.name} if self._is_known(reading.name) else self._counted(reading.name)
                if not parts:
                    continue
                if self._may_name_another(text, reading._replace(name=parts["name"])):
                    return {}
                if other := named_within(reading.remark, self._sources.item_names):
                    message = f"{quoted(other)} is only in a remark on {quoted(parts['name'])}, so it has no card"
                    self._report.note(place, message, "for a card, list it by itself")
                return count | parts | ({"remark": reading.remark} if reading.remark else {})
        return {}

    def _may_name_another(self, typed: str, reading: Remarked) -> bool:
        """`Potion of Healing (Greeter)` and `Potion of Healing (50 gp, greater)` must not get the common potion."""
        own = self._meant(f"({reading.name})")
        others = (self._meant(f"{reading.name} ({word})") for word in reading.words_of_remark)
        if reading.states_a_level or any(other and other != own for other in others):
            return True
        mended = self._rules.module.item_nearly_meant(typed, self._sources) if reading.remark else None
        return mended is not None and mended != (own and own["name"])

    def _is_only_a_name(self, card: Record) -> bool:
        """A card with words or figures of its own is the user's, so that a dented Shield stays what it is."""
        return bool(card["name"]) and not card.unread and card.places.keys() <= _BARE | self._cards.item_keys

    def _is_an_item(self, name: str) -> bool:
        return not _COINS.fullmatch(name) and (self._sources.has_item(name) or self._meant(name) is not None)

    def _is_known(self, name: str) -> bool:
        return self._listed.find(name) is not None or self._is_an_item(name)

    def _meant(self, name: str) -> Written | None:
        return None if _COINS.fullmatch(name) else self._sources.item_meant(name)

    def _looked_up(self, card: Record) -> Record:
        name = card["name"]
        if self._is_an_item(name) and (found := self._cards.started_from(card, name, [], are_items=True)):
            return found
        if card.places.keys() <= _BARE:
            self._noted_as_a_slip(card)
        return card

    def _noted_as_a_slip(self, card: Record) -> bool:
        if hint := self._hint(name := card["name"]):
            self._report.note(card.where, f"there is no item called {quoted(name)}, so it has only its name", hint)
        return bool(hint)

    def _hint(self, name: str) -> str | None:
        """None for a plain valuable, which is no slip."""
        if _COINS.fullmatch(name) or not self._sources.item_names:
            return None
        name = several.name if (several := counted(name)) else name
        if other_edition := self._sources.libraries.in_another_edition(name, "cards"):
            return other_edition
        if likely := self._likely_item(name):
            return f"did you mean `{likely}`?"
        return "see `printkit list items`, or give it a `text`" if _SOUNDS_MAGICAL.fullmatch(name) else None

    def _likely_item(self, name: str) -> str | None:
        if _COINS.fullmatch(name) or not (names := self._sources.item_names):
            return None
        from difflib import get_close_matches

        known = {each.casefold(): each for each in names}
        for spelling in dict.fromkeys([name[:80], name[:80].partition(" (")[0]]):
            if near := get_close_matches(
                spelling.casefold(), known, n=1, cutoff=_NEAR if " of " in name else _VERY_NEAR
            ):
                return known[near[0]]
        return self._rules.module.item_nearly_meant(name, self._sources) or named_within(name, names)

    def _finished(self, card: Record) -> Record | None:
        own_keys = self._cards.item_keys
        casts = card["casts"] if "casts" in own_keys else None
        if self._cards.finished(card) is None:
            return None
        if casts:
            card["casts"] = self._cards.spells(casts, card.place("casts"), imported=False)
        if "charges" in own_keys and re.fullmatch(r"[0-9]{1,6}", card["charges"] or ""):
            card["charges"] = int(card["charges"])
        self._rules.module.finish_item(card, self._sources, self._report)
        return card

    def _as_dealt(self, item: Record) -> Record:
        """The card that players get. If it differs from the item, it has that under `_truth`."""
        secrets = {key: item[key] for key in self._cards.item_keys.intersection(_SECRETS) if item[key]}
        if not (secrets or item.get("_pieces")):
            return item
        card = self._disguise(item) if "passes_for" in secrets else item
        card = card.changed(**dict.fromkeys(self._cards.item_keys.intersection(_SECRETS)), _truth=item)
        if "alias" in secrets:
            card.update({"name": secrets["alias"], "from": None})
        return card.changed(count=1) if card.get("_pieces") else card

    def _disguise(self, item: Record) -> Record:
        """The card of what the item `passes_for`. If there is no such thing, the card has only that name."""
        name, where = item["passes_for"], item.place("passes_for") or Where("")
        card = read_record(mapping(where, {"name": name, "count": item["count"]}), self._rules.card, self._report)
        if not (self._is_an_item(name) and (found := self._cards.started_from(card, name, [], are_items=True))):
            hint = suggest(name, self._sources.item_names, "to write its card yourself, give an `alias` and a `text`")
            self._report.warn(where, f"there is no item called {quoted(name)}, so its card has only that name", hint)
            found = card
        unused = [key for key, place in item.places.items() if key not in _USED_IN_DISGUISE and place != item.where]
        if lost := ", ".join(f"{key} {quoted(item[key])}" for key in unused if item[key]):
            message = f"{quoted(item['name'])} has the card of {quoted(name)}, so these do not print: {lost}"
            self._report.note(item.where, message, "say them under `curse`")
        self._finished(found)
        own = {key: item[key] for key in _KEPT_IN_DISGUISE if item.get(key)}
        return found.changed(**own, _is_only_a_line=False)

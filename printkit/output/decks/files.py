"""The files of a kit's decks, in a folder for each format, and what to do with them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.files.kit_folder import Output
from printkit.output.decks.deck import Deck, decks_of
from printkit.output.decks.shop import shop_files
from printkit.output.decks.tabletop import tabletop_files

if TYPE_CHECKING:
    from printkit.output.kit import Kit

_FILES = {"cards": shop_files, "tabletop": tabletop_files}
_WHAT_TO_DO = {
    "cards": "Send the pictures to a print shop; each name says how many copies.",
    "tabletop": "Copy the pictures to Tabletop Simulator's Mods/Images, and each .json to its Saves/Saved Objects.",
}


def deck_outputs(kit: Kit) -> Iterator[tuple[Output, bytes]]:
    for format in kit.options.deck_formats:
        for deck in _decks(kit, format):
            for name, data in _FILES[format](deck, kit):
                yield Output(f"{format}/{name}", deck.source.aid, extra=deck.source.is_extra), data


def deck_advice(kit: Kit) -> Iterator[str]:
    for format in kit.options.deck_formats:
        decks = _decks(kit, format)
        if count := sum(card.copies for deck in decks for card in deck.cards):
            yield f"{format}/ has {count:,} card{'s' * (count != 1)}. {_WHAT_TO_DO[format]}"
        elif kit.options.new:
            yield f"{format}/ has no card: they are all on paper already."
        if secret := [deck.name for deck in decks if deck.is_secret]:
            yield f"  Keep from the players: {', '.join(secret)}."


def _decks(kit: Kit, format: str) -> list[Deck]:
    """What is on paper need not be ordered again, but a virtual table still lacks it."""
    only = kit.news.pieces if kit.options.new and format == "cards" else None
    return [deck for cards in kit.cards for deck in decks_of(cards, only)]

"""The one interface through which a system's own Python takes part in reading creatures and cards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, Protocol

from printkit.diagnostics import Report, Where
from printkit.model.borrowing import Borrowed, BorrowingTerms
from printkit.model.words import Words
from printkit.schema.fields import Keys
from printkit.schema.record import Record

Written = dict[str, Any]  # an entry as its file has it, not yet checked
SpellFinder = Callable[[str], Mapping[str, Any] | None]
WordsLoader = Callable[[], Words]  # only a fight with a caster needs them this early


class Occasion(NamedTuple):
    """What a creature is being worked out for."""

    is_pc: bool
    edition: str | None  # that of the rule set's built-in library
    in_pencil: bool  # its pieces are to hold at any level
    report: Report


class SpellReader(Protocol):
    def __call__(self, raw: object, where: Where | None, imported: bool) -> list[Record]:
        """Checks a list of spells, and looks up their names."""


class ItemBooks(Protocol):
    """The encounter's own books and the rule set's libraries, as far as items need them."""

    @property
    def item_keys(self) -> frozenset[str]:
        """Those of an item's built-in keys that the rule set has not taken for its own."""

    @property
    def item_names(self) -> list[str]: ...

    @property
    def spell_names(self) -> list[str]: ...

    def item_named(self, name: str) -> Written | None:
        """The item's entry, under the keys' own names, with all that it takes through `from:`."""

    def spell_named(self, name: str) -> Written | None:
        """The same for a spell."""

    @property
    def equipment(self) -> Written:
        """The `equipment.yaml` of the first library that has one."""


class Module:
    """What a game does that formulas cannot say. This one does nothing; a system overrides what it needs.

    The methods are in the order in which they are called. They get users' entries while `from:` is being followed,
    and change them in place.
    """

    creature_keys = Keys()  # what a creature takes besides the built-in keys
    amounts: frozenset[str] = frozenset()  # further stats that a value such as `+1` beside `from:` adds to

    def __init__(self, words: WordsLoader) -> None:
        self.words = words

    def built_in_creature(self, entry: Written, terms: BorrowingTerms, spell_named: SpellFinder) -> Borrowed:
        """A built-in library's creature, as this game is to read it."""
        return Borrowed(entry)

    def read_creature(self, creature: Record, keys: Keys, read_spells: SpellReader, report: Report) -> None:
        """Reads the `creature_keys` of one entry, before it takes anything from its `from:`."""

    def follow_keys(self, creature: Record, base: Record, own: Record, report: Report) -> None:
        """Changes what follows from the `own` keys that stand beside `from:`."""

    def follow_totals(self, creature: Record, base: Record, own: Record) -> None:
        """The same, once values such as `hp: +10` have been added."""

    def follow_lists(self, creature: Record, base: Record) -> None:
        """The same, once lists such as `actions-` have been applied."""

    def finish_creature(self, creature: Record, occasion: Occasion) -> None:
        """The last step before the rule set's formulas."""

    def take_form(self, form: Record, pc: Record, occasion: Occasion) -> None:
        """Changes one of a PC's `forms` to the PC's own figures in that shape."""

    def creatures_of_spell(self, spell: Record, caster: Record, occasion: Occasion) -> list[Written]:
        """The stat blocks that are part of a spell, for its `summons` to name."""
        return []

    def finish_summoned(self, creature: Record, spell: Record, occasion: Occasion) -> None:
        """Changes what a spell changes in a creature that it summons."""

    def leave_room_to_grow(self, pc: Record, occasion: Occasion) -> None:
        """For `--pencil`, after the formulas: takes a PC's level out of whatever holds it besides its figures."""

    def item_meant(self, name: str, books: ItemBooks) -> Written | None:
        """An entry with a `from:`, for a name such as `+1 Longsword` that no book has as it stands."""
        return None

    def item_nearly_meant(self, name: str, books: ItemBooks) -> str | None:
        """The name to suggest where that finds nothing."""
        return None

    def follow_card(self, card: Record, given: Collection[str]) -> None:
        """Changes what follows from the keys that are `given` beside a card's `from:`."""

    def finish_card(self, card: Record, keys: Keys) -> None:
        """The last step for a card, or for a creature's spell."""

    def finish_item(self, item: Record, books: ItemBooks, report: Report) -> None:
        """Follows that, for an entry of `cards`, `treasure` or a PC's `items`."""

"""What creatures can do, and the cards that say it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from printkit.art.pictures import Picture
from printkit.formulas import as_text
from printkit.frozen import frozen
from printkit.model.entry import Entry
from printkit.model.item import CardTable, Equipment
from printkit.schema.record import Record

# A trait with one of these is worked out and printed like an action.
ACTIVE_TRAIT_KEYS = ("cost", "dc", "save", "damage", "area", "trigger", "adds_to")
# Uses that come back so soon need no boxes.
_BRIEF_PERIODS = ("turn", "round")


@frozen
class Action(Entry, private=("look", "has_limit_in_name", "is_spellcasting", "only_casts", "lender", "blanks")):
    """Something that a creature does. Where a figure is not given, it is none."""

    to_hit: int | None = None
    damage: str | None = None
    dc: int | None = None
    save: str | None = None
    spell: bool = False
    cost: str | None = "action"
    uses: int | None = None
    per: str | None = None
    recharge: int | None = None
    range: str | None = None
    text: str | None = None
    phase: str | None = None
    points: int | None = None
    makes: Mapping[str, int] | None = None
    applies: str | None = None
    area: str | None = None
    save_damage: str | None = None
    half: bool = False
    healing: str | None = None
    trigger: str | None = None
    adds_to: str | None = None
    projectiles: int | None = None
    rider_when: str | None = None
    rider_damage: str | None = None
    own_text: str | None = None  # for Spellcasting: its text without the list of spells
    is_spellcasting: bool = False
    only_casts: str | None = None  # the spell, where its text says no more than that it casts that
    has_limit_in_name: bool = False  # as in `Enlarge (1/Day)`
    lender: Record | None = None  # the card whose figures it takes by its name, with the dice as written
    blanks: frozenset[str] = frozenset()  # the keys whose figures are left to be pencilled in
    look: Picture | None = None  # a card, a spell and a hazard have one

    @property
    def phase_ids(self) -> tuple[str, str]:
        """The phase that it falls in, and the second one in which it comes again. Either may be empty."""
        return as_text(self.stats.get("phase", self.phase)), as_text(self.stats.get("second_phase"))

    @property
    def boxes(self) -> int:
        """How many boxes to tick one creature needs for it."""
        uses, recharge = self.stats.get("uses", self.uses), self.stats.get("recharge", self.recharge)
        if isinstance(uses, int) and uses and self.per not in _BRIEF_PERIODS:
            return 0 if "uses" in self.blanks else uses
        return int(bool(recharge))


@frozen
class Trait(Action, private=("pool_name", "pool_uses", "ends_round")):
    """A feature of a creature, which may have an action's figures."""

    cost: str | None = None  # what it spends; none for one that is always on
    for_player: bool = False
    pool_name: str = ""  # its name, less a limit such as `(3/Day)`
    pool_uses: int = 0  # the uses in a day that its name states
    ends_round: bool = False  # it acts when the round ends

    @property
    def is_active(self) -> bool:
        return any(self.by_key[key] is not None for key in ACTIVE_TRAIT_KEYS)


@frozen
class Hazard(Action):
    """A trap or another danger."""

    notice: int | None = None
    disarm: int | str | None = None


@frozen
class Card(
    Action,
    private=(
        "takes_long",
        "has_own_dice",
        "is_instant",
        "is_listed_too",
        "is_item",
        "is_only_a_line",
        "reading",
        "pieces",
        "truth",
    ),
):
    """An ability, an item or a spell."""

    kind: str | None = None
    count: int = 1
    icon: str | None = None
    portrait: str | None = None
    color: str | None = None
    magic: bool = False
    from_: str | None = None  # the spell or item that it starts from
    pack: str | None = None  # the library pack that it comes from
    flavor: str | None = None
    footer: str | None = None
    back: str | None = None  # the words on its back
    back_picture: str | None = None  # the path of the picture on its back
    level: int | None = None  # a spell's level; 0 for a cantrip
    base_level: int | None = None  # the level of the spell that it starts from
    school: str | None = None
    casting_time: str | None = None
    components: str | None = None
    duration: str | None = None
    concentration: bool = False
    ritual: bool = False
    upcast: str | None = None
    attack: str | None = None
    adds_modifier: bool = False  # a caster's modifier is still to be added to its dice
    scales: bool = False  # its dice are still to grow with a caster's level
    utility: bool = False
    at_will: bool = False
    limit: str | None = None
    cast_by: str | None = None  # the action through which alone it is cast, and whose uses it spends
    per_slot: str | None = None
    needs_dc: bool = False
    summons: Sequence[str] = ()  # the names of the creatures whose cards join it
    has_own_dice: bool = False  # its entry changes the dice or the level of the spell that it starts from
    rarity: str | None = None
    attunement: bool | str | None = None
    charges: int | str | None = None  # a number, or dice to roll for it
    regains: str | None = None
    casts: tuple[Card, ...] = ()  # the spells that an item casts
    fits: tuple[str, ...] = ()
    bonus: int | None = None
    equipment: Equipment | None = None  # the weapon or armor that it is
    table: CardTable | None = None  # the table under its text
    remark: str | None = None  # for the DM; none on any card that players may see
    curse: str | None = None  # its secret; none on any card that players may see
    alias: str | None = None
    passes_for: str | None = None
    is_item: bool = False  # it has an item's keys, such as a rarity
    is_only_a_line: bool = False  # coins and the like, which need no card
    reading: str | None = None  # for a scroll: the rule for casting from it
    pieces: int | None = None  # how many arrows or the like the one card stands for
    truth: Card | None = None  # the item as the DM knows it, where players get another card
    takes_long: bool = False  # to cast
    is_instant: bool = False
    is_listed_too: bool = False  # made from an action, it takes the place of a copy under `cards`

    @property
    def boxes(self) -> int:
        return 0 if self.cast_by else super().boxes

    @property
    def in_truth(self) -> Card:
        return self.truth or self

    @property
    def matters_in_a_fight(self) -> bool:
        is_known = any((self.text, self.damage, self.healing, self.save, self.attack, self.to_hit, self.dc))
        return is_known and not (self.utility or self.takes_long)

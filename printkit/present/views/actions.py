"""Views of what a creature can do: actions, traits, cards and spells."""

from __future__ import annotations

from printkit.frozen import frozen
from printkit.model.action import Action, Card, Trait
from printkit.present.views.figures import CardTableView, Charges, Displayed, Figure, FigureLine, GridCell
from printkit.schema.keyed import Keyed


@frozen
class ActionView(Keyed, extends="action"):
    """An action with its figures ready to print."""

    action: Action
    text: str | None  # what to print of its words
    roll: Displayed = None  # its roll, like `+5`
    harm: Displayed = None  # its damage, to print large
    dice: Displayed = None  # the small print beside its damage
    allowance: str | None = None  # its limit, like `3/day`, unless its name says so
    boxes: int = 0  # how many boxes one copy needs for its uses
    ticks: tuple[str, ...] = ()  # a label for each box of all copies: the number of its copy, or nothing
    tags: tuple[Figure, ...] = ()  # its other figures
    has_blank_uses: bool = False  # the number of its uses is to be pencilled in, so it has no boxes
    routine: str = ""  # for a multiattack, like `1 × Bite + 2 × Claw`


@frozen
class TraitView(ActionView):
    """A trait. Its `text` starts with its figures, for a template that prints no more. Its boxes are among `pools`."""

    action: Trait
    own_text: str | None  # its words without the figures


@frozen
class HazardView(ActionView):
    """A trap or another danger."""

    icon: str | None
    color: str | None


@frozen
class CardView(ActionView):
    """An ability, an item or a spell, as its card shows it."""

    action: Card
    icon: str | None
    color: str | None
    subtitle: str = ""  # its rank or its kind, and its rarity
    rank_line: str = ""  # the same as `subtitle`, but it never names the owner
    seal: str | None = None  # an item's icon, which stays beside its name when its picture gives way
    level_badge: str | None = None  # a spell's level, as text
    price: Figure | None = None  # the cost for its corner
    figures: tuple[Figure, ...] = ()  # what a player rolls, and its other tags
    figure_lines: tuple[FigureLine, ...] = ()  # its `figures`, in rows
    facts: tuple[Figure, ...] = ()  # the small print, such as how long it takes and lasts
    spell_grid: tuple[GridCell, ...] = ()  # a spell's casting time, range and duration, or an item's rarity and so on
    other_facts: tuple[Figure, ...] = ()  # the facts that the grid does not give in full
    more: str | None = None  # what follows its text, such as the effect of a higher slot
    table_view: CardTableView | None = None  # its table, ready to print
    spendable: tuple[Charges, ...] = ()  # its charges and uses
    text_size: str = "lead"  # the theme's size for its text
    has_own_back: bool = False  # its back has words or a picture of its own
    credit: str | None = None  # the short credit of the library that it comes from
    owner: str | None = None  # the name that players know its caster by


@frozen
class SpellView(CardView):
    """A spell that one creature knows."""

    upcast: str | None  # the effect of a higher slot, unless this caster has no use for it
    in_full: bool  # it matters in a fight, so that the DM's pages give it whole
    takes_slot: bool  # casting it spends a slot

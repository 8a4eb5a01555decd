"""What only an item's card has: its grid, the figures of its weapon or armor, its charges and its table."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.formulas import as_text
from printkit.model.action import Card
from printkit.model.item import CardTable, Equipment
from printkit.model.words import ItemWords
from printkit.present.arrange.context import Context
from printkit.present.arrange.figures import figure
from printkit.present.measuring import ems
from printkit.present.views.actions import CardView
from printkit.present.views.figures import CardCell, CardTableView, Charges, Figure, GridCell

_MOST_BOXES = 20
_LETTERS_TO_A_CELL = 18
_KEY_EMS = 3.5  # a column of rolls or small figures
_BLANK = "\xa0"  # an empty cell must still hold its place in the row


def item_grid(context: Context, card: Card) -> tuple[GridCell, ...]:
    said, cost = context.words.items, context.rules.costs.find(card.cost) if "cost" in card.places else None
    attunement = card.attunement if _fits_a_cell(card) else said.attuned if card.attunement else said.not_attuned
    cells = (
        (said.rarity, card.rarity, 1.0),
        (context.words.cards.attunement, as_text(attunement), 1.2),
        (said.use, (cost.casting_time or said.cost.format(cost=cost.label.lower())) if cost else None, 1.2),
    )
    return tuple(GridCell(label=label, value=value, badges=(), weight=weight) for label, value, weight in cells)


def _fits_a_cell(card: Card) -> bool:
    return isinstance(card.attunement, str) and len(card.attunement) <= _LETTERS_TO_A_CELL


def is_in_the_grid(fact: Figure, card: Card) -> bool:
    return fact.id == "attunement" and (card.attunement is True or _fits_a_cell(card))


def equipment_figures(card: Card, said: ItemWords) -> Iterator[Figure]:
    gear, bonus = card.equipment or Equipment(), f"{card.bonus:+}" if card.bonus else None
    counted_in = bonus and said.bonus_counted.format(bonus=bonus)
    if gear.dice:
        yield figure("weapon", said.weapon, gear.dice, ", ".join(filter(None, [gear.damage_type, counted_in])))
    if gear.ac is not None:
        yield figure("ac", said.ac, str(gear.ac), ", ".join(filter(None, [gear.ac_note, counted_in])))
    if gear.ac_bonus is not None:
        yield figure("ac", said.ac, f"{gear.ac_bonus:+}", counted_in)
    if bonus and not (gear.dice or gear.ac or gear.ac_bonus):
        yield figure("bonus", said.bonus, bonus)


def item_facts(card: Card, said: ItemWords) -> Iterator[Figure]:
    """A built-in item's text names its spells itself."""
    if gear := card.equipment:
        versatile = gear.versatile and said.versatile.format(dice=gear.versatile)
        if traits := ", ".join(
            filter(None, [None if gear.kind == card.kind else gear.kind, gear.properties, versatile, gear.range])
        ):
            yield figure("equipment", gear.name or said.properties, traits)
    if card.fits and list(card.fits) not in ([card.kind], [gear and gear.name]):
        yield figure("fits", said.fits, ", ".join(card.fits))
    if card.casts and not card.pack:
        yield figure("casts", said.casts, ", ".join(spell.name for spell in card.casts))


def item_rules(card: Card, said: ItemWords) -> Iterator[str | None]:
    """The paragraphs that follow its text."""
    if gear := card.equipment:
        yield gear.text
        yield gear.mastery and said.mastery.format(name=gear.mastery, text=gear.mastery_text or "").strip()
    yield card.reading


def spendable(view: CardView, said: ItemWords) -> Iterator[Charges]:
    """Its charges, an item's uses, and the arrows of a bundle."""
    card = view.action
    if card.charges is not None or card.regains:
        regains = card.regains and said.regains.format(charges=card.regains)
        yield _with_boxes(said.charges.format(count=as_text(card.charges)).strip(), card.charges, regains)
    if card.is_item and card.level is None and view.ticks and card.uses:
        yield _with_boxes(view.allowance or said.uses.format(count=card.uses), card.uses)
    if card.pieces:
        yield _with_boxes(said.pieces.format(count=card.pieces), card.pieces)


def _with_boxes(label: str, count: int | str | None, regains: str | None = None) -> Charges:
    boxes = count if isinstance(count, int) and count <= _MOST_BOXES else 0
    return Charges(label=label, ticks=("",) * boxes, regains=regains)


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def table_view(table: CardTable) -> CardTableView:
    """Narrow columns hold rolls and figures, and the others share the spare width."""
    narrow = [
        max(map(ems, column)) <= _KEY_EMS and any(map(_has_a_digit, column)) for column in zip(*table.rows, strict=True)
    ]

    def cells(row: tuple[str, ...]) -> tuple[CardCell, ...]:
        return tuple(CardCell(text=text or _BLANK, is_narrow=flag) for text, flag in zip(row, narrow, strict=True))

    heading = cells(table.heading) if table.heading else ()
    return CardTableView(heading=heading, rows=tuple(map(cells, table.rows)), text=table.text)

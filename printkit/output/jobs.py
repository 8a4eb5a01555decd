"""The two print jobs of a packed kit, and what to tell the person at the printer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.art.drawing import Sheet
from printkit.model.layout import Stock
from printkit.model.options import PrintOptions
from printkit.output.impose.sheets import impose
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.piece import Piece

TITLES: dict[Stock, str] = {"card": "Card stock", "paper": "Plain paper"}
NAMES = {stock: title.lower().replace(" ", "-") for stock, title in TITLES.items()}


class Job(NamedTuple):
    name: str
    title: str
    stock: Stock
    pieces: list[Piece]
    sheets: list[Sheet]  # each side is one

    @property
    def sheet_count(self) -> int:
        return sum(not sheet.is_back for sheet in self.sheets)


def count_to_cut(pieces: Iterable[Piece]) -> int:
    """Whole pages are not cut, unless they are a map's, and nobody need cut the spares that fill up a row."""
    return sum(piece.is_to_scale or not (piece.is_page or piece.spare) for piece in pieces)


def print_jobs(pieces: Sequence[Piece], options: PrintOptions, captions: Captions) -> list[Job]:
    """Each fight's pages come together. A job with nothing in it is left out."""
    fights = {fight: place for place, fight in enumerate(dict.fromkeys(piece.fight for piece in pieces))}
    ordered = sorted((piece for piece in pieces if not piece.spare), key=lambda piece: fights[piece.fight])
    printed_titles = {"card": captions.pen.words.card_job, "paper": captions.pen.words.paper_job}
    return [
        Job(NAMES[stock], title, stock, own, impose(own, printed_titles[stock], options, captions, packed=True))
        for stock, title in TITLES.items()
        if (own := [piece for piece in ordered if piece.stock == stock])
    ]


def held_back_advice(sheets: Sequence[Sheet]) -> str:
    count = sum(sheet.held_back and not sheet.is_back for sheet in sheets)
    if any(sheet.held_back_below is not None for sheet in sheets):
        others = " Do the same with the pages after it." * bool(count)
        return f"Cut off and hold back what is below the heavy line, which tells secrets.{others}"
    if count < 2:
        return "Hold back the last sheet, which tells secrets." * count
    return f"Hold back the last {count:,} sheets, which tell secrets."


def advice(jobs: Sequence[Job], options: PrintOptions) -> list[str]:
    """What to load and print. The last line has the totals."""
    if not jobs:
        return ["Nothing to print: it is all on paper already." if options.new else "Nothing to print."]
    if not options.sheet_formats:
        return []
    lines = []
    for job in jobs:
        two_sided = job.sheet_count < len(job.sheets)
        sides = f"two-sided, flipped on the {options.duplex} edge" if two_sided else "one-sided"
        suffix = ".pdf" if "pdf" in options.format else f"-*.{options.sheet_formats[0]}"
        lines.append(f"Load {job.title.lower()}, and print {job.name}{suffix} {sides}.")
        lines += filter(None, [held_back_advice(job.sheets)])
    first, *others = jobs
    totals = [f"{first.sheet_count:,} sheet{'s' * (first.sheet_count != 1)} of {first.stock}"]
    return [*lines, f"In all: {', '.join(totals + [f'{job.sheet_count:,} of {job.stock}' for job in others])}."]

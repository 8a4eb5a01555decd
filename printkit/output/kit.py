"""A built kit: each aid's sheets, its print jobs, and the files that they make."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from printkit.art.drawing import Sheet
from printkit.art.fonts import Font
from printkit.diagnostics import Diagnostic
from printkit.files.kit_folder import Output, digest_of
from printkit.frozen import frozen_value
from printkit.model.evening import Evening
from printkit.model.layout import LayoutKind
from printkit.model.options import PrintOptions
from printkit.model.template import Audience
from printkit.output import jobs
from printkit.output.export.pdf import pdf_bytes
from printkit.output.export.png import png_pages
from printkit.output.export.svg import svg_bytes
from printkit.output.jobs import Job
from printkit.output.printed import history
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.piece import Piece

if TYPE_CHECKING:
    from printkit.output.printed.news import Inventory, News
    from printkit.typeset.pieces.decks import TypesetCards


class Aid(NamedTuple):
    name: str
    title: str
    audience: Audience
    kind: LayoutKind
    about: str
    pieces: list[Piece]
    sheets: list[Sheet]
    extra: bool  # only a flag asked for it

    @property
    def advice(self) -> str:
        return f"{self.about} {jobs.held_back_advice(self.sheets)}".strip()


@frozen_value
class Kit:
    """Nothing here writes a file. What is new, and the print jobs, are worked out when first asked for."""

    evening: Evening
    options: PrintOptions
    aids: list[Aid]
    diagnostics: list[Diagnostic]
    font: Font
    is_whole: bool  # false if flags chose the aids
    captions: Captions
    cards: list[TypesetCards]  # only for the formats that hold cards alone

    @property
    def is_gray(self) -> bool:
        return self.options.ink != "color"

    @property
    def pieces(self) -> list[Piece]:
        return [piece for aid in self.aids for piece in aid.pieces]

    @cached_property
    def inventory(self) -> Inventory:
        from printkit.output.printed.news import Inventory

        return Inventory(self.pieces, self.evening, self.options)

    @cached_property
    def news(self) -> News:
        """What is not yet on paper, whether or not `new` is set. Raises `Fault` if the history is damaged."""
        path = history.history_path(self.evening.path)
        return self.inventory.news(history.read_history(path, self.evening.search.files))

    @cached_property
    def jobs(self) -> list[Job]:
        """Whether or not `pack` is set. With `new` they hold only what is not yet on paper."""
        return jobs.print_jobs(self.news.pieces if self.options.new else self.pieces, self.options, self.captions)

    @property
    def advice(self) -> list[str]:
        """What to load and print."""
        return jobs.advice(self.jobs, self.options)

    @property
    def deck_advice(self) -> list[str]:
        """What to do with the formats that hold cards alone."""
        if not self.cards:
            return []
        from printkit.output.decks.files import deck_advice

        return list(deck_advice(self))

    @property
    def count_to_cut(self) -> int:
        """With `new`, only of what is not yet on paper."""
        return jobs.count_to_cut(self.news.pieces if self.options.new else self.pieces)

    def pdf(self, aid: Aid | Job) -> bytes:
        duplex = self.options.duplex if any(sheet.is_back for sheet in aid.sheets) else "none"
        return pdf_bytes([("", aid.sheets)], aid.title, self.font, duplex)

    def merged_pdf(self) -> bytes:
        sections = [(aid.title, _on_fresh_sheets(aid) if self.options.two_sided else aid.sheets) for aid in self.aids]
        # A viewer shows the title, which is no more for players there than on paper.
        is_for_players = all(aid.audience == "players" for aid in self.aids)
        title = self.evening.rules.name if is_for_players else self.evening.title or self.evening.path.stem
        return pdf_bytes(sections, title, self.font, self.options.duplex)

    def outputs(self) -> Iterator[tuple[Output, bytes]]:
        """The files of the kit's own folder."""
        for aid in self.aids:
            yield from self.outputs_of(aid, aid.extra)
        for job in self.jobs if self.options.pack else ():
            yield from self.outputs_of(job)
        yield from self.deck_outputs()

    def deck_outputs(self) -> Iterator[tuple[Output, bytes]]:
        if self.cards:
            from printkit.output.decks.files import deck_outputs

            yield from deck_outputs(self)

    def outputs_of(self, aid: Aid | Job, extra: bool = False) -> Iterator[tuple[Output, bytes]]:
        formats = self.options.format
        pdf = self.pdf(aid) if "pdf" in formats or "png" in formats else b""
        if "pdf" in formats:
            yield Output(f"{aid.name}.pdf", aid.name, 0, extra), pdf
        pictures = png_pages(pdf, range(len(aid.sheets)), gray=self.is_gray)
        for page, sheet in enumerate(aid.sheets, 1):
            if "png" in formats:
                yield Output(f"{aid.name}-{page}.png", aid.name, page, extra), next(pictures)
            if "svg" in formats and not sheet.is_back and (cuts := svg_bytes(sheet)):
                yield Output(f"{aid.name}-{page}.svg", aid.name, page, extra), cuts

    def is_stale(self, earlier: Output, digest: str) -> bool:
        """True for an earlier build's file that this one did not rewrite, and that would be taken for part of it."""
        aid = next((aid for aid in self.aids if aid.name == earlier.aid), None)
        if aid is None and earlier.aid in jobs.NAMES.values():
            return self.is_whole or self.options.pack
        if aid is None:
            return self.is_whole and not earlier.extra
        if earlier.folder:
            return earlier.folder in self.options.format
        if not 0 < earlier.page <= len(aid.sheets):
            return earlier.page > 0
        format = earlier.name.rpartition(".")[2]
        if format == "svg" and self.options.sheet_formats:  # it must still line up with its sheet
            sheet = aid.sheets[earlier.page - 1]
            return sheet.is_back or digest != digest_of(svg_bytes(sheet) or b"")
        return format in self.options.format


def _on_fresh_sheets(aid: Aid) -> list[Sheet]:
    """Pieces with no backs get blank ones, and pages are padded to a whole number of sheets."""
    blanks = [Sheet(sheet.width, sheet.height, [], is_back=True) for sheet in aid.sheets]
    if aid.kind == "pages":
        return aid.sheets + blanks[-1:] * (len(aid.sheets) % 2)
    if any(sheet.is_back for sheet in aid.sheets):
        return aid.sheets
    return [side for pair in zip(aid.sheets, blanks, strict=True) for side in pair]

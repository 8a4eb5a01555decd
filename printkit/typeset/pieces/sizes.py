"""The sizes of one aid's pieces on the chosen paper."""

from __future__ import annotations

from printkit import units
from printkit.diagnostics import Fault
from printkit.model.layout import AidOptions, Layout, PieceShape
from printkit.model.options import PrintOptions
from printkit.typeset.pieces import accordion
from printkit.typeset.pieces.room import page_inset, piece_margin
from printkit.units import Size, room

_NAMED = units.CARDS | units.PAPERS


class Sizes:
    """`page` is what `size: page` means for this aid, and `panels` is how many of those a fold-out takes."""

    def __init__(self, layout: Layout, aid_options: AidOptions, options: PrintOptions) -> None:
        self._layout, self._aid_options, self._options = layout, aid_options, options
        self.panels, self.page = self._foldout() if layout.kind == "foldout" else (1, self._page())

    def of(self, written: str, shape: PieceShape) -> Size:
        """Never smaller than it is written. Only whole pages, which are not cut out, can be the paper's own size."""
        if written.lower() == "page":
            return self.page
        if written.lower() == "turned page" and self._layout.kind == "sheets":
            return room(self._options.paper[::-1], self._options.margin)
        try:
            size = units.size(written, _NAMED)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, self._aid_options.size_where or shape.where) from None
        if self._layout.kind == "pages" and tuple(sorted(size)) == self._options.paper:
            return self.page
        # A size with a name follows the aid's `orientation`; a width and height stay as given.
        return size[::-1] if written.lower() in _NAMED and self._aid_options.is_landscape else size

    def is_whole_page(self, size: Size) -> bool:
        if self._layout.kind == "sheets":
            return size in (
                room(page, self._options.margin) for page in (self._options.paper, self._options.paper[::-1])
            )
        return self._layout.kind == "pages" and size == self.page

    def _page(self) -> Size:
        options = self._options
        paper = options.paper[::-1] if self._aid_options.is_landscape else options.paper
        if self._layout.kind == "pages":
            return room(paper, page_inset(options.margin))
        if self._layout.kind == "sheets":
            return room(paper, options.margin)
        width, height = room(paper, piece_margin(options))
        return width - 2 * options.bleed, height - 2 * options.bleed

    def _foldout(self) -> tuple[int, Size]:
        options, own = self._options, self._aid_options
        try:
            return accordion.panels(own.width, own.spans, options.paper, piece_margin(options), options.bleed)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, own.width_where) from None

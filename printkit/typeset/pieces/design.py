"""An aid as it was asked for: its template, its layout and its options, whatever the fight."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Fault, Where, quoted, suggest
from printkit.files.search import SearchPath
from printkit.frozen import frozen_value
from printkit.model.aids import AidRequest
from printkit.model.layout import AidOptions, Layout
from printkit.model.options import PrintOptions
from printkit.model.template import Template
from printkit.read.layout import cut_as_asked, load_layout, read_aid_options
from printkit.read.template import load_template
from printkit.typeset.pieces.sizes import Sizes
from printkit.typeset.template.nodes import Compiler


@frozen_value
class AidDesign:
    name: str
    template: Template
    layout: Layout
    options: AidOptions
    printing: PrintOptions
    sizes: Sizes
    where: Where  # the line to blame when no other is
    inset: float = 0.0  # if any, only its cards are made, and each is set this far inside its cut

    @property
    def piece_noun(self) -> str:
        """What one of its pieces is called, as in "Wren's tent"."""
        return self.layout.piece or self.template.title.lower().removesuffix("s")

    @property
    def has_loose_pieces(self) -> bool:
        """True for tokens, tents and cards that players see. A page, a mat or a fold-out has no held-back version."""
        return self.template.audience != "dm" and self.layout.kind == "pieces" and self.layout.stock == "card"


def load_design(request: AidRequest, printing: PrintOptions, compiler: Compiler, encounter: Where) -> AidDesign:
    search, report = compiler.search, compiler.report
    if (path := _file("templates", request.name, search)) not in compiler.templates:
        compiler.templates[path] = load_template(path, search.files, report)
    layout = load_layout(_file("layouts", request.name, search), search.files, report)
    options = read_aid_options(layout, request.options, report)
    sizes, where = Sizes(layout, options, printing), request.where or encounter
    return AidDesign(
        request.name, compiler.templates[path], cut_as_asked(layout, options), options, printing, sizes, where
    )


def _file(kind: str, name: str, search: SearchPath) -> Path:
    if path := search.find(kind, name):
        return path
    raise Fault(f"there is no aid called {quoted(name)}", suggest(name, search.aids()))

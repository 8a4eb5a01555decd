"""A template file: who sees the aid, and the pieces that it is made of."""

from __future__ import annotations

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printkit.diagnostics import Fault, Where, quoted
from printkit.formulas import Scope
from printkit.formulas.fields import formula_field, words_field
from printkit.migrations import versions
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, one_of, read_record
from printkit.schema.record import Record
from printkit.typeset.boxes.look import Look
from printkit.typeset.template.nodes import Compiler, expression
from printkit.typeset.template.sharing import Node

PIECE = Keys(
    {
        "for": Field("raw", "Make one for each item, like `card in cards`."),
        "if": Field("raw", "Make it only where this holds."),
        "with": Field("raw", "Names for formulas, to use below."),
        "copies": Field("raw", "A formula for how many copies."),
        "part": words_field("Which of the layout's `parts` gives its size and shape."),
        "front": Field("raw", "The box that fills it.", required=True),
        "back": Field("raw", "The box that fills its back."),
        "own_back": formula_field("True where the back has words or a picture of its own, and so prints in any case."),
        "run_on": Field("flag", "True if long text may go on to another card.", default=False),
        "enlarge": Field(
            "number", "Enlarge it to fill the piece, up to this percentage; it may run on.", least=100, most=200
        ),
        "spare": Field("flag", "True for a blank that only fills up the last row.", default=False),
    }
)
TEMPLATE = Keys(
    title=Field("text", "The aid's name on paper."),
    about=Field("text", "One line for `printkit list aids`."),
    audience=Field(
        "choice",
        "Who sees it. A template for `players` is not given the NPCs' secrets.",
        default="dm",
        choices=one_of("dm", "players", "both"),
    ),
    scope=words_field(
        "`fight` to make it for each fight, or `evening` to make it once, with all the fights' creatures. "
        "By default that of the built-in aid of its name, else `fight` for the DM and `evening` for others."
    ),
    empty=Field("text", "What to say when it has no pieces to print."),
    pieces=Field("records", "What to print.", of=PIECE),
)


class BoundPiece(NamedTuple):
    """One of a template's pieces, with the data to fill it."""

    spec: Record
    front: Node
    back: Node | None
    scope: Scope
    copies: int
    where: Where | None

    @property
    def subject(self) -> object:
        """The item of its `for`."""
        return self.scope.get(self.spec["for"].split()[0]) if isinstance(self.spec["for"], str) else None


def read_template(path: Path, compiler: Compiler) -> Record:
    if path not in compiler.templates:
        document = read_document(path, compiler.search.files, compiler.report, versions.TEMPLATE)
        compiler.templates[path] = read_record(document, TEMPLATE, compiler.report)
    return compiler.templates[path]


def bound_pieces(template: Record, scope: Scope, compiler: Compiler, with_backs: bool) -> list[BoundPiece]:
    bound: list[BoundPiece] = []
    for spec in template["pieces"]:
        with compiler.report.catching(spec.where):
            front = compiler.root(spec["front"])
            back = compiler.root(spec["back"]) if spec["back"] and (with_backs or spec["own_back"]) else None
            controls = {key: spec[key] for key in ("for", "if", "with") if spec[key] is not None}
            scopes = compiler.controlled(_the_scope, controls, spec.where)
            copies = expression(spec["copies"] or "1", spec.where)
            for own in scopes(scope, compiler.styler.root):
                count = copies(own)
                if not isinstance(count, int) or count < 0:
                    raise Fault(
                        f"{quoted(count)} is not a number of copies", "use a whole number", spec.place("copies")
                    )
                if count:
                    bound.append(BoundPiece(spec, front, back, own, count, _source(own, scope) or spec.where))
    return bound


def _the_scope(scope: Scope, look: Look) -> list[Scope]:
    return [scope]


def _source(own: Scope, shared: Scope) -> Where | None:
    """The line of the creature or card that a piece is made for."""
    return next((value.where for value in islice(own.values(), len(shared), None) if type(value) is Record), None)

"""Reads a template file."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.formulas.fields import formula_field, words_field
from printkit.migrations import versions
from printkit.model.template import PieceTemplate, Template
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, one_of, read_record
from printkit.schema.record import Record

PIECE = Keys(
    {
        "for": Field("raw", "Make one for each item, like `card in cards`."),
        "if": Field("raw", "Make it only where this holds."),
        "with": Field("raw", "Names for formulas, to use below."),
        "copies": Field("raw", "A formula for how many copies."),
        "part": words_field("Which of the layout's `parts` gives its size and shape."),
        "front": Field("raw", "The box that fills it.", required=True),
        "back": Field("raw", "The box that fills its back."),
        "diagram": Field("raw", "A box of 150x15pt that shows how it folds. It prints once on each sheet."),
        "own_back": formula_field("A formula: true if the back is needed in play, so that it prints without `duplex`."),
        "run_on": Field("flag", "True if long text may go on to another card.", default=False),
        "folio": Field("raw", "A box laid over each card of a piece that runs on. It knows `number` and `count`."),
        "shrink": Field("flag", "False to run on at full size, rather than shrink its text first.", default=True),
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
        "By default `fight` for the DM, and `evening` for others."
    ),
    empty=Field("text", "What to say when it has no pieces to print."),
    grows_in_large_print=Field("flag", "True if `--large-print` may make its pieces larger.", default=False),
    pieces=Field("records", "What to print.", of=PIECE),
)


def load_template(path: Path, files: Files, report: Report) -> Template:
    data = read_record(read_document(path, files, report, versions.TEMPLATE), TEMPLATE, report)
    return Template(
        title=data["title"] or path.stem.replace("-", " ").capitalize(),
        about=data["about"] or "",
        audience=data["audience"],
        scope=data["scope"],
        scope_where=data.place("scope"),
        empty=data["empty"],
        grows_in_large_print=data["grows_in_large_print"],
        pieces=tuple(map(_piece, data["pieces"])),
    )


def _piece(data: Record) -> PieceTemplate:
    return PieceTemplate(
        front=data["front"],
        back=data["back"],
        folio=data["folio"],
        diagram=data["diagram"],
        controls={key: data[key] for key in ("for", "if", "with") if data[key] is not None},
        item_name=next(iter(data["for"].split()), None) if isinstance(data["for"], str) else None,
        copies=data["copies"] or "1",
        copies_where=data.place("copies"),
        part=data["part"],
        part_where=data.place("part"),
        own_back=data["own_back"],
        run_on=data["run_on"],
        shrink=data["shrink"],
        enlarge=data["enlarge"],
        spare=data["spare"],
        where=data.where,
    )

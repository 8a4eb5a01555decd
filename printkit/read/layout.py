"""Reads a layout file, and the options that a user gives its aid."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.formulas.fields import formula_field, words_field
from printkit.migrations import versions
from printkit.model.layout import AidOptions, Layout, PieceShape, Stock
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, one_of, read_record
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record

PART = Keys(
    size=words_field("A card size, `WxH`, one length for a square, or `page`."),
    shape=Field("choice", "The cut.", default="rectangle", choices=one_of("rectangle", "round", circle="round")),
    round_when=formula_field("Makes the cut round, with a small gap, if this holds of the options in `aid`."),
    gap=Field("length", "Room between pieces; rectangles with none share their cuts.", default=0.0),
    design=Field("size", "The size that the template is drawn for; larger pieces get larger type."),
    upright_design=Field("size", "Takes the place of `design` for a piece that is no wider than it is high."),
)

_ROUND_GAP = 3.0
_TYPES = ("text", "size", "length", "number", "flag", "raw")
_OPTION = Keys(
    default=Field("raw", "Its value when none is given."),
    type=Field("choice", "What it takes.", default="text", choices=one_of(*_TYPES)),
    choices=Field("text", "The words that it takes.", many=True),
    about=Field("text", "What it does."),
)

LAYOUT = PART.plus(
    Keys(
        about=Field("text", "How to print and finish it; shown after a build."),
        kind=Field(
            "choice",
            "`pieces` to cut out, whole `pages`, one-sided `sheets` at true scale, or a `foldout`.",
            default="pieces",
            choices=one_of("pieces", "pages", "sheets", "foldout"),
        ),
        stock=Field(
            "choice",
            "The print job that `--pack` puts it in. By default `paper` for whole pages, and `card` for the rest.",
            choices=one_of("card", "paper", card_stock="card", plain_paper="paper"),
        ),
        pencil=Field("flag", "True if `--pencil` leaves blanks on it. By default, those on card stock do."),
        piece=Field("text", "What one piece is called, as in \"Wren's tent\". By default, after the aid's title."),
        options=Field("named", "What `aids: [{name: {...}}]` takes. Templates read them as `aid.size`.", of=_OPTION),
        parts=Field("named", "Other sizes and shapes, which a piece picks with `part:`.", of=PART),
    )
)


def load_layout(path: Path, files: Files, report: Report) -> Layout:
    data = read_record(read_document(path, files, report, versions.LAYOUT), LAYOUT, report)
    stock: Stock = data["stock"] or ("paper" if data["kind"] in ("pages", "sheets") else "card")
    return Layout(
        about=data["about"] or "",
        kind=data["kind"],
        stock=stock,
        in_pencil=stock == "card" if data["pencil"] is None else data["pencil"],
        piece=data["piece"],
        shape=_shape(data),
        parts={name: _shape(part) for name, part in data["parts"].items()},
        options=Keys({plain_key(name): _option(name, option) for name, option in data["options"].items()}),
        where=data.where,
    )


def read_aid_options(layout: Layout, given: object, report: Report) -> AidOptions:
    """The options that the user gave an aid, laid over its layout's defaults."""
    keys = Keys({key: field._replace(default=None) for key, field in layout.options.items()})
    defaults = {key: field.default for key, field in layout.options.items()}
    values, own = read_record(defaults, keys, report, layout.where), read_record(given, keys, report)
    values.update({key: own[key] for key in own if key in own.places or key not in keys})
    values.where, values.places = own.where, own.places
    return AidOptions(
        values=values,
        is_landscape=values.get("orientation") == "landscape",
        width=width if isinstance(width := values.get("width"), int | float) else None,
        spans=spans if isinstance(spans := values.get("panels"), int) else None,
        width_where=own.places.get("width") or own.place("panels"),
        has_size="size" in values,
        size_where=own.places.get("size"),
    )


def cut_as_asked(layout: Layout, options: AidOptions) -> Layout:
    """The layout with those of its shapes round that the aid's options make so."""

    def cut(shape: PieceShape) -> PieceShape:
        if shape.round_when and shape.round_when({"aid": options.values}):
            return replace(shape, is_round=True, gap=max(shape.gap, _ROUND_GAP))
        return shape

    return replace(layout, shape=cut(layout.shape), parts={name: cut(part) for name, part in layout.parts.items()})


def _shape(data: Record) -> PieceShape:
    return PieceShape(
        size=data["size"],
        is_round=data["shape"] == "round",
        round_when=data["round_when"],
        gap=data["gap"],
        design=data["design"],
        upright_design=data["upright_design"],
        where=data.place("size"),
    )


def _option(name: str, option: Record) -> Field:
    return Field(
        "choice" if option["choices"] else "text" if option["type"] == "size" else option["type"],
        option["about"] or f"The aid's {name}.",
        default=option["default"],
        choices=one_of(*option["choices"]),
        least=0,
        most=limits.COUNT,
    )

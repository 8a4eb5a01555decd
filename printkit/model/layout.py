"""A layout: how one aid's pieces sit on paper, and the options that the aid takes."""

from __future__ import annotations

from pathlib import Path

from printkit import limits
from printkit.diagnostics import Report
from printkit.model.fields import Field, Keys, one_of, read_record
from printkit.source.nodes import Record, plain_key
from printkit.source.tree import read_document

PART = Keys(
    size=Field("template", "A card size, `WxH`, one length for a square, or `page`."),
    shape=Field("choice", "The cut.", default="rectangle", choices=one_of("rectangle", "round", circle="round")),
    gap=Field("length", "Room between pieces; rectangles with none share their cuts.", default=0.0),
    design=Field("size", "The size that the template is drawn for; larger pieces get larger type."),
    upright_design=Field("size", "Takes the place of `design` for a piece that is no wider than it is high."),
)

_OPTION = Keys(
    default=Field("raw", "Its value when none is given."),
    type=Field("choice", "What it takes.", default="text", choices=one_of("text", "size", "length", "number", "flag")),
    choices=Field("text", "The words that it takes.", many=True),
    about=Field("text", "What it does."),
)

LAYOUT = PART.plus(
    Keys(
        about=Field("text", "How to print and finish it; shown after a build."),
        kind=Field(
            "choice",
            "`pieces` to cut out, whole `pages`, or a `foldout`.",
            default="pieces",
            choices=one_of("pieces", "pages", "foldout"),
        ),
        options=Field("named", "What `aids: [{name: {...}}]` takes. Templates read them as `aid.size`.", of=_OPTION),
        parts=Field("named", "Other sizes and shapes, which a piece picks with `part:`.", of=PART),
    )
)


def load_layout(path: Path, report: Report) -> Record:
    return read_record(read_document(path, report), LAYOUT, report)


def option_keys(layout: Record) -> Keys:
    """The aid's options. Sizes stay text here, because `page` and `auto` depend on the paper."""
    return Keys(
        {
            plain_key(name): Field(
                "choice" if option["choices"] else "text" if option["type"] == "size" else option["type"],
                option["about"] or f"The aid's {name}.",
                choices=one_of(*option["choices"]),
                least=0,
                most=limits.COUNT,
            )
            for name, option in layout["options"].items()
        }
    )


def aid_options(layout: Record, given: object, report: Report) -> Record:
    keys = option_keys(layout)
    defaults = {name: option["default"] for name, option in layout["options"].items()}
    options, own = read_record(defaults, keys, report, layout.where), read_record(given, keys, report)
    options.update({key: own[key] for key in own if key in own.places or key not in keys})
    options.where, options.places = own.where, own.places
    return options

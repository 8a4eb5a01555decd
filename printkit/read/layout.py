"""A layout: how one aid's pieces sit on paper, and the options that the aid takes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Report, Where
from printkit.files.filesystem import Files
from printkit.formulas import Formula
from printkit.formulas.fields import words_field
from printkit.migrations import versions
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, one_of, read_record
from printkit.schema.nodes import plain_key
from printkit.schema.record import Record
from printkit.units import Size

PART = Keys(
    size=words_field("A card size, `WxH`, one length for a square, or `page`."),
    shape=Field("choice", "The cut.", default="rectangle", choices=one_of("rectangle", "round", circle="round")),
    gap=Field("length", "Room between pieces; rectangles with none share their cuts.", default=0.0),
    design=Field("size", "The size that the template is drawn for; larger pieces get larger type."),
    upright_design=Field("size", "Takes the place of `design` for a piece that is no wider than it is high."),
)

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
            "`pieces` to cut out, whole `pages`, or a `foldout`.",
            default="pieces",
            choices=one_of("pieces", "pages", "foldout"),
        ),
        stock=Field(
            "choice",
            "The print job that `--pack` puts it in. By default that of the built-in aid of its name, "
            "else `paper` for whole pages and `card` for the rest.",
            choices=one_of("card", "paper", card_stock="card", plain_paper="paper"),
        ),
        piece=Field("text", "What one piece is called, as in \"Wren's tent\". By default, after the aid's title."),
        options=Field("named", "What `aids: [{name: {...}}]` takes. Templates read them as `aid.size`.", of=_OPTION),
        parts=Field("named", "Other sizes and shapes, which a piece picks with `part:`.", of=PART),
    )
)


@dataclass(frozen=True)
class Part:
    """One size and shape of piece."""

    size: Formula | None
    round: bool
    gap: float
    design: Size | None
    upright_design: Size | None
    where: Where | None  # of its size


@dataclass(frozen=True)
class Layout:
    about: str
    kind: str
    stock: str | None
    piece: str | None
    main: Part
    parts: dict[str, Part]
    options: Keys  # each with its default as typed, since `page` and `auto` depend on the paper
    where: Where | None

    def read_options(self, given: Any, report: Report) -> Record:
        """`places` has only those that the user gave."""
        keys = Keys({key: field._replace(default=None) for key, field in self.options.items()})
        defaults = {key: field.default for key, field in self.options.items()}
        options, own = read_record(defaults, keys, report, self.where), read_record(given, keys, report)
        options.update({key: own[key] for key in own if key in own.places or key not in keys})
        options.where, options.places = own.where, own.places
        return options


def load_layout(path: Path, files: Files, report: Report) -> Layout:
    data = read_record(read_document(path, files, report, versions.LAYOUT), LAYOUT, report)
    parts = {name: _part(part) for name, part in data["parts"].items()}
    options = Keys({plain_key(name): _option(name, option) for name, option in data["options"].items()})
    return Layout(
        data["about"] or "", data["kind"], data["stock"], data["piece"], _part(data), parts, options, data.where
    )


def _part(data: Record) -> Part:
    is_round = data["shape"] == "round"
    return Part(data["size"], is_round, data["gap"], data["design"], data["upright_design"], data.place("size"))


def _option(name: str, option: Record) -> Field:
    return Field(
        "choice" if option["choices"] else "text" if option["type"] == "size" else option["type"],
        option["about"] or f"The aid's {name}.",
        default=option["default"],
        choices=one_of(*option["choices"]),
        least=0,
        most=limits.COUNT,
    )

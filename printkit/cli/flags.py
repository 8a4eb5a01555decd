"""The flags that several commands share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from printkit.diagnostics import PrintkitError

if TYPE_CHECKING:
    from printkit.read.flags import Flags


def checked(key: str) -> Callable[[object], object]:
    """A flag's value is read as its key under `print:` is; a bad one is a bad command line."""

    def check(value: object) -> object:
        try:
            if value:
                flags_among({key: value})
        except PrintkitError as error:
            fault = error.diagnostics[0]
            raise typer.BadParameter(f"{fault.message.removeprefix(key + ': ')}; {fault.hint}") from None
        return value

    return check


def _option(key: str, metavar: str, about: str) -> Any:
    return typer.Option(f"--{key}", metavar=metavar, help=about, callback=checked(key), show_default=False)


Out = Annotated[Path, typer.Option("--out", "-o", metavar="FOLDER", help="Where to write.")]
Allow = Annotated[
    list[Path] | None, typer.Option("--allow", metavar="FOLDER", help="Let this run read from that folder; repeatable.")
]
Aids = Annotated[list[str] | None, typer.Option("--aid", "-a", metavar="NAME", help="Only this aid; repeatable.")]
Paper = Annotated[str | None, _option("paper", "NAME", "letter (default), a4, legal, a3, a5, tabloid or 200x280mm.")]
Margin = Annotated[
    str | None, _option("margin", "A[,B]", "All four edges, or long sides then ends; 0.25in,0.5in by default.")
]
Ink = Annotated[str | None, _option("ink", "INK", "color (default), gray or saver.")]
ThemeName = Annotated[str | None, _option("theme", "NAME", "classic (default), tome, slate, or a theme file.")]
LargePrint = Annotated[
    bool | None, typer.Option("--large-print/--no-large-print", help="Set what players read at 12 pt or more.")
]
Pencil = Annotated[
    bool | None, typer.Option("--pencil/--no-pencil", help="Print what a new level changes as boxes on the cards.")
]
Duplex = Annotated[str | None, _option("duplex", "HOW", "Card backs: none (default), fold, long or short.")]
Offset = Annotated[str | None, _option("offset", "X,Y", "Move the backs right and up, like 1mm,-0.5mm.")]
Bleed = Annotated[str | None, _option("bleed", "LENGTH", "Run the art past each cut, like 3mm.")]
Gap = Annotated[str | None, _option("gap", "LENGTH", "Space between cards, like 3mm.")]
Marks = Annotated[str | None, _option("marks", "CUTTER", "Registration marks: none (default) or silhouette.")]
Pack = Annotated[bool | None, typer.Option("--pack/--no-pack", help="Also write two print jobs: card and paper.")]
New = Annotated[bool | None, typer.Option("--new/--no-new", help="Pack only what is not recorded as printed.")]
Formats = Annotated[
    list[str] | None, _option("format", "KIND", "pdf (default), png, svg, cards or tabletop; repeatable.")
]
Merge = Annotated[bool | None, typer.Option("--merge/--no-merge", help="Also write one bookmarked PDF.")]
Encoding = Annotated[str | None, _option("encoding", "NAME", "The code page of files that are not Unicode.")]
Strict = Annotated[bool | None, typer.Option("--strict/--no-strict", help="Treat warnings as errors.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="By default, any that is free.")]
NoOpen = Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")]
File = Annotated[Path, typer.Argument(metavar="FILE", help="An encounter file.")]


def flags_among(arguments: Mapping[str, object]) -> "Flags":
    """The flags of a build among a command's arguments."""
    from printkit.read.flags import read_flags

    others = ("files", "file", "systems", "out", "as_json")
    return read_flags(**{key: value for key, value in arguments.items() if key not in others and value != []})

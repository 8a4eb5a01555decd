"""The commands around a build: new, list, import, eject, schema and calibrate."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from printkit.cli import output
from printkit.cli.flags import Encoding, Margin, Out, Paper, checked, flags_among

Force = Annotated[bool, typer.Option("--force", help="Overwrite a file that exists.")]


class Listable(StrEnum):
    systems = "systems"
    aids = "aids"
    layouts = "layouts"
    papers = "papers"
    themes = "themes"
    icons = "icons"
    monsters = "monsters"
    spells = "spells"
    items = "items"
    cards = "cards"
    panels = "panels"


def new(
    system: Annotated[
        str, typer.Argument(metavar="SYSTEM", help="A name from `printkit list systems`, or a rule-set file.")
    ],
    file: Annotated[Path, typer.Argument(metavar="[FILE]")] = Path("encounter.yaml"),
    force: Force = False,
) -> None:
    """Write a commented starter encounter."""
    from printkit.tools.starter import write_starter

    with output.reporting():
        write_starter(system, file, force)
    typer.echo(f"Wrote {file}. Edit it, then run: printkit build {file}")


def list_(
    what: Annotated[Listable, typer.Argument(case_sensitive=False)],
    word: Annotated[str, typer.Argument(metavar="[WORD]", help="Only those that hold this word.")] = "",
    system: Annotated[str, typer.Option("--system", metavar="SYSTEM", help="Whose to list; 5e by default.")] = "5e",
    as_json: Annotated[bool, typer.Option("--json", help="Give a list of objects, for a program to read.")] = False,
) -> None:
    """Show what there is."""
    from printkit.tools.catalogue import COLUMNS, catalogue

    with output.reporting():
        rows = catalogue(what.value, word, system)
    if as_json:
        named = [{key: cell or None for key, cell in zip(COLUMNS[what.value], row, strict=True)} for row in rows]
        typer.echo(json.dumps(named, indent=2))
        return
    output.table(rows, heading=False)
    if not rows:
        typer.echo(f"No {what.value} match `{word}`.", err=True)


def import_(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Sheets, notes, JSON or folders of them.")],
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Standard output by default.")] = None,
    encoding: Encoding = None,
    force: Force = False,
) -> None:
    """Turn other tools' creatures into printkit YAML."""
    from printkit.files.filesystem import DiskFiles
    from printkit.files.writing import write_new
    from printkit.read.code_page import users_code_page
    from printkit.tools.importing import as_yaml

    with output.reporting():
        disk = DiskFiles()
        disk.code_page = users_code_page(flags_among({"encoding": encoding}), disk)
        text, warnings = as_yaml(files, out.parent if out else Path(), disk)
        output.show(warnings, disk.code_page)
        if out:
            write_new({out: text}, force)
    typer.echo(f"Wrote {out}." if out else text, nl=bool(out))


def eject(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="An aid, `theme`, `words`, a rule set, or a shared part.")
    ],
    force: Force = False,
) -> None:
    """Copy a built-in aid, the theme or a rule set here, to change it."""
    from printkit.tools.eject import eject as copy_here

    with output.reporting():
        for path in copy_here(name, force):
            typer.echo(f"Wrote {path}")


def schema(
    system: Annotated[str | None, typer.Argument(metavar="[SYSTEM]", help="Any system by default.")] = None,
) -> None:
    """Print the JSON Schema of the encounter file, for editors."""
    from printkit.tools.schema import encounter_schema

    with output.reporting():
        typer.echo(json.dumps(encounter_schema(system), indent=1, ensure_ascii=False))


def calibrate(
    save: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Keep this offset, in mm, for every build.", callback=checked("offset")),
    ] = None,
    save_margin: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="Keep this margin, like 4mm,13mm, for every build.", callback=checked("margin")
        ),
    ] = None,
    out: Out = Path("out"),
    paper: Paper = None,
    margin: Margin = None,
    duplex: Annotated[
        str | None, typer.Option(metavar="EDGE", help="long (default) or short.", callback=checked("duplex"))
    ] = None,
) -> None:
    """Write a sheet that measures your printer."""
    from printkit.read.yaml.splice import config
    from printkit.tools.calibration import write_calibration

    with output.reporting():
        if save is not None:
            typer.echo(f"Saved the offset in {config.save_offset(save)}")
        # The sheet comes first, since it refuses a margin that leaves no room.
        given = {"paper": paper or None, "margin": save_margin or margin or None, "duplex": duplex or None}
        path = write_calibration(out, flags_among(given))
        if save_margin:
            typer.echo(f"Saved the margin in {config.save_margin(save_margin)}")
    typer.echo(f"Wrote {path}. Print it two-sided at 100%, and follow the steps on it.")

"""The command that does all but write."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from printkit.cli import output
from printkit.cli.asking import with_folders_asked_for
from printkit.cli.building import list_aids, list_jobs, tell_what_to_cut
from printkit.cli.flags import (
    Aids,
    Allow,
    Bleed,
    Duplex,
    Encoding,
    File,
    Gap,
    Ink,
    LargePrint,
    Margin,
    Marks,
    New,
    Offset,
    Pack,
    Paper,
    Pencil,
    Strict,
    ThemeName,
    flags_among,
)
from printkit.diagnostics import PrintkitError

if TYPE_CHECKING:
    from printkit.output.kit import Kit
    from printkit.read.flags import Flags


def check(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, on failure too.")] = False,
    aid: Aids = None,
    paper: Paper = None,
    margin: Margin = None,
    ink: Ink = None,
    theme: ThemeName = None,
    large_print: LargePrint = None,
    pencil: Pencil = None,
    duplex: Duplex = None,
    offset: Offset = None,
    bleed: Bleed = None,
    gap: Gap = None,
    marks: Marks = None,
    pack: Pack = None,
    new: New = None,
    encoding: Encoding = None,
    allow: Allow = None,
    strict: Strict = None,
) -> None:
    """Do all but write: show faults, figures and page counts."""
    flags = flags_among(locals())
    from printkit import pipeline
    from printkit.cli.figure_tables import list_figures
    from printkit.files.filesystem import DiskFiles
    from printkit.output.jobs import count_to_cut
    from printkit.present.encounter import Encounter

    result: dict[str, object] = {
        "system": None,
        "title": None,
        "options": {},
        "party": [],
        "npcs": [],
        "odds": [],
        "aids": [],
    }
    kit, files = None, DiskFiles()

    def made(flags: "Flags") -> "Kit":
        evening = pipeline.load(file, files, flags)
        result.update(Encounter(evening).as_json())
        return pipeline.make(evening)

    try:
        kit = with_folders_asked_for(made, file, files, flags)
        result["aids"], diagnostics = (
            [{"name": aid.name, "pages": len(aid.sheets), "pieces": count_to_cut(aid.pieces)} for aid in kit.aids],
            kit.diagnostics,
        )
        result |= _jobs_json(kit)
    except PrintkitError as error:
        diagnostics = error.diagnostics
    output.show(diagnostics, files.code_page)
    if as_json:
        typer.echo(json.dumps({**result, "diagnostics": [each.as_json() for each in diagnostics]}, ensure_ascii=False))
    elif kit:
        for fight in kit.evening.fights:
            list_figures(kit.evening, fight)
        list_aids(kit)
        if kit.options.pack:
            typer.echo()
            list_jobs(kit)
        tell_what_to_cut([kit])
    raise typer.Exit(0 if kit else 1)


def _jobs_json(kit: "Kit") -> dict[str, object]:
    from printkit.output.jobs import count_to_cut

    if not kit.options.pack:
        return {}
    jobs = [
        {
            "name": job.name,
            "stock": job.stock,
            "sheets": job.sheet_count,
            "pages": len(job.sheets),
            "pieces": count_to_cut(job.pieces),
        }
        for job in kit.jobs
    ]
    return {"jobs": jobs} | ({"changes": [each._asdict() for each in kit.news.changes]} if kit.options.new else {})

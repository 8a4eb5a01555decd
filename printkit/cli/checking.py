"""The command that does all but write."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from printkit.cli import output
from printkit.cli.asking import with_folders_asked_for
from printkit.cli.building import list_aids, list_jobs
from printkit.cli.flags import (
    Aids,
    Allow,
    Bleed,
    Duplex,
    Encoding,
    File,
    Gap,
    Ink,
    Margin,
    New,
    Offset,
    Pack,
    Paper,
    Strict,
    ThemeName,
    given,
)
from printkit.diagnostics import PrintkitError, Report

if TYPE_CHECKING:
    from printkit.model.fight import Fight
    from printkit.output.kit import Kit


def check(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, on failure too.")] = False,
    aid: Aids = None,
    paper: Paper = None,
    margin: Margin = None,
    ink: Ink = None,
    theme: ThemeName = None,
    duplex: Duplex = None,
    offset: Offset = None,
    bleed: Bleed = None,
    gap: Gap = None,
    pack: Pack = None,
    new: New = None,
    encoding: Encoding = None,
    allow: Allow = None,
    strict: Strict = None,
) -> None:
    """Do all but write: show faults, figures and page counts."""
    flags = given(locals())
    from printkit import pipeline
    from printkit.files.filesystem import DiskFiles
    from printkit.model.encounter import Encounter

    result: dict[str, Any] = {
        "system": None,
        "title": None,
        "options": {},
        "party": [],
        "npcs": [],
        "odds": [],
        "aids": [],
    }
    kit, files = None, DiskFiles()

    def made() -> "Kit":
        evening = pipeline.load(file, files, flags)
        result.update(Encounter(evening).as_json())
        return pipeline.make(evening, flags)

    try:
        kit = with_folders_asked_for(made, file, files, flags)
        result["aids"], diagnostics = (
            [{"name": aid.name, "pages": len(aid.sheets)} for aid in kit.aids],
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
            _list_figures(kit, fight)
        list_aids(kit)
        if kit.options.pack:
            typer.echo()
            list_jobs(kit)
    raise typer.Exit(0 if kit else 1)


def _jobs_json(kit: "Kit") -> dict[str, Any]:
    if not kit.options.pack:
        return {}
    jobs = [
        {"name": job.name, "stock": job.stock, "sheets": job.sheet_count, "pages": len(job.sheets)} for job in kit.jobs
    ]
    return {"jobs": jobs} | ({"changes": [each._asdict() for each in kit.news.changes]} if kit.options.new else {})


def _list_figures(kit: "Kit", fight: "Fight") -> None:
    from printkit.formulas import as_text
    from printkit.present.plan import Plan

    plan = Plan(kit.evening, fight, Report())
    if kit.evening.lists_fights:
        output.table([[fight.title]])
    if rated := fight.difficulty:
        adjusted = f", adjusted to {rated.adjusted_xp:,}" if rated.adjusted_xp != rated.xp else ""
        steps = ", ".join(f"{name} {xp:,}" for name, xp in rated.thresholds.items())
        output.lines([f"Difficulty: {rated.rating}. {rated.xp:,} XP{adjusted}; for this party, {steps}.", ""])
    creatures = [
        (
            f"{each['name']} x{each['count']}".removesuffix(" x1")
            + ", hidden" * creature.hidden
            + f", round {creature.arrives}" * creature.is_late,
            ", ".join(
                f"{stat['label']} {as_text(stat['value'])}" for stat in each["stats"] if stat["value"] is not None
            ),
        )
        for each, creature in zip(plan.creatures, fight.creatures, strict=True)
    ]
    odds = [
        (
            ": ".join(filter(None, (row["attacker"]["name"], row["action"]["name"])))
            + " (to save)" * (row["kind"] == "saves"),
            row["action"]["harm"],
            *(cell["needs"] for cell in row["cells"]),
        )
        for row in plan.odds["rows"]
    ]
    for heading, rows in (
        (("creature", "figures"), creatures),
        (("roll needed", "damage", *(each["name"] for each in plan.odds["targets"])), list(dict.fromkeys(odds))),
    ):
        if rows:
            output.table([heading, *rows])
            typer.echo()

"""The commands that build a kit: build, demo, check and preview."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from printkit.cli import output
from printkit.diagnostics import Fault, PrintkitError, Report, quoted, suggest

if TYPE_CHECKING:
    from printkit.pipeline import Kit


def checked(key: str) -> Callable[[Any], Any]:
    """A flag's value is read as its key under `print:` is; a bad one is a bad command line."""

    def check(value: Any) -> Any:
        if value:
            from printkit.model.options import read_flags

            read_flags({key: value}, report := Report())
            for fault in report.diagnostics:
                raise typer.BadParameter(f"{fault.message.removeprefix(key + ': ')}; {fault.hint}")
        return value

    return check


def _option(key: str, metavar: str, about: str) -> Any:
    return typer.Option(f"--{key}", metavar=metavar, help=about, callback=checked(key), show_default=False)


Out = Annotated[Path, typer.Option("--out", "-o", metavar="FOLDER", help="Where to write.")]
Aids = Annotated[list[str] | None, typer.Option("--aid", "-a", metavar="NAME", help="Only this aid; repeatable.")]
Paper = Annotated[str | None, _option("paper", "NAME", "letter (default), a4, legal, a3, a5, tabloid or 200x280mm.")]
Margin = Annotated[str | None, _option("margin", "LENGTH", "The printer's unprintable edge; 0.25in by default.")]
Ink = Annotated[str | None, _option("ink", "INK", "color (default), gray or saver.")]
Duplex = Annotated[str | None, _option("duplex", "HOW", "Card backs: none (default), fold, long or short.")]
Offset = Annotated[str | None, _option("offset", "X,Y", "Move the backs right and up, like 1mm,-0.5mm.")]
Bleed = Annotated[str | None, _option("bleed", "LENGTH", "Run the art past each cut, like 3mm.")]
Formats = Annotated[list[str] | None, _option("format", "KIND", "pdf (default), png or svg; repeatable.")]
Merge = Annotated[bool | None, typer.Option("--merge/--no-merge", help="Also write one bookmarked PDF.")]
Strict = Annotated[bool | None, typer.Option("--strict/--no-strict", help="Treat warnings as errors.")]
File = Annotated[Path, typer.Argument(metavar="FILE", help="An encounter file.")]


def build(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Encounter files.")],
    out: Out = Path("out"),
    aid: Aids = None,
    paper: Paper = None,
    margin: Margin = None,
    ink: Ink = None,
    duplex: Duplex = None,
    offset: Offset = None,
    bleed: Bleed = None,
    format: Formats = None,
    merge: Merge = None,
    strict: Strict = None,
) -> None:
    """Write an encounter's kit as print-ready PDFs."""
    _build(files, out, _flags(locals()))


def demo(
    systems: Annotated[list[str] | None, typer.Argument(metavar="[SYSTEM]...", help="All by default.")] = None,
    out: Out = Path("out"),
    aid: Aids = None,
    paper: Paper = None,
    margin: Margin = None,
    ink: Ink = None,
    duplex: Duplex = None,
    offset: Offset = None,
    bleed: Bleed = None,
    format: Formats = None,
    merge: Merge = None,
    strict: Strict = None,
) -> None:
    """Build the shipped examples."""
    flags = _flags(locals())
    from printkit.resources import EXAMPLES

    examples = {path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}
    with output.reporting():
        for name in {name.lower() for name in systems or ()} - set(examples):
            raise Fault(f"there is no example called {quoted(name)}", suggest(name, examples))
    _build([examples[name.lower()] for name in systems or examples], out, flags)


def _flags(arguments: dict[str, Any]) -> dict[str, Any]:
    others = ("files", "file", "systems", "out", "as_json")
    return {key: value for key, value in arguments.items() if key not in others and value not in (None, [])}


def _build(files: list[Path], out: Path, flags: dict[str, Any]) -> None:
    from printkit import pipeline

    report, kits, folders = Report(), [], {}  # type: ignore[var-annotated]
    for file in {file.resolve(): file for file in files}.values():
        if (other := folders.setdefault(file.stem.casefold(), file)) != file:
            report.error(None, f"{other} and {file} would share the output folder {out / file.stem}", "rename one of them")
            continue
        try:
            with output.progress(file.name) as advance:
                kits.append(pipeline.make(pipeline.load(file), flags, advance))
            report.extend(kits[-1].diagnostics)
        except PrintkitError as error:
            report.extend(error.diagnostics)
    with output.reporting():
        report.stop_if_failed()
        output.show(report.diagnostics)
        pipeline.write(kits, out)
    for kit in kits:
        typer.echo(f"\n{kit.encounter.title or kit.encounter.path.name}: {out / kit.encounter.path.stem}")
        _list_aids(kit)
    typer.echo("\nPrint at 100% (Actual size), and check the ruler on the first sheet.")


def _list_aids(kit: "Kit") -> None:
    def how(aid: Any) -> str:
        two_sided = any(sheet.is_back for sheet in aid.sheets)
        return f"Two-sided, flip on the {kit.options['duplex']} edge. " * two_sided + aid.advice

    output.table([("aid", "pages", "how to print it"), *((aid.name, len(aid.sheets), how(aid)) for aid in kit.aids)])


def check(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, on failure too.")] = False,
    aid: Aids = None,
    paper: Paper = None,
    margin: Margin = None,
    ink: Ink = None,
    duplex: Duplex = None,
    offset: Offset = None,
    bleed: Bleed = None,
    strict: Strict = None,
) -> None:
    """Do all but write: show faults, figures and page counts."""
    flags = _flags(locals())
    from printkit import pipeline

    result: dict[str, Any] = {"system": None, "title": None, "options": {}, "party": [], "npcs": [], "odds": [], "aids": []}
    kit = None
    try:
        encounter = pipeline.load(file)
        result |= encounter.as_json()
        kit = pipeline.make(encounter, flags)
        result["aids"], diagnostics = [{"name": aid.name, "pages": len(aid.sheets)} for aid in kit.aids], kit.diagnostics
    except PrintkitError as error:
        diagnostics = error.diagnostics
    output.show(diagnostics)
    if as_json:
        typer.echo(json.dumps({**result, "diagnostics": [each.as_json() for each in diagnostics]}, ensure_ascii=False))
    elif kit:
        _list_figures(kit)
        _list_aids(kit)
    raise typer.Exit(0 if kit else 1)


def _list_figures(kit: "Kit") -> None:
    from printkit.formula import as_text
    from printkit.plan.scope import Plan

    plan = Plan(kit.encounter, Report())
    creatures = [
        (f"{each['name']} x{each['count']}".removesuffix(" x1"), ", ".join(f"{stat['label']} {as_text(stat['value'])}" for stat in each["stats"] if stat["value"] is not None))
        for each in plan.creatures
    ]
    odds = [
        (f"{row['attacker']['name']}: {row['action']['name']}", row["action"]["harm"], *(cell["needs"] for cell in row["cells"]))
        for row in plan.odds["rows"]
    ]
    for heading, rows in ((("creature", "figures"), creatures), (("roll needed", "damage", *(each["name"] for each in plan.odds["targets"])), odds)):
        if rows:
            output.table([heading, *rows])
            typer.echo()


def preview(
    file: File,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default, any that is free.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
) -> None:
    """Show the real pages in your browser, redrawn on every save."""
    import gc
    import webbrowser
    from contextlib import suppress

    from printkit.preview.server import PreviewServer

    gc.set_threshold(100_000)
    gc.enable()
    with output.reporting(), PreviewServer(file, port or 0) as server, suppress(KeyboardInterrupt):
        typer.echo(f"Previewing {file} at {server.url} (Ctrl+C stops it)")
        if not no_open:
            webbrowser.open(server.url)
        server.serve_forever()

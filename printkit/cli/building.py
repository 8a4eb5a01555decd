"""The commands that build a kit: build, demo, studio and preview; and printed, which records one."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printkit.cli import output
from printkit.cli.asking import is_at_terminal, with_folders_asked_for
from printkit.cli.flags import (
    Aids,
    Allow,
    Bleed,
    Duplex,
    Encoding,
    File,
    Formats,
    Gap,
    Ink,
    LargePrint,
    Margin,
    Marks,
    Merge,
    New,
    NoOpen,
    Offset,
    Out,
    Pack,
    Paper,
    Pencil,
    Port,
    Strict,
    ThemeName,
    flags_among,
)
from printkit.diagnostics import Fault, PrintkitError, Report, quoted, suggest

if TYPE_CHECKING:
    from printkit.files.filesystem import Files
    from printkit.output.kit import Aid, Kit
    from printkit.read.flags import Flags
    from printkit.studio.server.local import LocalServer


def build(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Encounter files.")],
    out: Out = Path("out"),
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
    format: Formats = None,
    merge: Merge = None,
    encoding: Encoding = None,
    allow: Allow = None,
    strict: Strict = None,
) -> None:
    """Write an encounter's kit as print-ready PDFs."""
    _build(files, out, flags_among(locals()))


def demo(
    systems: Annotated[list[str] | None, typer.Argument(metavar="[SYSTEM]...", help="All by default.")] = None,
    out: Out = Path("out"),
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
    format: Formats = None,
    merge: Merge = None,
    strict: Strict = None,
) -> None:
    """Build the shipped examples."""
    flags = flags_among(locals())
    from printkit.files import shipped

    examples = {path.stem: path for path in shipped.matching(shipped.EXAMPLES, "*.yaml")}
    with output.reporting():
        for name in {name.lower() for name in systems or ()} - set(examples):
            raise Fault(f"there is no example called {quoted(name)}", suggest(name, examples))
    _build([examples[name.lower()] for name in systems or examples], out, flags)


def _build(files: list[Path], out: Path, flags: "Flags") -> None:
    from printkit import pipeline
    from printkit.files.filesystem import DiskFiles
    from printkit.output.writing import kit_folders

    report, kits = Report(), []
    for file in {DiskFiles().identity(file): file for file in files}.values():
        disk = DiskFiles()
        try:
            kits.append(with_folders_asked_for(partial(_made, file, disk), file, disk, flags))
            report.extend(kits[-1].diagnostics)
        except PrintkitError as error:
            report.extend(error.diagnostics)
    output.show(report.diagnostics, disk.code_page)
    if report.failed:
        raise typer.Exit(1)
    with output.reporting():
        pipeline.write(kits, out)
    folders = kit_folders([kit.evening.path for kit in kits], out)
    for kit, folder in zip(kits, folders, strict=True):
        typer.echo(f"\n{kit.evening.title or kit.evening.path.name}: {folder}")
        if folder.name.casefold() != kit.evening.path.stem.casefold():
            output.lines([f"It is not in {out / kit.evening.path.stem}, which is another encounter's."])
        if kit.options.sheet_formats:
            list_aids(kit)
        output.lines(kit.deck_advice)
    if not any(kit.options.sheet_formats for kit in kits):
        raise typer.Exit
    typer.echo("\nPrint at 100% (Actual size), and check the ruler on the first sheet.")
    for kit, folder in zip(kits, folders, strict=True):
        if kit.options.pack:
            typer.echo(f"\n{folder}:" if len(kits) > 1 else "")
            list_jobs(kit)
    tell_what_to_cut(kits)
    raise typer.Exit  # a return would free the kits, which `command` spares itself


def _made(file: Path, files: "Files", flags: "Flags") -> "Kit":
    from printkit import pipeline

    with output.progress(file.name) as advance:
        return pipeline.make(pipeline.load(file, files, flags), advance)


def tell_what_to_cut(kits: "list[Kit]") -> None:
    count = sum(kit.count_to_cut for kit in kits)
    typer.echo(f"There {'is 1 piece' if count == 1 else f'are {count:,} pieces' if count else 'is nothing'} to cut.")


def list_jobs(kit: "Kit") -> None:
    output.lines([*(kit.news.lines if kit.options.new else ()), *kit.advice])


def list_aids(kit: "Kit") -> None:
    def how(aid: "Aid") -> str:
        two_sided = any(sheet.is_back for sheet in aid.sheets)
        return f"Two-sided, flip on the {kit.options.duplex} edge. " * two_sided + aid.advice

    output.table([("aid", "pages", "how to print it"), *((aid.name, len(aid.sheets), how(aid)) for aid in kit.aids)])


def printed(
    file: File,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FOLDER", help="Where it was built; out by default.")
    ] = None,
    allow: Allow = None,
) -> None:
    """Record that the last build is on paper, so that `build --new` leaves it out."""
    from printkit.output.printed.history import history_path
    from printkit.output.printed.marking import mark_last_build_printed

    with output.reporting():
        outs = [out] if out else [Path("out"), file.parent / "out"]
        added = mark_last_build_printed(file, outs, flags_among({"allow": allow}))
    what = f"Recorded {added:,} piece{'s' * (added != 1)}" if added else "All of that build is already recorded"
    output.lines([f"{what} in {history_path(file)}. `printkit build FILE --new` now prints only the rest."])


def preview(file: File, allow: Allow = None, port: Port = None, no_open: NoOpen = False) -> None:
    """Show the real pages in your browser, redrawn on every save."""
    from printkit.files.filesystem import DiskFiles
    from printkit.studio.server.hosts import PreviewServer

    disk, tried = DiskFiles(), [flags_among({"allow": allow})]

    def attempt(flags: "Flags") -> None:
        tried.append(flags)
        _made(file, disk, flags)

    if is_at_terminal():
        with suppress(PrintkitError):  # the page shows the faults
            with_folders_asked_for(attempt, file, disk, tried[0])
    with output.reporting(), PreviewServer(file, port or 0, list(tried[-1].allow)) as server:
        _serve(server, f"Previewing {file} at", server.url, no_open)


def studio(
    place: Annotated[
        Path, typer.Argument(metavar="[FILE or FOLDER]", help="By default, this folder.", show_default=False)
    ] = Path(),
    allow: Allow = None,
    port: Port = None,
    no_open: NoOpen = False,
) -> None:
    """Prepare a fight in your browser, with forms beside the real pages."""
    from printkit.studio.server.hosts import StudioServer

    with output.reporting(), StudioServer(place, port, allow or []) as server:
        _serve(server, "The studio is at", server.address, no_open)


def _serve(server: "LocalServer", words: str, address: str, no_open: bool) -> None:
    import gc
    import webbrowser
    from threading import Thread

    gc.set_threshold(100_000)
    gc.enable()
    with suppress(KeyboardInterrupt):
        typer.echo(f"{words} {address} (Ctrl+C stops it)")
        if not no_open:  # with some browsers the call lasts until the window is closed
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()

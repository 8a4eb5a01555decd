"""The one way through: files, evening, views, pieces, sheets, bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.diagnostics import Fault, PrintkitError, Report, Where
from printkit.files.filesystem import DiskFiles, Files
from printkit.files.kit_folder import KitFolder, write_kits
from printkit.files.writing import write_all
from printkit.model.evening import AidRequest, Evening
from printkit.model.options import PrintOptions
from printkit.output.impose.sheets import impose
from printkit.output.kit import Aid, Kit
from printkit.output.printed import history
from printkit.output.printed.history import PrintedPiece
from printkit.output.printed.receipt import Receipts
from printkit.present.fight_views import FightViews
from printkit.read.access import allow, confine
from printkit.read.aids import read_aids
from printkit.read.options import resolve
from printkit.resolve.evening import in_theme, load_evening
from printkit.typeset.pieces.aid import AidTypesetter, EveningViews
from printkit.typeset.pieces.cache import TypesetCache, new_compiler
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.design import AidDesign, load_design
from printkit.typeset.pieces.piece import Piece
from printkit.typeset.template.nodes import Compiler

Progress = Callable[[int, int], None]


def load(path: Path, files: Files | None = None, flags: dict[str, Any] | None = None) -> Evening:
    """Give the `flags` that `make` will get, since `allow`, `theme` and `encoding` change how the file is read."""
    return load_evening(path, files or DiskFiles(), flags)


def make(
    evening: Evening, flags: dict[str, Any], progress: Progress | None = None, cache: TypesetCache | None = None
) -> Kit:
    """Everything but the writing. Raises `PrintkitError` with every fault.

    With a `cache` the pages are the same and come sooner, but their bytes may differ from those of a first build.
    """
    report, given = Report(evening.diagnostics), {key: value for key, value in flags.items() if value is not None}
    chosen = read_aids([*_listed(given.get("aid", ())), *_listed(given.get("aids", ()))], evening.search, report)
    printing = {key: value for key, value in given.items() if key not in ("aid", "aids", "allow")}
    allow(evening.search.files, given)
    options = resolve(evening.printing, printing, evening.search.files, report)
    report.stop_if_failed()
    aids = []
    with report.catching(Where(str(evening.path))):
        evening = in_theme(evening, options.theme, report)
        told, views = report.diagnostics, _views(evening, report)
        if cache:
            compiler = cache.compiler(evening, options, report)
        else:
            compiler = new_compiler(evening, options, evening.search, report)
        listed = evening.aid_changes.with_additions(evening.aids or _kit_of(views))
        usual = [request for request in listed if request.name not in evening.aid_changes.left_out]
        if listed and not (usual or chosen):
            raise Fault("every aid is left out, so there is nothing to print", "put one back")
        typesetters = _typesetters(_with_the_files_options(chosen, listed) or usual, evening, views, options, compiler)
        report.stop_if_failed()
        captions, advance = (
            Captions(compiler.styler, evening.rules.name, evening.words.sheets),
            _counter(typesetters, progress),
        )
        for each in typesetters:
            with report.catching(each.design.where):
                extra = all(each.design.name != request.name for request in usual)
                aids.append(_aid(each.design, each.typeset(captions.pen, advance), captions, extra))
    report.stop_if_failed(options.strict)
    if cache and report.diagnostics == told:
        cache.keep(compiler, evening, options)
    printed = [aid for aid in aids if aid.sheets]
    kit = Kit(evening, options, printed, report.diagnostics, compiler.styler.root.font, not chosen, captions)
    with report.catching(Where(str(evening.path))):
        if options.pack:
            _check_jobs(kit)
    report.stop_if_failed()
    return kit


def write(kits: list[Kit], out: Path) -> list[Path]:
    """Writes each kit to a folder of its own, and returns the files. Raises `PrintkitError`."""
    receipts = Receipts(out, DiskFiles())
    folders = [KitFolder(out, receipts.claim_kit_name(kit.evening.path), kit.is_stale) for kit in kits]

    def contents() -> Iterator[tuple[Path, bytes]]:
        for kit, folder in zip(kits, folders, strict=True):
            yield from folder.contents(kit.outputs(), kit.merged_pdf() if kit.options.merge and kit.aids else None)
            yield receipts.receipt(folder.path.name, kit.evening.path, kit.inventory.entries)

    try:
        written = write_kits(folders, contents())
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None
    receipts.remove_copies_of_inputs()
    return written


def kit_folders(files: Sequence[Path], out: Path) -> list[Path]:
    """Where these encounters' kits were written."""
    receipts = Receipts(out, DiskFiles())
    return [out / (receipts.kit_name(file) or file.stem) for file in files]


def mark_printed(kit: Kit) -> int:
    """Records that all of this kit is on paper, and returns how many pieces that adds. Raises `PrintkitError`."""
    return _add_to_history(kit.inventory.entries, kit.evening.path, kit.evening.search.files)


def mark_last_build_printed(file: Path, outs: Sequence[Path], allowed: Sequence[Path] = ()) -> int:
    """The same for the last build of a file that is found in one of these folders, whatever was edited since."""
    files = DiskFiles()
    confine(files, file, {"allow": allowed})
    for receipts in (Receipts(out, DiskFiles()) for out in outs):
        if (name := receipts.kit_name(file)) and (pieces := receipts.pieces(name)) is not None:
            return _add_to_history(pieces, file, files)
    files.read(file, limits.ENCOUNTER_BYTES)
    hint = f"run `printkit build {file}` first; if you built it with `--out`, give the same here"
    raise Fault(f"there is no build of {file.name} in {outs[0]}", hint)


def _add_to_history(fresh: list[PrintedPiece], file: Path, files: Files) -> int:
    path = history.history_path(file)
    try:
        earlier = history.read_history(path, files)
        entries = history.joined(earlier, fresh)
        write_all([(files.identity(path), history.history_bytes(entries, path))])
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None
    return sum(entry.copies for entry in entries) - sum(entry.copies for entry in history.joined(earlier, ()))


def _listed(names: Any) -> list[Any]:
    return [names] if isinstance(names, str | dict) else list(names)


def _kit_of(views: EveningViews) -> list[AidRequest]:
    return [
        AidRequest(name) for name in dict.fromkeys(name for each in views.fights for name in each.fight.rules.kit.value)
    ]


def _with_the_files_options(chosen: Sequence[AidRequest], usual: Sequence[AidRequest]) -> list[AidRequest]:
    """An aid chosen by a flag keeps the options that the file gives it."""
    in_file = {request.name: request for request in usual}
    return [request if request.options else in_file.get(request.name, request) for request in chosen]


def _views(evening: Evening, report: Report) -> EveningViews:
    views = {fight: FightViews(evening, fight, report) for fight in (*evening.fights, *evening.wholes)}
    return EveningViews([views[fight] for fight in evening.fights], [views[whole] for whole in evening.wholes])


def _typesetters(
    requests: Sequence[AidRequest], evening: Evening, views: EveningViews, options: PrintOptions, compiler: Compiler
) -> list[AidTypesetter]:
    typesetters, pieces, report, home = [], 0, compiler.report, Where(str(evening.path))
    for request in requests:
        with report.catching(request.where or home):
            design = load_design(request, options, compiler, home)
            typesetters.append(AidTypesetter(design, views, compiler))
            bound = typesetters[-1].bound
            if not bound and not report.failed:
                hint = design.template.empty or "leave it out of the aids"
                tell = report.note if request.is_added else report.warn
                tell(design.where, f"{request.name} has nothing to print for this encounter", hint)
            if (pieces := pieces + sum(each.copies for each in bound)) > limits.PIECES:
                message = f"{pieces:,} pieces are over the limit of {limits.PIECES:,} in a build"
                report.error(bound[-1].where, message, "lower each `count`, or build fewer aids at a time")
                break
    return typesetters


def _aid(design: AidDesign, pieces: list[Piece], captions: Captions, extra: bool) -> Aid:
    template, layout = design.template, design.layout
    sheets = impose(pieces, template.title, design.printing, captions)
    return Aid(design.name, template.title, template.audience, layout.kind, layout.about, pieces, sheets, extra)


def _check_jobs(kit: Kit) -> None:
    """Makes them, so that a damaged print history stops the build before anything is written."""
    for name in {job.name for job in kit.jobs} & {aid.name for aid in kit.aids}:
        raise Fault(f"the aid `{name}` has the name of a print job", "rename its template and its layout")


def _counter(typesetters: list[AidTypesetter], progress: Progress | None) -> Callable[[], None]:
    done, total = count(1), sum(len(aid.bound) for aid in typesetters)
    return lambda: progress(next(done), total) if progress else None

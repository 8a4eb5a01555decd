"""The one way through: files, evening, views, pieces, sheets, bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.art.fonts import Fallbacks, font_file
from printkit.art.theme import load_theme
from printkit.diagnostics import Fault, PrintkitError, Report, Where
from printkit.files.door import DiskFiles, Files
from printkit.files.output import KitFolder, write_kits
from printkit.impose.sheets import impose
from printkit.kit import Aid, Kit
from printkit.loader.aids import read_aids
from printkit.loader.evening import load_evening
from printkit.loader.options import resolve
from printkit.model.evening import AidRequest, Evening
from printkit.model.options import PrintOptions
from printkit.pieces.captions import Captions
from printkit.pieces.draft import Draft
from printkit.template.nodes import Compiler
from printkit.template.style import Styler
from printkit.views.origins import Origins
from printkit.views.plan import Plan

Progress = Callable[[int, int], None]


def load(path: Path, files: Files | None = None) -> Evening:
    return load_evening(path, files or DiskFiles())


def make(evening: Evening, flags: dict[str, Any], progress: Progress | None = None) -> Kit:
    """Everything but the writing. Raises `PrintkitError` with every fault."""
    report, flags = Report(evening.diagnostics), {key: value for key, value in flags.items() if value is not None}
    chosen = read_aids([*_listed(flags.pop("aid", ())), *_listed(flags.pop("aids", ()))], evening.search, report)
    options = resolve(evening.printing, flags, evening.search.files, report)
    report.stop_if_failed()
    aids = []
    with report.catching(Where(str(evening.path))):
        compiler, plan = _compiler(evening, options, report), Plan(evening, evening.fights[0], report)
        usual = evening.aids or tuple(AidRequest(name) for name in plan.kit)
        drafts = _drafts(_with_the_files_options(chosen, usual) or usual, evening, plan, options, compiler)
        report.stop_if_failed()
        captions, advance = Captions(compiler.styler, evening.rules.name), _counter(drafts, progress)
        for draft in drafts:
            with report.catching(draft.where):
                pieces = draft.typeset(captions.pen, advance)
                sheets, layout = impose(pieces, draft.title, options, captions), draft.layout
                extra = all(draft.name != request.name for request in usual)
                aids.append(
                    Aid(draft.name, draft.title, draft.audience, layout.kind, layout.about, pieces, sheets, extra)
                )
    report.stop_if_failed(options.strict)
    printed = [aid for aid in aids if aid.sheets]
    return Kit(evening, options, printed, report.diagnostics, compiler.styler.root.font, is_whole=not chosen)


def write(kits: list[Kit], out: Path) -> list[Path]:
    folders = [KitFolder(out, kit.evening.path.stem, kit.is_stale) for kit in kits]

    def contents() -> Iterator[tuple[Path, bytes]]:
        for kit, folder in zip(kits, folders, strict=True):
            yield from folder.contents(kit.outputs())
            if kit.options.merge and kit.aids:
                yield out / f"{folder.path.name}.pdf", kit.merged_pdf()

    try:
        return write_kits(folders, contents())
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None


def _listed(names: Any) -> list[Any]:
    return [names] if isinstance(names, str | dict) else list(names)


def _compiler(evening: Evening, options: PrintOptions, report: Report) -> Compiler:
    fonts, files = [], evening.search.files
    for path in options.fonts:
        with report.catching(options.places.get("fonts")):
            fonts.append(font_file(Path(path), files))
    theme = load_theme(evening.search, report, evening.rules.color, options.theme) if options.theme else evening.theme
    styler = Styler(theme, options.ink, Fallbacks(fonts, files, report))
    return Compiler(styler, evening.search, report, Origins(evening))


def _with_the_files_options(chosen: Sequence[AidRequest], usual: Sequence[AidRequest]) -> list[AidRequest]:
    """An aid chosen by a flag keeps the options that the file gives it."""
    in_file = {request.name: request for request in usual}
    return [request if request.options else in_file.get(request.name, request) for request in chosen]


def _drafts(
    requests: Sequence[AidRequest], evening: Evening, plan: Plan, options: PrintOptions, compiler: Compiler
) -> list[Draft]:
    drafts, pieces, report, home = [], 0, compiler.report, Where(str(evening.path))
    for request in requests:
        with report.catching(request.where or home):
            drafts.append(draft := Draft(request, plan, options, compiler, home))
            if not draft.bound and not report.failed:
                hint = draft.template["empty"] or "leave it out of the aids"
                report.warn(draft.where, f"{request.name} has nothing to print for this encounter", hint)
            if (pieces := pieces + sum(bound.copies for bound in draft.bound)) > limits.PIECES:
                message = f"{pieces:,} pieces are over the limit of {limits.PIECES:,} in a build"
                report.error(draft.bound[-1].where, message, "lower each `count`, or build fewer aids at a time")
                break
    return drafts


def _counter(drafts: list[Draft], progress: Progress | None) -> Callable[[], None]:
    done, total = count(1), sum(len(draft.bound) for draft in drafts)
    return lambda: progress(next(done), total) if progress else None

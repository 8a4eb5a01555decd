"""The one way through: file, encounter, plan, boxes, frames, sheets, files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit import files, limits
from printkit.aid import Aid, Job, Order
from printkit.diagnostics import Diagnostic, Fault, PrintkitError, Report, Where
from printkit.export.pdf import pdf_bytes
from printkit.export.png import png_pages
from printkit.export.svg import svg_bytes
from printkit.fonts import Fallbacks, Font, font_file
from printkit.frame import Sheet
from printkit.loader.encounter import load_encounter, read_aids
from printkit.model.encounter import AidRequest, Encounter
from printkit.model.options import resolve
from printkit.plan.scope import Plan
from printkit.source.nodes import Record
from printkit.template.nodes import Compiler
from printkit.template.style import Styler

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Kit:
    encounter: Encounter
    options: Record
    aids: list[Aid]
    diagnostics: list[Diagnostic]
    font: Font

    def pdf(self, aid: Aid) -> bytes:
        duplex = self.options["duplex"] if any(sheet.is_back for sheet in aid.sheets) else "none"
        return pdf_bytes([("", aid.sheets)], aid.title, self.font, duplex)

    def merged_pdf(self) -> bytes:
        two_sided = self.options["duplex"] in ("long", "short")
        sections = [(aid.title, _on_fresh_sheets(aid) if two_sided else aid.sheets) for aid in self.aids]
        return pdf_bytes(sections, self.encounter.title or self.encounter.path.stem, self.font, self.options["duplex"])


def load(path: Path) -> Encounter:
    return load_encounter(path)


def make(encounter: Encounter, flags: dict[str, Any], progress: Progress | None = None) -> Kit:
    """Everything but the writing. Raises `PrintkitError` with every fault."""
    report, flags = Report(encounter.diagnostics), {key: value for key, value in flags.items() if value is not None}
    chosen = read_aids([*_listed(flags.pop("aid", ())), *_listed(flags.pop("aids", ()))], encounter.library, report)
    options = resolve(encounter.values["print"], flags, report)
    report.stop_if_failed()
    with report.catching(Where(str(encounter.path))):
        job = _job(encounter, options, report)
        orders = _orders(_requests(chosen, encounter, job.plan), job)
        report.stop_if_failed()
        done, total = iter(range(1, limits.PIECES * 2)), sum(len(order.wanted) for order in orders)
        aids = []
        for order in orders:
            with report.catching(order.request.where):
                aids.append(order.make(lambda: progress(next(done), total) if progress else None))
    report.stop_if_failed(options["strict"])
    aids = [aid for aid in aids if aid.sheets]
    return Kit(encounter, options, aids, report.diagnostics, job.compiler.styler.root.font)


def _listed(names: Any) -> list[Any]:
    return [names] if isinstance(names, str | dict) else list(names)


def _job(encounter: Encounter, options: Record, report: Report) -> Job:
    fonts = []
    for path in options["fonts"]:
        encounter.library.used.add(Path(path))
        with report.catching(options.place("fonts")):
            fonts.append(font_file(Path(path)))
    plan, styler = Plan(encounter, report), Styler(encounter.theme, options["ink"], Fallbacks(fonts, report))
    return Job(plan, options, Compiler(styler, encounter.library, report, plan.origin), encounter.library, report)


def _requests(chosen: list[AidRequest], encounter: Encounter, plan: Plan) -> list[AidRequest]:
    """An aid chosen by a flag keeps the options that the file gives it."""
    in_file = {request.name: request for request in encounter.aids}
    requests = [request if request.options else in_file.get(request.name, request) for request in chosen]
    return requests or encounter.aids or [AidRequest(name) for name in plan.kit]


def _orders(requests: list[AidRequest], job: Job) -> list[Order]:
    orders, pieces, home = [], 0, Where(str(job.plan.encounter.path))
    for request in requests:
        with job.report.catching(request.where or home):
            orders.append(order := Order(request, job))
            if not order.wanted and not job.report.failed:
                hint = order.template["empty"] or "leave it out of the aids"
                job.report.warn(request.where or home, f"{request.name} has nothing to print for this encounter", hint)
            if (pieces := pieces + sum(wanted.copies for wanted in order.wanted)) > limits.PIECES:
                message = f"{pieces:,} pieces are over the limit of {limits.PIECES:,} in a build"
                job.report.error(order.wanted[-1].where, message, "lower each `count`, or build fewer aids at a time")
                break
    return orders


def _on_fresh_sheets(aid: Aid) -> list[Sheet]:
    """Pieces with no backs get blank ones, and pages are padded to a whole number of sheets."""
    blanks = [Sheet(sheet.width, sheet.height, [], is_back=True) for sheet in aid.sheets]
    if aid.kind == "pages":
        return aid.sheets + blanks[-1:] * (len(aid.sheets) % 2)
    if any(sheet.is_back for sheet in aid.sheets):
        return aid.sheets
    return [side for pair in zip(aid.sheets, blanks, strict=True) for side in pair]


def write(kits: list[Kit], out: Path) -> list[Path]:
    try:
        written = files.write_all(file for kit in kits for file in _files(kit, out))
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None
    for kit in kits:
        _remove_stale_pages(kit, out / kit.encounter.path.stem, set(written))
    return written


def _files(kit: Kit, out: Path) -> Iterator[tuple[Path, bytes]]:
    folder, formats = out / kit.encounter.path.stem, kit.options["format"]
    for aid in kit.aids:
        pdf = kit.pdf(aid) if "pdf" in formats or "png" in formats else b""
        if "pdf" in formats:
            yield folder / f"{aid.name}.pdf", pdf
        if "png" in formats:
            pictures = png_pages(pdf, gray=kit.options["ink"] != "color")
            yield from ((folder / f"{aid.name}-{page}.png", png) for page, png in enumerate(pictures, 1))
        if "svg" in formats:
            fronts = ((page, sheet) for page, sheet in enumerate(aid.sheets, 1) if not sheet.is_back)
            yield from ((folder / f"{aid.name}-{page}.svg", svg_bytes(sheet)) for page, sheet in fronts)
    if kit.options["merge"] and kit.aids:
        yield out / f"{folder.name}.pdf", kit.merged_pdf()


def _remove_stale_pages(kit: Kit, folder: Path, written: set[Path]) -> None:
    """Pages that this build did not rewrite would be taken for part of it: in its own formats, or past its end."""
    lengths = {aid.name: len(aid.sheets) for aid in kit.aids}
    for path in folder.glob("*-*.*"):
        page = re.fullmatch(r"(.+)-(\d+)\.(png|svg)", path.name)
        if (
            page
            and page[1] in lengths
            and path not in written
            and (page[3] in kit.options["format"] or int(page[2]) > lengths[page[1]])
        ):
            with suppress(OSError):
                path.unlink()

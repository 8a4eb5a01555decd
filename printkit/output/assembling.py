"""Puts each aid's pieces on sheets, and gathers the aids into a kit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.diagnostics import Fault, Report
from printkit.model.evening import Evening
from printkit.output.impose.sheets import impose
from printkit.output.kit import Aid, Kit
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.evening import TypesetAid, TypesetEvening

if TYPE_CHECKING:
    from printkit.typeset.pieces.decks import TypesetCards


def assemble_kit(evening: Evening, typeset: TypesetEvening, cards: list[TypesetCards], report: Report) -> Kit:
    aids = []
    for aid in typeset.aids:
        with report.catching(aid.design.where):
            aids.append(_on_sheets(aid, typeset.captions))
    report.stop_if_failed(evening.options.strict)
    kit = Kit(
        evening=evening,
        options=evening.options,
        aids=[aid for aid in aids if aid.sheets],
        diagnostics=report.diagnostics,
        font=typeset.font,
        is_whole=not evening.aids.flagged,
        captions=typeset.captions,
        cards=cards,
    )
    if evening.options.pack:
        _check_jobs(kit)
    return kit


def _on_sheets(aid: TypesetAid, captions: Captions) -> Aid:
    name, template, layout = aid.design.name, aid.design.template, aid.design.layout
    sheets = impose(aid.pieces, template.title, aid.design.printing, captions)
    return Aid(
        name, template.title, template.audience, layout.kind, layout.about, aid.pieces, sheets, aid.request.is_extra
    )


def _check_jobs(kit: Kit) -> None:
    """Makes the print jobs, so that a damaged print history stops the build before anything is written."""
    for name in {job.name for job in kit.jobs} & {aid.name for aid in kit.aids}:
        raise Fault(f"the aid `{name}` has the name of a print job", "rename its template and its layout")

"""Typesets every aid of an evening."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count

from printkit import limits
from printkit.art.fonts import Font
from printkit.diagnostics import Where
from printkit.frozen import frozen_value
from printkit.model.aids import AidRequest
from printkit.model.evening import Evening
from printkit.present.evening_views import EveningViews
from printkit.typeset.pieces.aid import AidTypesetter
from printkit.typeset.pieces.captions import Captions
from printkit.typeset.pieces.design import AidDesign, load_design
from printkit.typeset.pieces.piece import Piece
from printkit.typeset.template.nodes import Compiler

Progress = Callable[[int, int], None]  # is told how many pieces are done, and of how many


@frozen_value
class TypesetAid:
    request: AidRequest
    design: AidDesign
    pieces: list[Piece]


@frozen_value
class TypesetEvening:
    aids: list[TypesetAid]
    captions: Captions
    font: Font


def typeset_evening(
    evening: Evening, views: EveningViews, compiler: Compiler, progress: Progress | None
) -> TypesetEvening:
    """Every template is bound first, so that their faults and the limit on pieces come before the slow part."""
    report = compiler.report
    bound = list(_bound_aids(evening, views, compiler))
    report.stop_if_failed()
    captions = Captions(compiler.styler, evening.rules.name, evening.words.sheets)
    advance, aids = _counter(sum(len(typesetter.bound) for _, typesetter in bound), progress), []
    for request, typesetter in bound:
        with report.catching(typesetter.design.where):
            aids.append(TypesetAid(request, typesetter.design, typesetter.typeset(captions.pen, advance)))
    return TypesetEvening(aids, captions, compiler.styler.root.font)


def _bound_aids(
    evening: Evening, views: EveningViews, compiler: Compiler
) -> Iterator[tuple[AidRequest, AidTypesetter]]:
    pieces, report, home = 0, compiler.report, Where(str(evening.path))
    for request in evening.aids.to_print(evening.usual_kit):
        with report.catching(request.where or home):
            design = load_design(request, evening.options, compiler, home)
            typesetter = AidTypesetter(design, (design.layout.in_pencil and views.in_pencil) or views, compiler)
            bound = typesetter.bound
            if not bound and not report.failed:
                hint = design.template.empty or "leave it out of the aids"
                tell = report.note if request.is_added else report.warn
                tell(design.where, f"{request.name} has nothing to print for this encounter", hint)
            if (pieces := pieces + sum(each.copies for each in bound)) > limits.PIECES:
                message = f"{pieces:,} pieces are over the limit of {limits.PIECES:,} in a build"
                report.error(bound[-1].where, message, "lower each `count`, or build fewer aids at a time")
                return
            yield request, typesetter


def _counter(total: int, progress: Progress | None) -> Callable[[], None]:
    done = count(1)
    return lambda: progress(next(done), total) if progress else None

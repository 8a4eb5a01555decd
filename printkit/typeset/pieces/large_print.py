"""Large print: how far pieces grow, so that what players read fits on them in larger type."""

from __future__ import annotations

from printkit.typeset.pieces.design import AidDesign
from printkit.typeset.pieces.room import refusal
from printkit.units import Size

LEAST_TYPE = 12.0
_GROWTHS = (1.4, 1.3, 1.2, 1.1)  # the first makes a poker card a quarter of a sheet


def full_growth(design: AidDesign) -> float:
    """Alike for all aids that grow, so that a token still fits its spot. A size that the user gave is kept."""
    grows = design.printing.large_print and design.template.grows_in_large_print
    return _GROWTHS[0] if grows and "size" not in design.options.values.places else 1.0


def growth(design: AidDesign, size: Size, folded: bool) -> float:
    """As much of the full growth as the paper holds."""
    if full_growth(design) == 1:
        return 1.0
    held = (by for by in _GROWTHS if not refusal((size[0] * by, size[1] * by), design.printing, None, folded))
    return next(held, 1.0)

"""The three marks by which a Silhouette cutter finds a printed sheet. Their sizes are inkscape-silhouette's."""

from __future__ import annotations

from printkit.art.drawing import Path, polyline, rounded
from printkit.typeset.pieces.room import MARK_ARM
from printkit.units import MM, Size

_BLACK = (0.0, 0.0, 0.0)
_SQUARE, _LINE = 5 * MM, 0.3 * MM


def registration_marks(page: Size, inset: float) -> dict[str, Path]:
    """By corner: a square at the top left, and angles at the top right and the bottom left."""
    right, bottom = page[0] - inset, page[1] - inset
    top_right = polyline((right - MARK_ARM, inset), (right, inset), (right, inset + MARK_ARM))
    bottom_left = polyline((inset + MARK_ARM, bottom), (inset, bottom), (inset, bottom - MARK_ARM))
    return {
        "tl": Path(rounded(inset, inset, _SQUARE, _SQUARE, 0), _BLACK),
        "tr": Path(top_right, None, _BLACK, _LINE),
        "bl": Path(bottom_left, None, _BLACK, _LINE),
    }

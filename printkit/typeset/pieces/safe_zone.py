"""A print shop's safe zone: the part of a card that its knife never reaches."""

from __future__ import annotations

from printkit.art.drawing import IDENTITY, Group, Item, Matrix, Text, within
from printkit.units import INCH, Size

SAFE_MARGIN = INCH / 8  # from the cut
_ASCENT, _DESCENT = 0.85, 0.25  # of the type's size, with room for an accent


def text_clearance(items: list[Item], size: Size, matrix: Matrix = IDENTITY) -> float:
    """How near any letter comes to a side's edge, or `SAFE_MARGIN` if none is nearer than that."""
    a, b, c, d, e, f = matrix
    least = SAFE_MARGIN
    for item in items:
        if type(item) is Group:
            least = min(least, text_clearance(item.items, size, within(matrix, item.matrix)))
        elif type(item) is Text:
            lines = item.text.split("\n")
            width = max(item.font.widths[line.rstrip()] * item.size + len(line) * item.spacing for line in lines)
            foot = item.y + (len(lines) - 1) * item.leading + _DESCENT * item.size
            for x, y in (item.x, item.y - _ASCENT * item.size), (item.x + width, foot):
                across, down = a * x + c * y + e, b * x + d * y + f
                least = min(least, across, down, size[0] - across, size[1] - down)
    return least

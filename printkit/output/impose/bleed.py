"""Extends the art that touches a piece's edge, so that a cut a little off leaves no white line."""

from __future__ import annotations

from operator import is_not

from printkit.art.drawing import Group, Image, Item, Rect
from printkit.units import Size

Edges = tuple[float, float, float, float]  # left, top, right, bottom
_TOUCHING = 0.1


def with_bleed(items: list[Item], size: Size, bleed: Edges) -> list[Item]:
    if not any(bleed):
        return items
    return _extended(items, (0, 0, *size), (-bleed[0], -bleed[1], size[0] + bleed[2], size[1] + bleed[3]))


def _extended(items: list[Item], trim: Edges, outer: Edges) -> list[Item]:
    result = []
    for item in items:
        if isinstance(item, Group):
            inside = _extended(item.items, _inside(item, trim), _inside(item, outer))
            if any(map(is_not, inside, item.items)):  # one that is unchanged is still written once for all its uses
                item = item._replace(items=inside)
        elif isinstance(item, Image) or (isinstance(item, Rect) and item.fill):
            own = item.x, item.y, item.x + item.width, item.y + item.height
            left, top, right, bottom = (
                far if abs(edge - near) < _TOUCHING else edge for edge, near, far in zip(own, trim, outer, strict=True)
            )
            if (left, top, right, bottom) != own:
                radius = item.radius and item.radius + min(right - left - item.width, bottom - top - item.height) / 2
                item = item._replace(x=left, y=top, width=right - left, height=bottom - top, radius=radius)
        result.append(item)
    return result


def _inside(group: Group, edges: Edges) -> Edges:
    """A box in the group's own coordinates."""
    a, b, c, d, e, f = group.matrix
    scale = a * d - b * c
    corners = [(edges[0] - e, edges[1] - f), (edges[2] - e, edges[3] - f)]
    xs, ys = [(d * x - c * y) / scale for x, y in corners], [(a * y - b * x) / scale for x, y in corners]
    return min(xs), min(ys), max(xs), max(ys)

"""Colours as web pages write them."""

from __future__ import annotations

_NOT_IN_REPORTLAB = {"lightgray": "#d3d3d3", "rebeccapurple": "#663399"}


def web_color(text: str) -> str | None:
    """A colour's name, or its `rgb(...)` or `hsl(...)`, as `#rrggbb`."""
    from reportlab.lib import colors

    name = text.lower().replace(" ", "")
    try:
        color = colors.getAllNamedColors().get(name) or colors.cssParse(name)
    except ValueError:
        return None
    if not color or not color.alpha:
        return _NOT_IN_REPORTLAB.get(name)
    return "#" + bytes(round(255 * part) for part in color.rgb()).hex()

"""A sheet's cuts and folds at true size, for a cutting machine. Cuts are red and folds are blue."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.art.drawing import Group, Item, Matrix, Path, Sheet
from printkit.units import MM

_COLORS = {"cut": "#ff0000", "fold": "#0000ff"}
_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def svg_bytes(sheet: Sheet) -> bytes:
    """Coordinates are millimetres with no transforms, which is the form that cutters' programs read best."""
    width, height = f"{sheet.width / MM:.3f}", f"{sheet.height / MM:.3f}"
    paths = list(_paths(sheet.items, (1 / MM, 0, 0, 1 / MM, 0, 0)))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">'
    ]
    for role, color in _COLORS.items():
        lines.append(f'<g id="{role}" fill="none" stroke="{color}" stroke-width="0.2">')
        lines += [f'<path d="{outline}"/>' for kind, outline in paths if kind == role]
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"]).encode()


def _paths(items: list[Item], matrix: Matrix) -> Iterator[tuple[str, str]]:
    a, b, c, d, e, f = matrix
    for item in items:
        if isinstance(item, Group):
            g, h, i, j, k, m = item.matrix
            yield from _paths(
                item.items,
                (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f),
            )
        elif isinstance(item, Path) and item.role in _COLORS:
            words = []
            for letter, *numbers in item.steps:
                points = zip(numbers[::2], numbers[1::2], strict=True)
                words += [_LETTERS[letter], *(f"{a * x + c * y + e:.3f} {b * x + d * y + f:.3f}" for x, y in points)]
            yield item.role, " ".join(words)

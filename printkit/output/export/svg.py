"""A sheet's cuts and folds at true size, for a cutting machine. Cuts are red and folds are blue."""

from __future__ import annotations

from collections.abc import Iterator

from printkit.art.drawing import Group, Item, Matrix, Path, Sheet, points_of, within
from printkit.output.impose.registration import registration_marks
from printkit.units import MM

_COLORS = {"cut": "#ff0000", "fold": "#0000ff"}
_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_IN_MILLIMETRES: Matrix = (1 / MM, 0, 0, 1 / MM, 0, 0)
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'


def svg_bytes(sheet: Sheet) -> bytes | None:
    """None for a sheet with no cuts. Millimetres with no transforms are the form that cutters' programs read best."""
    paths = list(_paths(sheet.items, _IN_MILLIMETRES))
    if not any(role == "cut" for role, _ in paths):
        return None
    width, height = f"{sheet.width / MM:.3f}", f"{sheet.height / MM:.3f}"
    lines = [f'<svg {_NAMESPACES} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">']
    for role, color in _COLORS.items():
        lines.append(f'<g id="{role}" fill="none" stroke="{color}" stroke-width="0.2">')
        lines += [f'<path d="{outline}"/>' for kind, outline in paths if kind == role]
        lines.append("</g>")
    page = f'<rect x="0" y="0" width="{width}" height="{height}" fill="none" stroke="#00a000" stroke-width="0.2"/>'
    lines += _layer("page", "Printed page", [page])
    if sheet.registration is not None:
        marks = registration_marks((sheet.width, sheet.height), sheet.registration)
        lines += _layer("regmark", "Regmarks", [_mark(corner, mark) for corner, mark in marks.items()])
    return "\n".join([*lines, "</svg>\n"]).encode()


def _layer(name: str, label: str, shapes: list[str]) -> list[str]:
    """inkscape-silhouette cuts no layer with `print` or `regmark` in its label."""
    return [f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{label}">', *shapes, "</g>"]


def _mark(corner: str, mark: Path) -> str:
    """inkscape-silhouette finds the marks by these ids, and measures them itself."""
    paint = 'fill="#000000"' if mark.fill else f'fill="none" stroke="#000000" stroke-width="{mark.line / MM:.1f}"'
    return f'<path id="regmark-{corner}" d="{_outline(mark, _IN_MILLIMETRES)}" {paint}/>'


def _paths(items: list[Item], matrix: Matrix) -> Iterator[tuple[str, str]]:
    for item in items:
        if isinstance(item, Group):
            yield from _paths(item.items, within(matrix, item.matrix))
        elif isinstance(item, Path) and item.role in _COLORS:
            yield item.role, _outline(item, matrix)


def _outline(path: Path, matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    words = []
    for step in path.steps:
        words += [_LETTERS[step[0]], *(f"{a * x + c * y + e:.3f} {b * x + d * y + f:.3f}" for x, y in points_of(step))]
    return " ".join(words)

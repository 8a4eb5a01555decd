"""Reads an SVG drawing as outlines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from printkit.art.drawing import Outline, Step, points_of
from printkit.diagnostics import Fault

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from fontTools.misc.transform import Transform

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_LETTERS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "c", "closePath": "h"}
_NOT_DRAWN = ("defs", "clipPath", "mask", "symbol", "pattern", "marker", "metadata")
_WHITES = ("#fff", "#ffffff", "white", "rgb(255,255,255)")


@lru_cache(maxsize=256)
def svg_outlines(svg: bytes, name: str) -> tuple[Outline, ...]:
    from xml.etree import ElementTree

    from fontTools.misc.transform import Transform

    unreadable = Fault(f"{name} is not an SVG drawing that I can read", "save it as plain SVG, with text as paths")
    if b"<!ENTITY" in svg.replace(b"\0", b""):
        raise unreadable
    try:
        root = ElementTree.fromstring(svg)
        box = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
        left, top, width, height = _numbers(box)
        side = max(width, height)
        fitted = Transform().scale(1 / side).translate((side - width) / 2 - left, (side - height) / 2 - top)
        found = tuple(_shapes(root, fitted, {}))
    except (ElementTree.ParseError, ValueError, LookupError, TypeError, ArithmeticError, RecursionError):
        raise unreadable from None
    if not found:
        raise unreadable
    if len(found) > 1 and all(shape.white for shape in found[1:]) and _is_backdrop(found[0]):
        found = found[1:]
    # A drawing that is all white was made for a dark ground; it takes the icon's colour like any other.
    return tuple(shape._replace(white=False) for shape in found) if all(shape.white for shape in found) else found


def _is_backdrop(shape: Outline) -> bool:
    """A filled square as large as the whole drawing."""
    corners = {(round(x, 2), round(y, 2)) for step in shape.steps for x, y in points_of(step)[:1]}
    return shape.filled and corners == {(0, 0), (0, 1), (1, 0), (1, 1)}


def _shapes(element: Element, transform: Transform, inherited: dict[str, str]) -> Iterator[Outline]:
    tag = element.tag.rpartition("}")[2]
    own = {**element.attrib, **dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.get("style", "")))}
    paint = {**inherited, **{key: value.replace(" ", "").lower() for key, value in own.items()}}
    if tag in _NOT_DRAWN or paint.get("display") == "none":
        return
    if tag in ("text", "image", "use"):
        raise ValueError(tag)
    transform = _transformed(transform, element.attrib.pop("transform", ""))
    if tag in _SHAPES:
        filled, stroked = paint.get("fill") != "none" and tag != "line", paint.get("stroke", "none") != "none"
        scale = abs(transform.xx * transform.yy - transform.xy * transform.yx) ** 0.5
        line = _numbers(paint.get("stroke-width", "1"))[0] * scale if stroked else 0.0
        white = paint.get("fill" if filled else "stroke") in _WHITES
        if (filled or stroked) and (steps := _steps(element, transform)):
            yield Outline(steps, filled, line, paint.get("fill-rule") == "evenodd", white)
    for child in element:
        yield from _shapes(child, transform, paint)


def _steps(element: Element, transform: Transform) -> tuple[Step, ...]:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.svgLib.path import parse_path
    from fontTools.svgLib.path.shapes import PathBuilder

    builder, pen = PathBuilder(), RecordingPen()
    builder.add_path_from_element(element)
    for path in builder.paths:
        parse_path(path, TransformPen(pen, transform))
    steps: list[Step] = []
    here = start = (0.0, 0.0)
    for operation, points in pen.value:
        if operation == "qCurveTo":  # PDF has only cubic curves
            handle, end = points
            points = [*(((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (here, end)), end]
        if operation in _LETTERS:
            steps.append((_LETTERS[operation], *(number for point in points for number in point)))
            start = points[0] if operation == "moveTo" else start
            here = points[-1] if points else start
    return tuple(steps)


def _transformed(transform: Transform, written: str) -> Transform:
    from math import radians

    for kind, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", written):
        first, *rest = _numbers(arguments)
        if kind == "rotate":
            x, y = rest or (0, 0)
            transform = transform.translate(x, y).rotate(radians(first)).translate(-x, -y)
        elif kind in ("skewX", "skewY"):
            transform = transform.skew(*((radians(first), 0) if kind == "skewX" else (0, radians(first))))
        elif kind == "matrix":
            transform = transform.transform((first, *rest))
        else:
            transform = {"translate": transform.translate, "scale": transform.scale}[kind](first, *rest)
    return transform


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?", text)]

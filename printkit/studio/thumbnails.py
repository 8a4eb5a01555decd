"""Icons and portraits as the page shows them."""

from __future__ import annotations

from html import escape
from pathlib import Path

from printkit.art import images
from printkit.art.drawing import Outline
from printkit.art.gallery import Gallery
from printkit.files.filesystem import Files
from printkit.studio.calls import Media

_THUMBNAIL_PIXELS = 160


def thumbnail(path: Path, files: Files) -> Media:
    gallery = Gallery(files)
    if path.suffix.lower() == ".svg":
        return icon_svg(gallery.icon(str(path)))
    return Media(images.thumbnail(gallery.portrait(str(path)), _THUMBNAIL_PIXELS), "image/jpeg")


def icon_svg(outlines: tuple[Outline, ...]) -> Media:
    """Drawn again from its outlines, so nothing else of a user's SVG file reaches the browser."""
    shapes = []
    for outline in outlines:
        steps = (step[0].upper().replace("H", "Z") + " ".join(f"{n:.4g}" for n in step[1:]) for step in outline.steps)
        paint = "#fff" if outline.white else "#000"
        fill = (
            f'fill="{paint if outline.filled else "none"}" fill-rule="{"evenodd" if outline.even_odd else "nonzero"}"'
        )
        shapes.append(f'<path d="{escape("".join(steps))}" {fill} stroke="{paint}" stroke-width="{outline.line:g}"/>')
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{"".join(shapes)}</svg>'
    return Media(svg.encode(), "image/svg+xml")

"""What lets the site be installed as an app."""

from __future__ import annotations

import io
import json

from reportlab.pdfgen.canvas import Canvas

from printkit.art import icons
from printkit.output.export.png import png_page

ICON = "game:dice-twenty-faces-twenty"
NIGHT, GOLD = "#1b1e28", "#d3ab52"
_MARGIN = 0.2  # a launcher may cut the icon to a circle


def app_icon(pixels: int) -> bytes:
    canvas = Canvas(pdf := io.BytesIO(), (72, 72))
    canvas.setFillColor(NIGHT)
    canvas.rect(0, 0, 72, 72, stroke=0, fill=1)
    canvas.setFillColor(GOLD)
    side = 72 * (1 - 2 * _MARGIN)
    canvas.transform(side, 0, 0, -side, 72 * _MARGIN, 72 * (1 - _MARGIN))
    (outline,) = icons.outlines(ICON)
    canvas.addLiteral(" ".join(" ".join([*map(str, step[1:]), step[0]]) for step in outline.steps) + " f")
    canvas.save()
    return png_page(pdf.getvalue(), 0, pixels)


def manifest(icon_paths: dict[int, str]) -> str:
    listed = [
        {"src": path, "sizes": f"{pixels}x{pixels}", "type": "image/png", "purpose": purpose}
        for pixels, path in icon_paths.items()
        for purpose in ("any", "maskable")
    ]
    named = {"name": "printkit studio", "short_name": "printkit", "start_url": ".", "display": "standalone"}
    return json.dumps(named | {"background_color": NIGHT, "theme_color": NIGHT, "icons": listed})

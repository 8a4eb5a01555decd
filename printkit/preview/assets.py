"""The page itself: its script, its styles, its fonts and the icons."""

from __future__ import annotations

from html import escape
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from printkit.art import icons
from printkit.diagnostics import Fault
from printkit.files import shipped
from printkit.frame import Outline
from printkit.preview.answers import found
from printkit.preview.plain import plain_page
from printkit.preview.session import Session

BUNDLE = shipped.PACKAGE / "_built" / "page"
MISSING = "the studio's page was not built when printkit was installed"
_KEEP = "max-age=86400"
_FONTS = {
    "regular": ("fontpkg_fira_sans", "FiraSans-Regular"),
    "bold": ("fontpkg_fira_sans", "FiraSans-SemiBold"),
    "heading": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold"),
}
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>printkit {mode}</title>
<link rel="icon" href="/icons/game:dice-twenty-faces-twenty.svg">
<link rel="stylesheet" href="/page.css">
<script src="/page.js" type="module"></script>
</head>
<body data-mode="{mode}" data-folder="{folder}"><noscript>This page needs JavaScript.</noscript></body>
</html>
"""


def has_bundle() -> bool:
    return shipped.exists(BUNDLE / "page.js")


def front_page(mode: str, session: Session | None = None, folder: str = "") -> Route:
    """`folder` tells the browser's storage for one studio's folder from another's."""

    def page(request: Request) -> Response:
        if session and not has_bundle():
            session.refresh()
            return HTMLResponse(plain_page(session.state))
        return HTMLResponse(_PAGE.format(mode=mode, folder=folder))

    return Route("/", page)


def _built(name: str, kind: str) -> Route:
    def read(request: Request) -> Response:
        return found(shipped.data(_either(name)), kind)

    return Route(f"/{name}", read)


def _either(name: str) -> Path:
    return BUNDLE / name if has_bundle() else Path(__file__).with_name(name.replace("page", "plain"))


def _font(request: Request) -> Response:
    package, face = _FONTS.get(request.path_params["name"], ("", ""))
    data = shipped.data(shipped.package_folder(package) / "files" / f"{face}.ttf") if face else None
    return found(data, "font/ttf", Cache_Control=_KEEP)


def _icon(request: Request) -> Response:
    try:
        drawing = icon_svg(icons.outlines(request.path_params["name"][:100]))
    except Fault:
        drawing = None
    return found(drawing, "image/svg+xml", Cache_Control=_KEEP)


def icon_svg(outlines: tuple[Outline, ...]) -> bytes:
    """Drawn again from its outlines, so nothing else of a user's SVG file reaches the browser."""
    shapes = []
    for outline in outlines:
        steps = (step[0].upper().replace("H", "Z") + " ".join(f"{n:.4g}" for n in step[1:]) for step in outline.steps)
        paint = "#fff" if outline.white else "#000"
        fill = (
            f'fill="{paint if outline.filled else "none"}" fill-rule="{"evenodd" if outline.even_odd else "nonzero"}"'
        )
        shapes.append(f'<path d="{escape("".join(steps))}" {fill} stroke="{paint}" stroke-width="{outline.line:g}"/>')
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{"".join(shapes)}</svg>'.encode()


ROUTES = [
    _built("page.js", "text/javascript"),
    _built("page.css", "text/css"),
    Route("/fonts/{name}.ttf", _font),
    Route("/icons/{name}.svg", _icon),
]

"""The page itself: its script, its styles, its fonts and the icons."""

from __future__ import annotations

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from printkit.art import icons
from printkit.diagnostics import Fault
from printkit.files import shipped
from printkit.studio.thumbnails import icon_svg

BUNDLE = shipped.PACKAGE / "_built" / "page"
_KEEP = {"Cache-Control": "max-age=86400"}
FONTS = {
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


def page_routes(mode: str, folder: str = "") -> list[Route]:
    """`folder` tells the browser's storage for one studio's folder from another's."""
    if not shipped.exists(BUNDLE / "page.js"):
        raise Fault("the studio's page is missing from this install", "install printkit again")
    return [
        Route("/", lambda request: HTMLResponse(_PAGE.format(mode=mode, folder=folder))),
        _built("page.js", "text/javascript"),
        _built("page.css", "text/css"),
        Route("/fonts/{name}.ttf", _font),
        Route("/icons/{name}.svg", _icon),
    ]


def _built(name: str, media_type: str) -> Route:
    return Route(f"/{name}", lambda request: Response(shipped.data(BUNDLE / name), media_type=media_type))


def font_bytes(name: str) -> bytes:
    package, face = FONTS[name]
    return shipped.data(shipped.package_folder(package) / "files" / f"{face}.ttf")


def _font(request: Request) -> Response:
    if request.path_params["name"] not in FONTS:
        raise HTTPException(404)
    return Response(font_bytes(request.path_params["name"]), media_type="font/ttf", headers=_KEEP)


def _icon(request: Request) -> Response:
    try:
        drawing = icon_svg(icons.outlines(request.path_params["name"][:100]))
    except Fault:
        raise HTTPException(404) from None
    return Response(drawing.data, media_type=drawing.media_type, headers=_KEEP)

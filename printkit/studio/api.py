"""The studio's own routes. The guard has checked the token before any of them runs."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from printkit import limits, pipeline
from printkit.art import images
from printkit.art.gallery import Gallery
from printkit.diagnostics import Fault
from printkit.files.door import DiskFiles
from printkit.files.folder import Folder
from printkit.preview.answers import TooLarge, as_json, found
from printkit.preview.assets import icon_svg
from printkit.preview.session import BUILDING
from printkit.printed.record import record_path
from printkit.studio import bringing, editing, finding, home, saving
from printkit.studio.forms import Forms, forms_for
from printkit.studio.kits import Kits

Query = dict[str, str]
_THUMBNAIL_POINTS = 40


class Api:
    def __init__(self, folder: Folder, kits: Kits) -> None:
        self.folder, self.kits = folder, kits

    def routes(self) -> list[Route]:
        return [
            _route("GET", "/home", lambda query, body: home.start_page(self.folder)),
            _route("POST", "/new", self._new),
            _route(
                "GET", "/file", lambda query, body: vars(saving.TextFile(self.folder, query.get("name", "")).version)
            ),
            _route("PUT", "/file", self._save),
            _route("POST", "/edit", self._edit),
            _route("GET", "/find", self._find),
            _route("POST", "/paste", self._paste),
            _route("POST", "/upload", self._upload),
            _route("GET", "/picture", self._picture),
            _route("POST", "/kit/printed", self._printed),
        ]

    def _new(self, query: Query, body: bytes) -> Any:
        with BUILDING:
            if "example" in query:
                return {"file": home.copy_example(self.folder, query["example"])}
            asked = _json(body, "system", "title", only=True)
            return {"file": home.new_file(self.folder, **asked, follows=query.get("follows", ""))}

    def _save(self, query: Query, body: bytes) -> Any:
        file = saving.TextFile(self.folder, query.get("name", ""))
        if version := file.save(**_json(body, "text", "based_on", only=True)):
            return vars(version) | {"saved": True}
        return as_json(vars(file.version) | {"saved": False}, 409)

    def _edit(self, query: Query, body: bytes) -> Any:
        asked = _json(body, "text")
        try:
            return editing.edited(
                self.folder, self._encounter(query), query.get("name", ""), query.get("role", ""), asked
            )
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
            raise Fault("that change does not fit this file", "make it in the Text tab") from None

    def _find(self, query: Query, body: bytes) -> Any:
        kind, words = query.get("kind", ""), query.get("words", "")[:200]
        if kind == "icons":
            return finding.find_icons(words)
        tree = editing.saved_tree(self.folder, encounter := self._encounter(query))
        return finding.find(kind, words, encounter, tree, forms_for(self.folder, encounter, tree))

    def _paste(self, query: Query, body: bytes) -> Any:
        return bringing.pasted(_json(body, "text")["text"], query.get("role", "npcs"), self._forms(query).rules)

    def _upload(self, query: Query, body: bytes) -> Any:
        self.folder.inside(beside := query.get("beside", ""))
        name, role = query.get("name", ""), query.get("role", "")
        return bringing.dropped(self.folder, beside, name, body, role, self._forms(query).rules)

    def _picture(self, query: Query, body: bytes) -> Response:
        path, gallery = str(self.folder.inside(query.get("name", ""))), Gallery(DiskFiles())
        if path.lower().endswith(".svg"):
            return found(icon_svg(gallery.icon(path)), "image/svg+xml")
        return found(images.jpeg(gallery.portrait(path), _THUMBNAIL_POINTS, _THUMBNAIL_POINTS, "color"), "image/jpeg")

    def _printed(self, query: Query, body: bytes) -> Any:
        self.folder.inside(record_path(Path(name := query.get("file", ""))).as_posix())
        with BUILDING:
            return {"added": pipeline.mark_printed(self.kits[name].as_built())}

    def _encounter(self, query: Query) -> Path:
        return self.folder.inside(query.get("file", ""))

    def _forms(self, query: Query) -> Forms:
        return forms_for(self.folder, encounter := self._encounter(query), editing.saved_tree(self.folder, encounter))


def _route(method: str, path: str, answer: Callable[[Query, bytes], Any]) -> Route:
    async def respond(request: Request) -> Response:
        result = await run_in_threadpool(answer, dict(request.query_params), await _body(request))
        return result if isinstance(result, Response) else as_json(result)

    return Route(path, respond, methods=[method])


async def _body(request: Request) -> bytes:
    """What is over the limit is read and thrown away, as a browser that is cut off shows no answer."""
    body, size = bytearray(), 0
    async for chunk in request.stream():
        if (size := size + len(chunk)) <= limits.UPLOAD_BYTES:
            body += chunk
    if size > limits.UPLOAD_BYTES:
        hint = "save a smaller copy, or put the file in the folder yourself"
        raise TooLarge(f"this is over the limit of {limits.UPLOAD_BYTES // 10**6} MB", hint)
    return bytes(body)


def _json(body: bytes, *texts: str, only: bool = False) -> dict[str, Any]:
    """A mapping that has text under each of these keys."""
    try:
        read = json.loads(body)
    except (ValueError, RecursionError):
        read = None
    if not (isinstance(read, dict) and all(isinstance(read.get(key), str) for key in texts)):
        raise Fault(f"this request should be JSON with {' and '.join(texts)}", "load the page again")
    return {key: read[key] for key in texts} if only else read

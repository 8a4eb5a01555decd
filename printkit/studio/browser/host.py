"""Answers the page's requests in the browser's worker, as `studio/server` answers them over HTTP."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from printkit import limits
from printkit.art import icons
from printkit.diagnostics import Fault, PrintkitError
from printkit.files.folder import MirroredFolder
from printkit.studio.browser.file_calls import file_calls
from printkit.studio.browser.javascript import ByteArray, Interrupted
from printkit.studio.calls import Call, NotThere
from printkit.studio.replies import Reply, TooLarge, refusal_of, reply_with
from printkit.studio.thumbnails import icon_svg
from printkit.studio.workspace import Workspace

_NOTHING_NEW = Reply(304, {}, b"")


class BrowserHost:
    """The user's files are in the current folder, which the worker keeps equal to the browser's store."""

    def __init__(self) -> None:
        self._folder = MirroredFolder(Path())
        self._workspace = Workspace(self._folder)

    def reply(self, method: str, address: str, body: ByteArray) -> dict[str, Any] | None:
        """The fields of a `Reply`, or None if the call was interrupted."""
        url = urlsplit(address)
        try:
            if len(body) > (limit := limits.ZIP_BYTES if url.path == "/api/files/zip" else limits.UPLOAD_BYTES):
                raise TooLarge(limit)
            call = Call(dict(parse_qsl(url.query, keep_blank_values=True)), body.to_bytes())
            return vars(self._reply(method, url.path, call))
        except (Fault, PrintkitError) as fault:
            return vars(refusal_of(fault))
        except Interrupted:
            return None
        except Exception as error:
            traceback.print_exc()
            return vars(refusal_of(Fault(f"printkit failed: {error!r}", "please report it")))

    def take_written(self) -> list[str]:
        """The names that were written or removed since this was last asked."""
        written, self._folder.written = self._folder.written, set()
        return sorted(written)

    def forget_builds(self) -> None:
        self._workspace.forget_builds()

    def start_over(self) -> None:
        """Forgets what was downloaded and marked, too."""
        self._workspace = Workspace(self._folder)

    def _reply(self, method: str, path: str, call: Call) -> Reply:
        if path.startswith("/icons/"):
            return reply_with(icon_svg(icons.outlines(unquote(path).removeprefix("/icons/").removesuffix(".svg"))))
        calls, more = self._workspace.calls, file_calls(self._folder)
        answerers = {**calls.commands, **more.commands} if method == "POST" else {**calls.questions, **more.questions}
        answerer = answerers.get(path.removeprefix("/api/"))
        if answerer is None:
            raise NotThere("printkit has no such call", "load the page again")
        answer = answerer(call)
        if path == "/api/files/remove":
            self.start_over()  # or a new file of that name would show the old one's pages until it builds
        is_known = isinstance(answer, dict) and answer.get("revision") == call.number("after", -1)
        return _NOTHING_NEW if is_known else reply_with(answer)

"""The servers of `printkit studio` and `printkit preview`."""

from __future__ import annotations

import secrets
import zlib
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlencode

from printkit.diagnostics import Fault
from printkit.files.filesystem import DiskFiles
from printkit.files.folder import DiskFolder
from printkit.read.yaml.splice.config import remember_folder
from printkit.studio.live_kit import LiveKit
from printkit.studio.preview import preview_calls
from printkit.studio.server.assets import page_routes
from printkit.studio.server.local import LocalServer
from printkit.studio.server.routes import api_routes
from printkit.studio.workspace import Workspace

_USUAL_PORTS = range(20_000, 30_000)


class StudioServer(LocalServer):
    """With no `port`, a folder gets the same one each time if it is free, as the browser keeps drafts by port."""

    def __init__(self, place: Path, port: int | None, allow: Sequence[Path] = ()) -> None:
        files = DiskFiles()
        if not files.exists(place):
            raise Fault(f"{place} does not exist", "check the name, or run `printkit studio` and start a new one there")
        file = files.identity(place) if files.is_file(place) else None
        if file and file.suffix.lower() not in (".yaml", ".yml"):
            raise Fault(f"{place} is not an encounter file", "name a .yaml file, or a folder")
        folder = DiskFolder(file.parent if file else place, allow)
        folder_id = zlib.crc32(bytes(folder.real))
        page = page_routes("studio", str(folder_id))
        try:
            super().__init__(_USUAL_PORTS[folder_id % len(_USUAL_PORTS)] if port is None else port)
        except Fault:
            if port is not None:
                raise
            super().__init__(0)
        self.token = secrets.token_urlsafe(24)
        query = {"token": self.token} | ({"file": file.name} if file else {})
        self.address = f"{self.url}?{urlencode(query, errors='replace')}"
        self.answer_with([*page, *api_routes(Workspace(folder, remember_folder).calls, self.is_stopping)], self.token)


class PreviewServer(LocalServer):
    """It writes nothing, and no path in a request reaches the disk."""

    def __init__(self, path: Path, port: int, allow: Sequence[Path] = ()) -> None:
        if not DiskFiles().is_file(path):
            raise Fault(f"{path} does not exist", f"check the name, or start one with `printkit new scs {path}`")
        page = page_routes("preview")
        super().__init__(port)
        self.answer_with([*page, *api_routes(preview_calls(LiveKit(path, DiskFiles, allow)), self.is_stopping)])

"""The studio's server, for one folder."""

from __future__ import annotations

import secrets
import zlib
from pathlib import Path
from urllib.parse import urlencode

from starlette.routing import Mount

from printkit.art.game_icons import HOW_TO_GET
from printkit.diagnostics import Fault
from printkit.files.door import DiskFiles
from printkit.files.folder import DiskFolder
from printkit.preview import assets
from printkit.preview.routes import KitRoutes
from printkit.preview.server import LocalServer
from printkit.studio.api import Api
from printkit.studio.kits import Kits

_USUAL_PORTS = range(20_000, 30_000)


class StudioServer(LocalServer):
    """With no `port`, a folder gets the same one each time if it is free, as the browser keeps drafts by port."""

    def __init__(self, place: Path, port: int | None) -> None:
        files = DiskFiles()
        if not assets.has_bundle():
            raise Fault(assets.MISSING, HOW_TO_GET)
        if not files.exists(place):
            raise Fault(f"{place} does not exist", "check the name, or run `printkit studio` and start a new one there")
        file = files.identity(place) if files.is_file(place) else None
        if file and file.suffix.lower() not in (".yaml", ".yml"):
            raise Fault(f"{place} is not an encounter file", "name a .yaml file, or a folder")
        self.folder = DiskFolder(file.parent if file else place)
        folder_id = zlib.crc32(bytes(self.folder.real))
        try:
            super().__init__(_USUAL_PORTS[folder_id % len(_USUAL_PORTS)] if port is None else port)
        except Fault:
            if port is not None:
                raise
            super().__init__(0)
        self.token = secrets.token_urlsafe(24)
        query = {"token": self.token} | ({"file": file.name} if file else {})
        self.address = f"{self.url}?{urlencode(query, errors='replace')}"
        kits = Kits(self.folder)
        kit = KitRoutes(lambda request: kits[request.query_params.get("file", "")], self.is_stopping)
        api = Mount("/api", routes=[*Api(self.folder, kits).routes(), Mount("/kit", routes=kit.routes())])
        self.answer_with([assets.front_page("studio", folder=str(folder_id)), *assets.ROUTES, api], self.token)

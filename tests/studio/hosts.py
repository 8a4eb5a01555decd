"""The studio that a browser test runs against: the local server, or with STUDIO=site the static site in out/site."""

import json
import secrets
from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from browser import IS_SITE, running
from site_build.serving import SiteFiles, serving

from printkit.studio.server.hosts import StudioServer


@contextmanager
def studio_at(place):
    """On a folder or one of its encounters. On the site, the browser's store follows that folder both ways."""
    if not IS_SITE:
        with running(StudioServer(place, 0)) as server:
            yield server
        return
    with serving(handler=SiteAndDisk) as site:
        site.disk = Disk((place if place.is_dir() else place.parent).absolute())
        site.address = site.url + ("" if place.is_dir() else f"#{urlencode({'file': place.name})}")
        site.script = disk_script()
        yield site


@cache
def disk_script():
    from make_site import bundled

    return f"(() => {{ {bundled('tests/studio/site_disk.mjs')['.js']} }})()"


class Disk:
    """The folder's half of site_disk.mjs. If both sides have changed a file, the folder's stays."""

    def __init__(self, folder):
        self.folder, self.versions, self.contents = folder, {}, {}

    def exchange(self, stored):
        paths = [path for path in self.folder.rglob("*") if path.is_file()]
        files = {name: path.read_bytes() for path in paths if not (name := self.name_of(path)).startswith("out/")}
        changed = [name for name in {*files, *self.contents} if files.get(name) != self.contents.get(name)]
        for name in self.versions.keys() - {each["name"] for each in stored} - {*changed}:
            (self.folder / name).unlink()
            del self.versions[name], self.contents[name]
        for each in (each for each in stored if "data" in each and each["name"] not in changed):
            self.versions[each["name"]], self.contents[each["name"]] = each["version"], b64decode(each["data"])
            self.write(each["name"])
        return [self.sent(name, files.get(name)) for name in changed]

    def name_of(self, path):
        return path.relative_to(self.folder).as_posix()

    def write(self, name):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        Path(f"{path}.draft").write_bytes(self.contents[name])
        Path(f"{path}.draft").replace(path)

    def sent(self, name, data):
        if data is None:
            del self.versions[name], self.contents[name]
            return {"name": name}
        self.versions[name], self.contents[name] = secrets.token_hex(), data
        return {"name": name, "version": self.versions[name], "data": b64encode(data).decode()}


class SiteAndDisk(SiteFiles):
    def do_GET(self):
        self.answer(self.server.disk.versions) if self.path == "/disk" else super().do_GET()

    def do_POST(self):
        self.answer(self.server.disk.exchange(json.loads(self.rfile.read(int(self.headers["Content-Length"])))))

    def answer(self, value):
        self.send_response(200)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())

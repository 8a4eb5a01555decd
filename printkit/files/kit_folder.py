"""A kit's output folder. A manifest of what builds wrote there tells their leftovers from the user's own files."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.files.writing import clear_temporaries, write_all

HIDDEN_FOLDER = ".printkit"  # in `out`, for each kit's manifest and receipt
_MANIFEST_VERSION = 1
_INNER_FOLDERS = ("cards", "tabletop")


class Output(NamedTuple):
    """What one file is part of. `page` is 0 for a whole PDF, and `extra` marks what only a flag asked for."""

    name: str
    aid: str
    page: int = 0
    extra: bool = False

    @property
    def folder(self) -> str:
        """The folder that it has inside the kit's, if any."""
        return self.name.rpartition("/")[0]


class _Merged(NamedTuple):
    """A merged PDF is up to date only while builds give the same PDFs as the one that wrote it."""

    sha256: str
    built_with: list[str]


class KitFolder:
    def __init__(self, out: Path, name: str, is_stale: Callable[[Output, str], bool]) -> None:
        self.path, self._is_stale = out / name, is_stale
        self.manifest = out / HIDDEN_FOLDER / name / "written.json"
        self._merged_path = out / f"{name}.pdf"
        self._digests, self._merged = self._read_manifest()
        self._stale: dict[Path, str] = {}

    def contents(self, outputs: Iterable[tuple[Output, bytes]], merged: bytes | None) -> Iterator[tuple[Path, bytes]]:
        """The files to write, and last the manifest that names them. `merged` is the whole kit as one PDF."""
        fresh = {}
        for output, data in outputs:
            fresh[output] = digest_of(data)
            yield self.path / output.name, data
        names = {output.name.casefold() for output in fresh}  # on most drives, `Tags.pdf` is `tags.pdf`
        earlier = {output: digest for output, digest in self._digests.items() if output.name.casefold() not in names}
        self._stale = {
            self.path / each.name: digest for each, digest in earlier.items() if self._is_stale(each, digest)
        }
        # A stale file stays listed for as long as it is there, so that a later build can try again.
        kept = {output: digest for output, digest in earlier.items() if os.path.lexists(self.path / output.name)}
        listed = [{**output._asdict(), "sha256": digest} for output, digest in (kept | fresh).items()]
        pdfs = sorted(digest for output, digest in fresh.items() if output.name.endswith(".pdf"))
        if merged is not None:
            self._merged = _Merged(digest_of(merged), pdfs)
            yield self._merged_path, merged
        elif not os.path.lexists(self._merged_path):
            self._merged = None
        elif self._merged and not (pdfs and pdfs == self._merged.built_with):
            self._stale[self._merged_path] = self._merged.sha256
        manifest = {"version": _MANIFEST_VERSION, "files": listed, "merged": self._merged and self._merged._asdict()}
        yield self.manifest, json.dumps(manifest, indent=1).encode()

    def clear_leftovers(self) -> None:
        """A file that was changed since printkit wrote it has become the user's."""
        for path, digest in self._stale.items():
            with suppress(OSError):
                if path.is_file() and digest_of(path.read_bytes()) == digest:
                    path.unlink()
        inner = {self.path / name for name in _INNER_FOLDERS}
        for folder in (*inner, self.path, self.path.parent, *self.manifest.parent.parent.glob("*")):
            clear_temporaries(folder)
        for folder in inner & {path.parent for path in self._stale}:
            with suppress(OSError):  # it goes only if it is empty
                folder.rmdir()

    def _read_manifest(self) -> tuple[dict[Output, str], _Merged | None]:
        """With no manifest, or a damaged one, nothing is known to be ours."""
        try:
            manifest = json.loads(self.manifest.read_bytes())
            digests = {
                Output(each["name"], str(each["aid"]), int(each["page"]), bool(each["extra"])): each["sha256"]
                for each in manifest["files"]
            }
            inside = {output: digest for output, digest in digests.items() if _is_inside(output)}
            return inside, _Merged(**manifest["merged"]) if manifest.get("merged") else None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return {}, None


def write_kits(folders: list[KitFolder], contents: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Writes all or nothing, then tidies. Returns the kits' own files."""
    written = write_all(contents)
    for folder in folders:
        folder.clear_leftovers()
    hidden = {folder.manifest.parent for folder in folders}
    return [path for path in written if path.parent not in hidden]


def _is_inside(output: Output) -> bool:
    name = Path(output.name).name
    return output.name in (name, *(f"{folder}/{name}" for folder in _INNER_FOLDERS))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

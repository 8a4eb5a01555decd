"""A kit's output folder. A ledger of what builds wrote there tells their leftovers from the user's own files."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.files.writing import clear_temporaries, write_all


class Output(NamedTuple):
    """What one file is part of. `page` is 0 for a whole PDF, and `extra` marks what only a flag asked for."""

    name: str
    aid: str
    page: int = 0
    extra: bool = False


class KitFolder:
    def __init__(self, out: Path, stem: str, is_stale: Callable[[Output], bool]) -> None:
        self.path, self._is_stale = out / stem, is_stale
        self.ledger = out / ".printkit" / stem / "written.json"
        self._digests = self._read_ledger()
        self._fresh: dict[Output, str] = {}
        self._stale: dict[Output, str] = {}

    @property
    def digests(self) -> dict[str, str]:
        """Of the files that `contents` has given, by name."""
        return {output.name: digest for output, digest in self._fresh.items()}

    def contents(self, outputs: Iterable[tuple[Output, bytes]]) -> Iterator[tuple[Path, bytes]]:
        """The files to write, and last the ledger that names them."""
        fresh = self._fresh
        for output, data in outputs:
            fresh[output] = _digest(data)
            yield self.path / output.name, data
        names = {output.name.casefold() for output in fresh}  # on most drives, `Tags.pdf` is `tags.pdf`
        earlier = {output: digest for output, digest in self._digests.items() if output.name.casefold() not in names}
        self._stale = {output: digest for output, digest in earlier.items() if self._is_stale(output)}
        # A stale file stays listed for as long as it is there, so that a later build can try again.
        kept = {output: digest for output, digest in earlier.items() if os.path.lexists(self.path / output.name)}
        listed = [{**output._asdict(), "sha256": digest} for output, digest in (kept | fresh).items()]
        yield self.ledger, json.dumps({"version": limits.FORMAT_VERSION, "files": listed}, indent=1).encode()

    def clear_leftovers(self) -> None:
        """A file that was changed since printkit wrote it has become the user's."""
        for output, digest in self._stale.items():
            path = self.path / output.name
            with suppress(OSError):
                if path.is_file() and _digest(path.read_bytes()) == digest:
                    path.unlink()
        for folder in (self.path, self.path.parent, self.ledger.parent):
            clear_temporaries(folder)

    def _read_ledger(self) -> dict[Output, str]:
        """With no ledger, or a damaged one, nothing is known to be ours."""
        try:
            listed = json.loads(self.ledger.read_bytes())["files"]
            digests = {
                Output(each["name"], str(each["aid"]), int(each["page"]), bool(each["extra"])): each["sha256"]
                for each in listed
            }
            return {output: digest for output, digest in digests.items() if Path(output.name).name == output.name}
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return {}


def write_kits(folders: list[KitFolder], contents: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Writes all or nothing, then tidies. Returns the kits' own files."""
    written = write_all(contents)
    for folder in folders:
        folder.clear_leftovers()
    hidden = {folder.ledger.parent for folder in folders}
    return [path for path in written if path.parent not in hidden]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

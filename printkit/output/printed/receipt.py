"""What a build leaves beside its manifest: which encounter the kit is of, and the fingerprints of its pieces.

With these `printkit printed` records a build even after the file is edited, and two encounters of one name keep a
kit each. A receipt holds no copy of any input.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.filesystem import Files
from printkit.files.kit_folder import HIDDEN_FOLDER
from printkit.files.writing import remove, write_all
from printkit.frozen import frozen_value
from printkit.migrations import versions
from printkit.migrations.receipts import may_hold_inputs, without_inputs
from printkit.output.printed.history import PrintedPiece, printed_pieces

_NAME = "last-build.json"
_BEFORE_THE_PIECES = re.compile(rb'(.{,5000}?"sha256": "\w+"), "pieces"')


@frozen_value
class _Owner:
    """The encounter that a kit was built from."""

    path: Path
    digest: str  # of its bytes, or empty if that is not known


class Receipts:
    """The receipts of all the kits in one output folder."""

    def __init__(self, out: Path, files: Files) -> None:
        self._out, self._files = out, files
        self._owners: dict[str, _Owner] = {}  # by the name of the kit's folder
        self._with_copies: list[str] = []
        self._being_built: set[str] = set()
        for path in files.files_in(out / HIDDEN_FOLDER):
            if path == self._path(name := path.parent.name):
                read = self._read(name, with_pieces=False)
                if isinstance(way := read.get("file"), str) and "\0" not in way:
                    self._owners[name] = _Owner(files.identity(path.parent) / way, str(read.get("sha256") or ""))
                if may_hold_inputs(read):
                    self._with_copies.append(name)

    def kit_name(self, encounter: Path) -> str | None:
        """The name of the folder that holds this encounter's kit, if it has one."""
        its_names = re.compile(rf"(.*-)?{re.escape(encounter.stem)}(-\d+)?", re.I | re.S)
        owners = {name: owner for name, owner in self._owners.items() if its_names.fullmatch(name)}
        own = [name for name, owner in owners.items() if self._is_same_file(owner.path, encounter)]
        moved = (name for name, owner in owners.items() if self._has_moved(owner, encounter))
        return own[0] if own else next(moved, None)

    def claim_kit_name(self, encounter: Path) -> str:
        """The name of its folder: `fight`, or if another encounter's kit is there, `week2-fight`."""
        name = self.kit_name(encounter)
        if name is None or name in self._being_built:
            taken = {each.casefold() for each in self._owners if each in self._being_built or self._is_there(each)}
            name = next(each for each in self._names_for(encounter) if each.casefold() not in taken)
        self._owners[name] = _Owner(encounter, "")
        self._being_built.add(name)
        return name

    def pieces(self, name: str) -> list[PrintedPiece] | None:
        """The pieces of a kit's last build, or None if its receipt is damaged or lists none."""
        read = self._read(name)
        try:
            return printed_pieces(read.get("pieces")) if read.get("version") == versions.RECEIPT.version else None
        except ValueError:
            return None

    def receipt(self, name: str, encounter: Path, pieces: list[PrintedPiece]) -> tuple[Path, bytes]:
        """The file to write. The way to the encounter is relative, so that a campaign's folder can be moved."""
        path, identity = self._path(name), self._files.identity
        fields = {
            "version": versions.RECEIPT.version,
            "file": self._files.way_to(identity(encounter.parent), identity(path.parent)) + "/" + encounter.name,
            "sha256": self._digest(encounter),
            "pieces": [piece._asdict() for piece in pieces],
        }
        return path, json.dumps(fields).encode()

    def remove_copies_of_inputs(self) -> None:
        """Clears them from the receipts of other kits. A receipt that cannot be read goes whole."""
        for name in set(self._with_copies) - self._being_built:
            with suppress(Fault):
                if read := self._read(name):
                    write_all([(self._path(name), json.dumps(without_inputs(read)).encode())])
                else:
                    remove(self._path(name))

    def _names_for(self, encounter: Path) -> Iterator[str]:
        yield encounter.stem
        home = self._files.identity(encounter.parent).name.lstrip(".")
        longer = f"{home[:40]}-{encounter.stem}" if home else encounter.stem
        for name in (longer if number == 1 else f"{longer}-{number}" for number in count(1)):
            if not self._is_there(name):
                yield name

    def _is_there(self, name: str) -> bool:
        return any(self._files.exists(self._out / each) for each in (name, f"{name}.pdf"))

    def _is_same_file(self, one: Path, other: Path) -> bool:
        """Stamps also match where the drive takes `Fight.yaml` for `fight.yaml`."""
        if self._files.identity(one) == self._files.identity(other):
            return True
        is_respelt = str(self._files.identity(one)).casefold() == str(self._files.identity(other)).casefold()
        return is_respelt and self._files.stamp(one) == self._files.stamp(other)

    def _has_moved(self, owner: _Owner, encounter: Path) -> bool:
        return bool(owner.digest) and not self._files.exists(owner.path) and owner.digest == self._digest(encounter)

    def _digest(self, encounter: Path) -> str | None:
        try:
            return hashlib.sha256(self._files.read(encounter, limits.ENCOUNTER_BYTES)).hexdigest()
        except Fault:
            return None

    def _path(self, name: str) -> Path:
        return self._out / HIDDEN_FOLDER / name / _NAME

    def _read(self, name: str, with_pieces: bool = True) -> dict[str, object]:
        """The pieces come last, so a large deck's need not slow the build of another kit."""
        try:
            data = self._files.read(self._path(name), limits.HISTORY_BYTES)
            head = None if with_pieces else _BEFORE_THE_PIECES.match(data)
            read = json.loads(head[1] + b"}" if head else data)
        except (Fault, ValueError, RecursionError):
            return {}
        return read if isinstance(read, dict) else {}

"""A folder that the studio works in. No name leads out of it, whether by `..` or by a link."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from printkit.diagnostics import Fault, quoted

_NOT_THE_USERS = {"out", "node_modules", "templates", "layouts", "rulesets", "venv"}
_DEEPEST = 3


class Outside(Fault):
    """A name that is not one of the folder's own files."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.real = path, Path(os.path.realpath(path))

    def inside(self, name: str) -> Path:
        """The path for a name such as `crypt/fight.yaml`. Hidden files, like those of `.git`, count as outside."""
        parts = PurePosixPath(name).parts
        if parts and name.isprintable() and "\\" not in name and not any(part[0] in "./" for part in parts):
            real = Path(os.path.realpath(self.path / name))
            if self.real in real.parents and not any(part[0] == "." for part in real.relative_to(self.real).parts):
                return self.path / name
        raise Outside(f"{quoted(name)} is not in the studio's folder", "start the studio in a folder that holds it")

    def name_of(self, path: Path | str) -> str | None:
        """The reverse of `inside`."""
        with suppress(Outside, ValueError):
            name = Path(os.path.relpath(path, self.path)).as_posix()
            self.inside(name)
            return name
        return None

    def names(self, suffixes: tuple[str, ...]) -> Iterator[str]:
        for parent, folders, files in os.walk(self.path):
            too_deep = len(Path(parent).relative_to(self.path).parts) >= _DEEPEST
            folders[:] = [] if too_deep else sorted(n for n in folders if n[0] != "." and n not in _NOT_THE_USERS)
            found = (self.name_of(Path(parent, file)) for file in sorted(files) if file.lower().endswith(suffixes))
            yield from filter(None, found)

    def modified(self, name: str) -> float:
        try:
            return self.inside(name).stat().st_mtime
        except OSError:
            return 0.0

    def free_name(self, wanted: str) -> str:
        """`crypt.yaml`, or if that is taken `crypt-2.yaml`."""
        stem = wanted.removesuffix(suffix := PurePosixPath(wanted).suffix)
        names = (wanted if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.path / name))

    def write(self, name: str, data: bytes) -> None:
        """The whole file or nothing. A link stays a link, and a file keeps its permissions."""
        target = Path(os.path.realpath(self.inside(name)))
        try:
            if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o200):
                raise Fault(f"{name} is read-only", "allow writing to it, or work on a copy")
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".printkit-", dir=target.parent) as scratch:
                with (draft := Path(scratch, "draft")).open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
        except OSError as error:
            hint = "check that the drive has room, and that you may write to this folder"
            raise Fault(f"cannot write {name}: {error.strerror or error}", hint) from None

"""`Files` gives the bytes for a path if it is in an allowed folder, and remembers what was asked for."""

from __future__ import annotations

import errno
import hashlib
import io
import os
import re
import stat
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal

from printkit.diagnostics import Fault, Where
from printkit.files import shipped, system
from printkit.files.allowed import Allowed, NotAllowed
from printkit.files.encodings import decoded

Kind = Literal["file", "folder", "other"]
Stamp = tuple[object, ...] | None

_UNDECODED = re.compile("[\ud800-\udfff]")
_VAULT_DEPTH = 12
_CHECK_THE_NAME = "check the name; a path starts from the folder of the file that names it"
_CAUSES = {
    errno.ELOOP: ("it is a link that leads back to itself", "point the link at a real file, or remove it"),
    errno.ENAMETOOLONG: ("its name is too long", "check the name"),
    errno.EACCES: ("you have no permission to read it", "check who owns it"),
}


@dataclass(frozen=True)
class Blob:
    """A file's bytes. Blobs with the same digest are equal, whatever they are called."""

    name: str = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    digest: str

    @staticmethod
    def of(name: str, data: bytes) -> Blob:
        return Blob(name, data, hashlib.sha256(data).hexdigest())


def readable(name: str) -> str:
    """A file's name as text that can be saved. A name that is not UTF-8 is read as a file's own bytes would be."""
    if _UNDECODED.search(name):
        try:
            name = decoded(os.fsencode(name)).text
        except UnicodeError:
            name = _UNDECODED.sub("\ufffd", name)
    return unicodedata.normalize("NFC", name)  # a Mac keeps accents apart from their letters


def title_of(file: str | Path) -> str:
    """What a file calls the thing in it that has no name of its own."""
    return readable(Path(file).stem)


class Files(ABC):
    def __init__(self) -> None:
        self.asked: dict[Path, Stamp] = {}  # each path as it stood when first asked for, absent ones too
        self.sizes: dict[Path, int] = {}  # of the files that were read
        self.code_page: str | None = None  # of files that are not Unicode, if the user has named one
        self.allowed: tuple[Allowed, ...] | None = None  # None while only the user names the files
        self.refused: dict[Path, None] = {}  # the folders that would have to be allowed, in the order met

    @abstractmethod
    def kind(self, path: Path) -> Kind:
        """Raises `OSError` if nothing is there."""

    @abstractmethod
    def open(self, path: Path) -> BinaryIO: ...

    @abstractmethod
    def walk(self, folder: Path) -> list[Path]:
        """A folder's files in name order, through its subfolders, leaving out hidden ones such as `.obsidian`."""

    @abstractmethod
    def stamp(self, path: Path) -> Stamp:
        """A value that changes whenever the file, or any file in the folder, does."""

    def identity(self, path: Path) -> Path:
        """A path that is the same for every spelling of one file's path."""
        return Path(os.path.normpath(path.absolute()))

    def system_fonts(self) -> list[Path]:
        return []

    def way_to(self, path: Path, start: Path) -> str:
        """A path that leads there from the folder `start`: relative, unless a link or another drive rules that out."""
        with suppress(ValueError):
            way = os.path.relpath(path, start)
            if self.identity(start / way) == self.identity(path):
                return Path(way).as_posix()
        return self.identity(path).as_posix()

    def vault_around(self, real: Path) -> Path | None:
        """The Obsidian vault that a folder is in. Its mark is the one file sought outside the allowed folders."""
        folders = [real, *real.parents][:_VAULT_DEPTH]
        return next((each for each in folders if self._kind_or_none(each / ".obsidian/app.json") == "file"), None)

    def may_read(self, path: Path) -> bool:
        return self._allowed_path(path) is not None

    def check(self, path: Path) -> Path:
        """The path to open. Raises `NotAllowed`, as does every method here that tells anything about a file."""
        if (allowed := self._allowed_path(path)) is not None:
            return allowed
        real = self.identity(path)
        # What is there must not show, so the name alone says whether it is a file. One yes never opens all of home.
        folder = real.parent if real.suffix and not system.holds_home(real.parent) else real
        if not system.holds_home(folder):
            self.refused[folder] = None
        raise NotAllowed(path, folder)

    def is_file(self, path: Path) -> bool:
        return self._found(path) == "file"

    def is_folder(self, path: Path) -> bool:
        return self._found(path) == "folder"

    def exists(self, path: Path) -> bool:
        return self._found(path) is not None

    def files_in(self, folder: Path) -> list[Path]:
        real = self.check(folder)
        self._remember(folder)
        return [folder / path.relative_to(real) for path in self.walk(real)]

    def read(self, path: Path, limit: int, what: str = "") -> bytes:
        """`what` is its name in a message, like `the font`."""
        named = f"{what} {path}".strip()
        real = self._as_spelt_there(path)
        try:
            if (kind := self.kind(real)) != "file":
                raise Fault(f"{named} is {'a folder, not' if kind == 'folder' else 'not'} a file", _CHECK_THE_NAME)
            with self.open(real) as file:
                if file.seek(0, os.SEEK_END) > limit:
                    message = f"{path.name} is over the limit of {limit // 1_000_000} MB"
                    raise Fault(message, "split it, or save a smaller copy", Where(str(path)))
                file.seek(0)
                data = file.read()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise Fault(f"{named} does not exist", _CHECK_THE_NAME) from None
        except OSError as error:
            cause, hint = _CAUSES.get(error.errno or 0, (error.strerror, "check that it opens"))
            raise Fault(f"cannot read {named[:200]}: {cause}", hint) from None
        self.sizes[path] = len(data)
        return data

    def blob(self, path: Path, limit: int, what: str = "") -> Blob:
        return Blob.of(str(path), self.read(path, limit, what))

    def changed(self) -> list[Path]:
        """The paths that are no longer as they were when asked for."""
        return [path for path, stamp in list(self.asked.items()) if self.stamp(path) != stamp]

    def _remember(self, path: Path) -> None:
        if path not in self.asked:
            self.asked[path] = self.stamp(path)

    def _found(self, path: Path) -> Kind | None:
        return self._kind_or_none(self._as_spelt_there(path))

    def _kind_or_none(self, real: Path) -> Kind | None:
        try:
            return self.kind(real)
        except (OSError, ValueError):
            return None

    def _as_spelt_there(self, path: Path) -> Path:
        """The path to open. A file that came from a Mac may keep the accents of its name apart from their letters."""
        real = self.check(path)
        self._remember(path)
        apart = path.parent / unicodedata.normalize("NFD", path.name)
        if apart != path and self._kind_or_none(real) is None and self.may_read(apart):
            return self._as_spelt_there(apart)
        return real

    def _allowed_path(self, path: Path) -> Path | None:
        """The path with its links resolved, so that what is opened is what was checked."""
        if self.allowed is None or "\0" in str(path) or shipped.is_built_in(str(path)):
            return path
        real = self.identity(path)
        is_resolved = self.identity(real) == real  # links that follow a loop of links are left unresolved
        if is_resolved and any(each.covers(real) for each in self.allowed):
            return real
        return path if path.suffix.lower() in (".ttf", ".ttc") and path in self.system_fonts() else None


class DiskFiles(Files):
    def kind(self, path: Path) -> Kind:
        mode = path.stat().st_mode
        return "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else "other"

    def open(self, path: Path) -> BinaryIO:
        return path.open("rb")

    def walk(self, folder: Path) -> list[Path]:
        found = []
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            found += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]
        return found

    def stamp(self, path: Path) -> Stamp:
        status = _status(path)
        if status is None or not stat.S_ISDIR(status.st_mode):
            return status and _marks(status)
        return tuple((file, (own := _status(file)) and _marks(own)) for file in self.walk(path))

    def identity(self, path: Path) -> Path:
        return Path(os.path.realpath(path))  # unlike `Path.resolve`, it does not fail on a loop of links

    def system_fonts(self) -> list[Path]:
        return system.font_paths()


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except (OSError, ValueError):
        return None


def _marks(status: os.stat_result) -> Stamp:
    """A copy may keep a file's modification time, but not the time of its change."""
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class MemoryFiles(Files):
    """Files held in memory. Any other path is looked for in `beneath`; without that, only printkit's own exist."""

    def __init__(self, contents: Mapping[str, bytes | str], beneath: Files | None = None) -> None:
        super().__init__()
        self._beneath = beneath
        self._contents = {
            self.identity(Path(name)): data.encode() if isinstance(data, str) else data
            for name, data in contents.items()
        }

    def kind(self, path: Path) -> Kind:
        if self.identity(path) in self._contents:
            return "file"
        if self._held_in(path):
            return "folder"
        if outer := self._outer(path):
            return outer.kind(path)
        raise FileNotFoundError(path)

    def open(self, path: Path) -> BinaryIO:
        if (data := self._contents.get(self.identity(path))) is not None:
            return io.BytesIO(data)
        if outer := self._outer(path):
            return outer.open(path)
        raise FileNotFoundError(path)

    def walk(self, folder: Path) -> list[Path]:
        outer = self._outer(folder)
        held = [folder / inside for inside in self._held_in(folder) if not any(n[0] == "." for n in inside.parts)]
        return sorted({*held, *(outer.walk(folder) if outer else ())}, key=lambda path: (path.parent.parts, path.name))

    def stamp(self, path: Path) -> Stamp:
        return self._beneath.stamp(path) if self._beneath and self.identity(path) not in self._contents else None

    def identity(self, path: Path) -> Path:
        return self._beneath.identity(path) if self._beneath else super().identity(path)

    def system_fonts(self) -> list[Path]:
        return self._beneath.system_fonts() if self._beneath else []

    def _held_in(self, folder: Path) -> list[Path]:
        own = self.identity(folder)
        return [path.relative_to(own) for path in self._contents if own in path.parents]

    def _outer(self, path: Path) -> Files | None:
        return self._beneath or (DiskFiles() if shipped.is_built_in(str(path)) else None)

"""A folder that the studio works in, on disk or in memory. No name leads out of it, whether by `..` or by a link."""

from __future__ import annotations

import os
import secrets
import shutil
import tempfile
import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path, PurePosixPath

from printkit.diagnostics import Fault, quoted
from printkit.files import shipped, system
from printkit.files.filesystem import DiskFiles, Files, MemoryFiles, Stamp

_NOT_THE_USERS = {"out", "node_modules", "templates", "layouts", "rulesets", "venv"}
_DEEPEST_IN_HOME = 3  # a home folder holds far too much to look through
_SECONDS_TO_WAIT_FOR_A_TURN = 10


class Outside(Fault):
    """A name that is not one of the folder's own files."""


class Folder(ABC):
    """A folder whose files go by names such as `crypt/fight.yaml`. Its encounters may read `also_allowed` too."""

    def __init__(self, path: Path, also_allowed: Sequence[Path] = ()) -> None:
        self.path, self.also_allowed = path, also_allowed
        self.real = self.files().identity(path)

    @abstractmethod
    def files(self) -> Files:
        """A new way in for reading, which has been asked for nothing yet."""

    @abstractmethod
    def modified(self, name: str) -> float:
        """When a file was last changed, in seconds since 1970, or 0 if there is no such file."""

    @abstractmethod
    def replace(self, name: str, old: bytes | None, new: bytes | None) -> bool:
        """Writes all of `new` or nothing, and only if the file still holds `old`. None stands for no file."""

    @abstractmethod
    def _paths(self) -> Iterator[Path]: ...

    def inside(self, name: str) -> Path:
        """The path for a name. Hidden files, like those of `.git`, count as outside."""
        parts = PurePosixPath(name).parts
        if parts and name.isprintable() and "\\" not in name and not any(part[0] in "./" for part in parts):
            real = self.files().identity(self.path / name)
            if self.real in real.parents and not any(part[0] == "." for part in real.relative_to(self.real).parts):
                return self.path / name
        raise Outside(f"{quoted(name)} is not in the studio's folder", "start the studio in a folder that holds it")

    def name_of(self, path: Path | str) -> str | None:
        """The reverse of `inside`."""
        as_spelt = Path(os.path.normpath(Path(path).absolute())), Path(os.path.normpath(self.path.absolute()))
        for own, folder in (as_spelt, (self.files().identity(Path(path)), self.real)):
            with suppress(Outside, ValueError):
                self.inside(name := own.relative_to(folder).as_posix())
                return name
        return None

    def names(self, suffixes: tuple[str, ...]) -> Iterator[str]:
        return filter(None, (self.name_of(path) for path in self._paths() if path.name.lower().endswith(suffixes)))

    def read(self, name: str, limit: int) -> bytes | None:
        path, files = self.inside(name), self.files()
        return files.read(path, limit) if files.exists(path) else None

    def free_name(self, wanted: str) -> str:
        """`crypt.yaml`, or if that is taken `crypt-2.yaml`."""
        stem = wanted.removesuffix(suffix := PurePosixPath(wanted).suffix)
        names = (wanted if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not self._is_taken(self.path / name))

    def write(self, name: str, data: bytes) -> None:
        """Writes a file that is not there yet."""
        if not self.replace(name, None, data):
            raise Fault(f"another program has just made a file called {name}", "try again")

    def _is_taken(self, path: Path) -> bool:
        return self.files().exists(path)


class DiskFolder(Folder):
    def files(self) -> Files:
        return DiskFiles()

    def modified(self, name: str) -> float:
        try:
            return self.inside(name).stat().st_mtime
        except OSError:
            return 0.0

    def replace(self, name: str, old: bytes | None, new: bytes | None) -> bool:
        """A link stays a link, and a file keeps its permissions."""
        target = Path(os.path.realpath(self.inside(name)))
        draft = target.with_name(f".printkit-{os.getpid()}-{secrets.token_hex(8)}.new")
        try:
            if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o200):
                raise Fault(f"{name} is read-only", "allow writing to it, or work on a copy")
            if new is not None:
                _write_draft(draft, new, like=target)
            with self._turn():
                if (target.read_bytes() if target.exists() else None) != old:
                    return False
                if new is None:
                    target.unlink(missing_ok=True)
                else:
                    draft.replace(target)
                return True
        except OSError as error:
            hint = "check that the drive has room, that no other program holds the file, and that you may write here"
            raise Fault(f"cannot write {name}: {error.strerror or error}", hint) from None
        finally:
            with suppress(OSError):
                draft.unlink()

    def _paths(self) -> Iterator[Path]:
        is_home = system.holds_home(self.real)
        for parent, folders, files in os.walk(self.path):
            too_deep = is_home and len(Path(parent).relative_to(self.path).parts) >= _DEEPEST_IN_HOME
            folders[:] = [] if too_deep else sorted(n for n in folders if n[0] != "." and n not in _NOT_THE_USERS)
            yield from (Path(parent, file) for file in sorted(files))

    def _is_taken(self, path: Path) -> bool:
        return os.path.lexists(path)

    def _turn(self) -> AbstractContextManager[None]:
        return _turn_to_write()


class MirroredFolder(DiskFolder):
    """One program's own copy of files that are kept elsewhere. `written` names those that have to be sent back."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.written: set[str] = set()

    def replace(self, name: str, old: bytes | None, new: bytes | None) -> bool:
        if is_written := super().replace(name, old, new):
            self.written.add(PurePosixPath(name).as_posix())
        return is_written

    def _turn(self) -> AbstractContextManager[None]:
        return nullcontext()


def _write_draft(draft: Path, data: bytes, like: Path) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        if like.exists():
            shutil.copymode(like, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """All of one user's studios take turns, so that none writes between another's look at a file and its write."""
    from filelock import FileLock

    lock = Path(tempfile.gettempdir(), f"printkit-{zlib.crc32(bytes(Path.home())):08x}.lock")
    with FileLock(lock, timeout=_SECONDS_TO_WAIT_FOR_A_TURN):
        yield


class MemoryFolder(Folder):
    """`contents` holds its files by name."""

    def __init__(self, path: Path, contents: Mapping[str, bytes]) -> None:
        self.contents, self._times = dict(contents), dict.fromkeys(contents, time.time())
        self._held = {Path(os.path.normpath(path.absolute() / name)): data for name, data in contents.items()}
        super().__init__(path)

    def files(self) -> Files:
        return _ChangingFiles(self._held)

    def modified(self, name: str) -> float:
        return self._times.get(name, 0.0)

    def replace(self, name: str, old: bytes | None, new: bytes | None) -> bool:
        path = self.files().identity(self.inside(name))
        if self.contents.get(name) != old:
            return False
        if new is not None:
            self.contents[name], self._held[path], self._times[name] = new, new, time.time()
        elif old is not None:
            del self.contents[name], self._held[path], self._times[name]
        return True

    def _paths(self) -> Iterator[Path]:
        return (self.path / name for name in sorted(self.contents) if _NOT_THE_USERS.isdisjoint(name.split("/")[:-1]))


class _ChangingFiles(MemoryFiles):
    def __init__(self, held: dict[Path, bytes]) -> None:
        super().__init__({})
        self._contents = held

    def _outer(self, path: Path) -> Files | None:
        return DiskFiles() if self.identity(path).is_relative_to(shipped.EXAMPLES) else super()._outer(path)

    def stamp(self, path: Path) -> Stamp:
        own = self.identity(path)
        return tuple(pair for pair in self._contents.items() if pair[0].is_relative_to(own)) or None

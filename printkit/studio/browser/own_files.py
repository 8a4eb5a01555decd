"""What a file manager does on a computer: listing and removing the user's files, and moving them as a zip."""

from __future__ import annotations

import io
import stat
import time
import unicodedata
import zlib
from collections.abc import Iterable
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from printkit import limits
from printkit.diagnostics import Fault, quoted
from printkit.files.encodings import decoded
from printkit.files.folder import Folder
from printkit.studio.home import file_stem

_NAMED_IN_UTF8 = 0x800  # a flag of a zip's entry
_NOT_THE_USERS = {"out", "__MACOSX"}
_FIRST_ZIP_DATE = 315_619_200  # 1980
_BROKEN = (BadZipFile, EOFError, NotImplementedError, OSError, RuntimeError, ValueError, zlib.error)


def names_in(folder: Folder) -> list[str]:
    return [name for path in folder.files().files_in(folder.path) if (name := folder.name_of(path))]


def remove(folder: Folder, name: str) -> None:
    folder.replace(name, folder.read(name, limits.PICTURE_BYTES), None)


def zipped(folder: Folder, names: Iterable[str]) -> bytes:
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name in names:
            entry = ZipInfo(name, time.localtime(max(folder.modified(name), _FIRST_ZIP_DATE))[:6])
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, folder.read(name, limits.PICTURE_BYTES) or b"", ZIP_DEFLATED)
    return file.getvalue()


def unzipped(data: bytes, most_bytes: int = limits.ZIP_BYTES) -> dict[str, bytes]:
    """A zip's files by name, without hidden ones, links and built kits."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            named = {_name_of(entry): entry for entry in archive.infolist()}
            entries = {name: entry for name, entry in named.items() if _is_wanted(name, entry)}
            if len(entries) > limits.ZIP_FILES or sum(entry.file_size for entry in entries.values()) > most_bytes:
                limit = f"{limits.ZIP_FILES:,} files or {most_bytes // 10**6} MB"
                raise Fault(f"this zip unpacks to more than the limit of {limit}", "leave out what you do not need")
            return {name: _contents(archive, entry) for name, entry in entries.items()}
    except _BROKEN:
        raise Fault("this is not a whole zip file, or it has a password", "save it again") from None


def _contents(archive: ZipFile, entry: ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no bound, a false size would be found out only afterwards


def _name_of(entry: ZipInfo) -> str:
    name = entry.filename if entry.flag_bits & _NAMED_IN_UTF8 else decoded(entry.filename.encode("cp437")).text
    path = PurePosixPath(unicodedata.normalize("NFC", name.replace("\\", "/")))
    if path.is_absolute() or ".." in path.parts or name[1:3] in (":/", ":\\"):
        raise Fault(f"{quoted(name)} would lie outside your files, so nothing was taken in", "make the zip again")
    return path.as_posix()


def _is_wanted(name: str, entry: ZipInfo) -> bool:
    path, is_file = PurePosixPath(name), stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG)
    is_hidden = not name.isprintable() or not path.parts or any(part.startswith(".") for part in path.parts)
    is_folder = entry.filename.endswith(("/", "\\"))  # some Windows tools write the latter
    return is_file and not (is_hidden or is_folder) and _NOT_THE_USERS.isdisjoint(path.parts[:-1])


def take_in(folder: Folder, zip_name: str, data: bytes) -> dict[str, object]:
    """No file is replaced. If one would be, they all go to a new folder, where their paths to each other still hold."""
    if not (contents := unzipped(data)):
        raise Fault("there are no files in this zip", "zip the folder that holds your encounters")
    fresh = {name: each for name, each in contents.items() if not _holds(folder, name, each)}
    home = ""
    if any(_is_in_the_way(folder, name) for name in fresh):
        fresh, home = contents, folder.free_name(file_stem(PurePosixPath(zip_name).stem)) + "/"
    for name, each in fresh.items():
        folder.write(home + name, each)
    return {"count": len(fresh), "folder": home}


def _holds(folder: Folder, name: str, data: bytes) -> bool:
    return folder.files().is_file(folder.inside(name)) and folder.read(name, limits.PICTURE_BYTES) == data


def _is_in_the_way(folder: Folder, name: str) -> bool:
    files, path = folder.files(), folder.inside(name)
    return files.exists(path) or any(map(files.is_file, path.parents))

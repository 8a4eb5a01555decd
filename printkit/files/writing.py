"""Writes files whole and then renames them, so that a failure leaves what was there."""

from __future__ import annotations

import errno
import hashlib
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printkit.diagnostics import Fault

_TEMPORARY = re.compile(r"\.printkit-(\d{1,9})-[0-9a-f]{16}\.(?:new|old)")
_LOCKED = "close it if it is open in a viewer"
_HINTS = {
    errno.ENOSPC: "free some space on that drive, or choose another folder",
    errno.ENAMETOOLONG: "use a shorter name",
    errno.EACCES: "choose a folder that you may write to",
    errno.EROFS: "choose a folder that you may write to",
    errno.ELOOP: "one of its folders is a link that leads back to itself; remove the link",
    errno.EEXIST: "a file has the name of one of its folders; move it, or choose another folder",
    errno.ENOTDIR: "a file has the name of one of its folders; move it, or choose another folder",
}


def write_all(contents: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write every file or none. `contents` may be lazy: nothing is replaced until it is used up."""
    staged: list[Path] = []
    try:
        for path, data in contents:
            staged.append(path)
            _stage(path, data)
        _replace_all(staged)
    finally:
        for leftover in (_beside(path, state) for path in staged for state in ("new", "old")):
            with suppress(OSError, ValueError):
                leftover.unlink()
    return staged


def write_new(contents: dict[Path, str], force: bool) -> list[Path]:
    """Write files that the user will edit; those that exist are replaced only with `force`."""
    if not force and (taken := [str(path) for path in contents if os.path.lexists(path)]):
        raise Fault(f"{' and '.join(taken)} would be overwritten", "add --force to replace it, or use another name")
    return write_all((path, text.encode(errors="backslashreplace")) for path, text in contents.items())


def remove(path: Path) -> None:
    """A file that cannot be removed now is left for a later build."""
    with suppress(OSError):
        path.unlink()


def clear_temporaries(folder: Path) -> None:
    """Removes those that a killed build left, and spares those of a build that is still running."""
    for path in folder.glob(".printkit-*"):
        if (found := _TEMPORARY.fullmatch(path.name)) and not _is_running(int(found[1])):
            remove(path)


def _is_running(process: int) -> bool:
    if sys.platform == "win32":  # there the signal below would end the process
        return False
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def _stage(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise Fault(f"cannot write {path}: a folder has that name", "move the folder away")
        _beside(path, "new").write_bytes(data)
    except OSError as error:
        raise _cannot_write(path, error) from None


def _replace_all(paths: list[Path]) -> None:
    replaced: dict[Path, bool] = {}
    try:
        for path in paths:
            replaced[path] = _replace(path)
    except BaseException:
        for path, existed in replaced.items():
            if existed:
                _beside(path, "old").replace(path)
            else:
                path.unlink(missing_ok=True)
        raise


def _replace(path: Path) -> bool:
    """Puts a file in its place. True if one was there already, of which a copy is kept."""
    try:
        if existed := path.exists():
            _keep_a_copy(path)
    except OSError as error:
        raise _cannot_write(path, error) from None
    try:
        _beside(path, "new").replace(path)
    except OSError as error:
        # The folder has just taken a new file, so a refusal now means that this one is held open.
        is_locked = error.errno in (errno.EACCES, errno.EBUSY)
        raise _cannot_write(path, error, _LOCKED if is_locked else "") from None
    return existed


def _cannot_write(path: Path, error: OSError, hint: str = "") -> Fault:
    hint = hint or _HINTS.get(error.errno or 0, "choose another folder")
    return Fault(f"cannot write {path}: {error.strerror or error}", hint)


def _keep_a_copy(path: Path) -> None:
    try:
        os.link(path, _beside(path, "old"))
    except OSError:  # some drives have no hard links
        _beside(path, "old").write_bytes(path.read_bytes())


def _beside(path: Path, state: str) -> Path:
    """A name that no user gives a file, and that is short however long the file's own is."""
    mark = hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]
    return path.with_name(f".printkit-{os.getpid()}-{mark}.{state}")

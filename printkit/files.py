"""Writes files whole and then renames them, so that a failure leaves what was there."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printkit.diagnostics import Fault


def write_all(contents: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write every file or none. `contents` may be lazy: nothing is replaced until it is used up."""
    staged: list[Path] = []
    replaced: list[tuple[Path, bool]] = []
    path = Path()
    try:
        for path, data in contents:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise Fault(f"cannot write {path}: a folder has that name", "move the folder away")
            staged.append(path)
            _beside(path, "new").write_bytes(data)
        for path in staged:
            if existed := path.exists():
                _keep_a_copy(path)
            _beside(path, "new").replace(path)
            replaced.append((path, existed))
    except BaseException as error:
        for done, existed in replaced:
            _beside(done, "old").replace(done) if existed else done.unlink(missing_ok=True)
        if isinstance(error, OSError):
            hint = "close it if it is open in a viewer, or choose another folder"
            raise Fault(f"cannot write {path}: {error.strerror or error}", hint) from None
        raise
    finally:
        for leftover in (_beside(each, state) for each in staged for state in ("new", "old")):
            with suppress(OSError):
                leftover.unlink()
    return staged


def write_new(contents: dict[Path, str], force: bool) -> list[Path]:
    """Write files that the user will edit; those that exist are replaced only with `force`."""
    if not force and (taken := [str(path) for path in contents if path.exists()]):
        raise Fault(f"{' and '.join(taken)} would be overwritten", "add --force to replace it, or use another name")
    return write_all((path, text.encode()) for path, text in contents.items())


def _keep_a_copy(path: Path) -> None:
    try:
        os.link(path, _beside(path, "old"))
    except OSError:  # some drives have no hard links
        _beside(path, "old").write_bytes(path.read_bytes())


def _beside(path: Path, state: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{state}")

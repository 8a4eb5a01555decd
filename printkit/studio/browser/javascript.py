"""How Python meets the worker's JavaScript."""

from __future__ import annotations

from typing import Protocol


class ByteArray(Protocol):
    """A `Uint8Array`, as Pyodide shows it."""

    def __len__(self) -> int: ...

    def to_bytes(self) -> bytes: ...


class Interrupted(BaseException):
    """Python cannot wait for the browser, so it leaves a call, and the worker makes it again when the wait is over."""

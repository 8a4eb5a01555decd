"""Universal VTT files: JSON with a picture and its size in squares. Walls, doors and lights are not read."""

from __future__ import annotations

import base64
import json
from functools import lru_cache

from printkit import limits
from printkit.diagnostics import Fault
from printkit.files.filesystem import Blob
from printkit.model.battle_map import Grid

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")


@lru_cache(maxsize=4)
def read_universal_vtt(file: Blob) -> tuple[Blob, Grid | None]:
    """The picture, and its grid if the file states one."""
    try:
        document = json.loads(file.data)
        picture = base64.b64decode((document.get("image") or "").rpartition(",")[2])
    except (ValueError, AttributeError, RecursionError):
        raise Fault(f"{file.name} is not a Universal VTT file", "export it again, or as PNG or JPEG") from None
    if not picture:
        raise Fault(f"{file.name} has no picture in it", "name the picture that was exported with it")
    across, down = _pair(document, "map_size")
    left, top = _pair(document, "map_origin")
    return Blob.of(file.name, picture), Grid(across, down).through(-left, -top) if min(across, down) > 0 else None


def _pair(document: dict[str, object], key: str) -> tuple[float, float]:
    resolution = document.get("resolution")
    try:
        x, y = (float(resolution[key][way]) for way in "xy") if isinstance(resolution, dict) else (0.0, 0.0)
    except (LookupError, TypeError, ValueError, OverflowError):
        return 0.0, 0.0
    return (x, y) if abs(x) < limits.NUMBER and abs(y) < limits.NUMBER else (0.0, 0.0)

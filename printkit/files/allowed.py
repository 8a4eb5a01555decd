"""The folders that an encounter may read from. It may come from a stranger, and what it reads gets printed."""

from __future__ import annotations

import sys
import unicodedata
from pathlib import Path

from printkit.diagnostics import Fault
from printkit.frozen import frozen_value

FROM_LINKS = "from-links"  # each folder in one of this name holds a stranger's encounter


@frozen_value
class Allowed:
    """A folder with all that is below it, or one file. Its links are resolved already."""

    path: Path
    suffixes: tuple[str, ...] | None = None  # if only some kinds of file there may be read

    def covers(self, real: Path) -> bool:
        is_below = _comparable(real).is_relative_to(_comparable(self.path))
        return is_below and (self.suffixes is None or real.suffix.lower() in self.suffixes)


class NotAllowed(Fault):
    """A path outside the allowed folders. The message is the same whether or not anything is there."""

    def __init__(self, named: Path, to_allow: Path) -> None:
        flag = f'--allow "{to_allow}"' if " " in str(to_allow) else f"--allow {to_allow}"
        super().__init__(
            f"{str(named)[:200]} is outside the folders that this encounter may read",
            f"if you trust the encounter, add `{flag[:300]}`, or list that under `folders` in your config file",
        )


def link_folder_around(real: Path) -> Path | None:
    """If this came by a link, the folder that it came in. That stands in for the current folder and the studio's."""
    return next((each for each in reversed([real, *real.parents]) if each.parent.name == FROM_LINKS), None)


def _comparable(path: Path) -> Path:
    """A path in the form that is compared. To a Mac, a letter with its accent and the two apart are one name."""
    return Path(unicodedata.normalize("NFC", str(path))) if sys.platform == "darwin" else path

"""What the encounters of a studio's folder may read."""

from __future__ import annotations

from pathlib import Path

from printkit.files import system
from printkit.files.allowed import link_folder_around
from printkit.files.filesystem import Files
from printkit.files.folder import Folder
from printkit.read.access import confine
from printkit.read.code_page import code_page_of
from printkit.read.flags import read_flags


def allowed_folders(folder: Folder, encounter: Path) -> list[Path]:
    """A studio that is started in the home folder does not open all of it to every encounter."""
    is_closed = system.holds_home(folder.real) or link_folder_around(folder.files().identity(encounter.parent))
    return [*folder.also_allowed, *(() if is_closed else (folder.real,))]


def files_for(folder: Folder, encounter: Path) -> Files:
    """For following the names in an encounter: they reach only what its build may, in the code page that it names."""
    confine(files := folder.files(), encounter, read_flags(allow=allowed_folders(folder, encounter)))
    # Through other files, so that what is made with these does not count as outdated at each save of the encounter.
    files.code_page = code_page_of(encounter, folder.files())
    return files

"""An encounter with the files that it uses, as words for a link's fragment."""

from __future__ import annotations

import base64
from contextlib import suppress
from pathlib import PurePosixPath

from printkit import limits, pipeline
from printkit.diagnostics import Fault, PrintkitError
from printkit.files.allowed import FROM_LINKS
from printkit.files.folder import Folder
from printkit.output.printed.history import history_path
from printkit.read.flags import read_flags
from printkit.studio.access import allowed_folders
from printkit.studio.browser.own_files import unzipped, zipped
from printkit.studio.home import file_stem

_ASK_AGAIN = "ask for it again, and check that all of it is copied"


def link_for(folder: Folder, name: str) -> dict[str, object]:
    """The encounter is the first file of a zip."""
    path, files = folder.inside(name), folder.files()
    with suppress(Fault, PrintkitError):
        pipeline.make(pipeline.load(path, files, read_flags(allow=allowed_folders(folder, path))))
    used = [folder.name_of(each) for each in files.sizes if each != history_path(path)]
    names = list(dict.fromkeys([name, *filter(None, used)]))
    if len(data := zipped(folder, names)) > limits.LINK_BYTES:
        message = f"with its pictures and other files, this is over a link's limit of {limits.LINK_BYTES // 1000} kB"
        raise Fault(message, "save your files as a zip from the start page, and send that")
    return {"words": base64.urlsafe_b64encode(data).decode().rstrip("="), "files": names}


def copy_from_link(folder: Folder, words: bytes) -> str:
    """Gives the copy's name. It gets a folder of its own, outside which it can read nothing."""
    try:
        contents = unzipped(base64.urlsafe_b64decode(words + b"=="), limits.ENCOUNTER_BYTES)
    except (Fault, ValueError):
        contents = {}
    if not (first := next(iter(contents), "")).lower().endswith((".yaml", ".yml")):
        raise Fault("this link is cut short or damaged", _ASK_AGAIN)
    home = folder.free_name(f"{FROM_LINKS}/{file_stem(PurePosixPath(first).stem)}")
    for name, data in contents.items():
        folder.write(f"{home}/{name}", data)
    return f"{home}/{first}"

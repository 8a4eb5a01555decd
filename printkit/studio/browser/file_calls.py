"""The calls that only the site has, since there the user's files are in no folder that they can open."""

from __future__ import annotations

from printkit.files.folder import Folder
from printkit.studio.browser import links, own_files
from printkit.studio.calls import Calls, Media


def file_calls(folder: Folder) -> Calls:
    def all_as_a_zip() -> Media:
        return Media(own_files.zipped(folder, own_files.names_in(folder)), "application/zip", "printkit-files.zip")

    return Calls(
        questions={
            "files": lambda call: own_files.names_in(folder),
            "files/zip": lambda call: all_as_a_zip(),
            "link": lambda call: links.link_for(folder, call["file"]),
        },
        commands={
            "files/remove": lambda call: own_files.remove(folder, call["name"]),
            "files/zip": lambda call: own_files.take_in(folder, call["name"], call.body),
            "link": lambda call: {"file": links.copy_from_link(folder, call.body)},
        },
    )

"""Downloads of several files as one ZIP: for a print shop, a virtual table or a cutting machine."""

from __future__ import annotations

import io
import zipfile
from typing import NamedTuple

from printkit.diagnostics import Fault
from printkit.output.kit import Kit


class Bundle(NamedTuple):
    title: str
    advice: str
    flags: dict[str, object]  # of the build that makes it


BUNDLES = {
    "cards": Bundle(
        "Print shop",
        "A picture of each side of each card, at 300 dpi with bleed. Its name says how many copies to order.",
        {"format": "cards"},
    ),
    "tabletop": Bundle(
        "Tabletop Simulator",
        "Copy the pictures to the game's Mods/Images folder, and the .json files to Saves/Saved Objects.",
        {"format": "tabletop"},
    ),
    "silhouette": Bundle(
        "Silhouette cutter",
        "The sheets with registration marks, and a cut file for each. Print the PDFs from this download.",
        {"format": ["pdf", "svg"], "marks": "silhouette"},
    ),
    "cuts": Bundle(
        "Other cutters",
        "The sheets above, and a cut file for each. You line them up by the page's outline.",
        {"format": ["pdf", "svg"]},
    ),
}


def zipped(kit: Kit) -> bytes:
    """The kit's decks, or if it has none, its print jobs. They are compressed already."""
    if kit.options.deck_formats:
        files = kit.deck_outputs()
    else:
        files = (file for job in kit.jobs for file in kit.outputs_of(job))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for output, data in files:
            archive.writestr(output.name, data)
        if not archive.namelist():
            if kit.options.deck_formats and not kit.cards:
                raise Fault("this kit has no cards", "add an aid of cards on the Kit tab")
            raise Fault("there is nothing new to download", "untick the box for only what is new")
    return buffer.getvalue()

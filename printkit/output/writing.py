"""Writes finished kits to their folders."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.diagnostics import Fault, PrintkitError
from printkit.files.filesystem import DiskFiles
from printkit.files.kit_folder import KitFolder, write_kits
from printkit.output.kit import Kit
from printkit.output.printed.receipt import Receipts


def write_kit_files(kits: Sequence[Kit], out: Path) -> list[Path]:
    receipts = Receipts(out, DiskFiles())
    folders = [KitFolder(out, receipts.claim_kit_name(kit.evening.path), kit.is_stale) for kit in kits]

    def contents() -> Iterator[tuple[Path, bytes]]:
        for kit, folder in zip(kits, folders, strict=True):
            yield from folder.contents(kit.outputs(), kit.merged_pdf() if kit.options.merge and kit.aids else None)
            yield receipts.receipt(folder.path.name, kit.evening.path, kit.inventory.entries)

    try:
        written = write_kits(folders, contents())
    except Fault as fault:
        raise PrintkitError(fault.diagnostics) from None
    receipts.remove_copies_of_inputs()
    return written


def kit_folders(files: Sequence[Path], out: Path) -> list[Path]:
    """Where these encounters' kits were written."""
    receipts = Receipts(out, DiskFiles())
    return [out / (receipts.kit_name(file) or file.stem) for file in files]

"""Sorts the engine's files into packs: those that every kit needs, and many small ones that come when first read."""

from __future__ import annotations

import gzip
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from site_build.libraries import PACKAGES, STANDARD_LIBRARY


@dataclass(frozen=True)
class Pack:
    """Its files lie end to end, gzipped so that no host has to. A font is left as it is, for the page to use too."""

    name: str
    first: bool
    sizes: dict[str, int]
    data: bytes


def packs_of(disk: Path, needed: Collection[str]) -> Iterator[Pack]:
    """`needed` names the files that a plain kit has read."""
    groups: defaultdict[tuple[str, bool], dict[str, bytes]] = defaultdict(dict)
    for path in sorted(each for each in disk.rglob("*") if each.is_file()):
        name = path.relative_to(disk).as_posix()
        groups[_pack_for(PurePosixPath(name), name in needed)][f"/{name}"] = path.read_bytes()
    for (name, first), files in groups.items():
        sizes = {path: len(data) for path, data in files.items()}
        data = b"".join(files.values())
        if name.endswith(".ttf"):
            yield Pack(name, first, sizes, data)
        else:
            yield Pack(f"{name}.bin", first, sizes, gzip.compress(data, 6, mtime=0))


def _pack_for(path: PurePosixPath, is_needed: bool) -> tuple[str, bool]:
    """The name of a file's pack, and whether that is fetched at the start. An update then changes few of them."""
    if not path.is_relative_to(PACKAGES):
        inside = list(path.relative_to(STANDARD_LIBRARY).parts)
        return "python" if is_needed else f"python-{inside[0] if inside[1:] else path.name[0]}", is_needed
    package, *inside = path.relative_to(PACKAGES).parts
    if path.suffix == ".ttf":
        return path.name, is_needed
    if path.suffix in (".so", ".zip"):
        return f"{package}-{path.stem}", is_needed
    if package != "printkit":
        return "libraries" if is_needed else f"{package}-{inside[0] if inside[1:] else 'rest'}", is_needed
    if "game-icons" in inside:
        return f"icons-{path.stem}", False
    if "libraries" in inside[:-2] and path.name != "library.yaml":
        return "-".join(inside[inside.index("libraries") + 1 :][:2]), False
    return ("printkit-sources", False) if path.suffix in (".py", ".md") else ("printkit", True)

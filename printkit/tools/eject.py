"""Copies built-in files into the current folder, where they shadow the originals."""

from __future__ import annotations

from pathlib import Path

from printkit.diagnostics import Fault, quoted, suggest
from printkit.files import shipped
from printkit.files.writing import write_new
from printkit.migrations.templates import retired_part

_NEVER_SHADOWED = ("libraries", "starters")  # in a system's folder


def eject(name: str, force: bool) -> list[Path]:
    files: dict[str, dict[Path, Path]] = {}
    for kind in shipped.BUILT_IN:
        for folder in shipped.folders(kind):
            for path in shipped.matching(folder, "**/*.yaml"):
                if (inside := path.relative_to(folder)).parts[0] not in _NEVER_SHADOWED:
                    files.setdefault(inside.with_suffix("").as_posix(), {})[kind / inside] = path
    wanted = name.lower().replace("_", "-").removesuffix(".yaml")
    chosen = files.get(wanted) or files.get(f"parts/{wanted}") or files.get(f"themes/{wanted}")
    if not chosen and (part := retired_part(wanted.removeprefix("parts/"))):
        chosen = {Path("templates", "parts", part.name): part}
    if not chosen:
        hint = suggest(name, files, "name `theme`, or one from `printkit list aids` or `printkit list systems`")
        raise Fault(f"there is nothing called {quoted(name)} to eject", hint)
    return write_new({target: shipped.text(source) for target, source in chosen.items()}, force)

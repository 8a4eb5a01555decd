"""Fonts, their widths, and a fallback for each character that they lack."""

from __future__ import annotations

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.resources import package_folder

_FAMILIES = {"FiraSansCondensed": "fontpkg_fira_sans_condensed", "FiraSans": "fontpkg_fira_sans"}
MISSING = "\ue000"  # stands for a character that no font has; the typesetter draws a box for it


class _Widths(dict[str, float]):
    """Widths of words at size 1, measured on first use."""

    def __init__(self, of_code: dict[int, float]) -> None:
        self.of_code = of_code

    def __missing__(self, word: str) -> float:
        width = sum([self.of_code.get(ord(character), 700) for character in word]) / 1000
        if len(self) < 100_000:
            self[word] = width
        return width


class Font:
    def __init__(self, path: Path, name: str) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        # Embedding only the letters in use keeps a PDF small and quick to write.
        self.embedded: Any = TTFont(name, str(path), asciiReadable=False)
        self.name = name
        self.widths = _Widths(self.embedded.face.charWidths)
        self.characters = frozenset(chr(code) for code, glyph in self.embedded.face.charToGlyph.items() if glyph)


def built_in_font(name: str) -> Font:
    folders = [package_folder(package) / "files" for package in _FAMILIES.values()]
    for folder in folders:
        if name.replace("-", "").isalnum() and (path := folder / f"{name}.ttf").is_file():
            return font_file(path)
    faces = [path.stem for folder in folders for path in folder.glob("*.ttf")]
    raise Fault(f"there is no font {quoted(name)}", suggest(name, faces, "give the path of a .ttf file"))


def font_file(path: Path) -> Font:
    try:
        return _load(path, path.stat().st_mtime_ns)
    except OSError:
        raise Fault(f"the font {path} does not exist", "check the name and the folder") from None


@lru_cache(maxsize=64)
def _load(path: Path, changed: int) -> Font:
    try:
        return Font(path, f"{path}@{changed}")
    except Exception:  # reportlab raises whatever a damaged table leads it to
        raise Fault(f"the font {path} cannot be embedded", "use a TrueType font (.ttf or .ttc)") from None


class Fallbacks:
    """Finds a font for each character: the user's list first, and only then the system's fonts."""

    def __init__(self, fonts: list[Font], report: Report) -> None:
        self.fonts, self.report = fonts, report
        self.found: dict[str, Font | None] = {}

    def runs(self, text: str, font: Font, where: Where | None) -> list[tuple[str, Font]]:
        """The text, split wherever the font changes."""
        runs: list[tuple[str, Font]] = []
        lacking = []
        if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
            message = "right-to-left text prints left to right, with its letters unjoined"
            self.report.warn(where, message, "write it in by hand, or use a picture of it")
        for character in text:
            chosen = font if character in font.characters or character.isspace() else self._font_with(character)
            if chosen is None:
                lacking.append(character)
                character, chosen = MISSING, font
            if runs and runs[-1][1] is chosen and MISSING not in (character, runs[-1][0]):
                runs[-1] = runs[-1][0] + character, chosen
            else:
                runs.append((character, chosen))
        if lacking:
            named = ", ".join(f"{each} (U+{ord(each):04X})" for each in list(dict.fromkeys(lacking))[:8])
            hint = "name a font that has it under `print: {fonts: [...]}`"
            self.report.warn(where, f"no font has {named}, so a box prints instead", hint)
        return runs

    def _font_with(self, character: str) -> Font | None:
        if character not in self.found:
            self.found[character] = next(
                (font for font in self._candidates(character) if character in font.characters), None
            )
        return self.found[character]

    def _candidates(self, character: str) -> Iterator[Font]:
        if unicodedata.category(character) == "Co":
            yield from self.fonts
            return
        yield built_in_font("FiraSans-Regular")
        yield from self.fonts
        yield from [font for font in self.found.values() if font]
        for path in _system_fonts():
            if ord(character) in _codes_in(path):
                try:
                    yield font_file(path)
                except Fault:
                    continue


@cache
def _system_fonts() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home))
        folders = [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", local / "Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
        folders = [*(Path(folder) / "fonts" for folder in shared.split(":")), own / "fonts", home / ".fonts"]
    paths = [path for folder in folders for path in folder.rglob("*") if path.suffix.lower() in (".ttf", ".ttc")]
    styled = ("bold", "italic", "oblique", "mono", "serif", "light", "thin")
    return sorted(paths, key=lambda path: (sum(word in path.name.lower() for word in styled), str(path)))


@cache
def _codes_in(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            return frozenset(font.getBestCmap() or ()) if "glyf" in font else frozenset()
    except Exception:  # one damaged font on the system must not stop the search
        return frozenset()

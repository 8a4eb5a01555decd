"""Fonts, their widths, and a fallback for each character that they lack."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.art.kerning import Widths
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files import shipped
from printkit.files.filesystem import Blob, Files

if TYPE_CHECKING:
    from fontTools.ttLib.ttGlyphSet import _TTGlyphSet as GlyphSet

_FAMILIES = [
    f"fontpkg_{name}"
    for name in [
        "fira_sans_condensed",
        "fira_sans",
        "spectral",
        "marcellus",
        "barlow",
        "barlow_condensed",
        "chakra_petch",
    ]
]
MISSING = "\ue000"  # stands for a character that no font has; the typesetter draws a box for it
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # picks a form of the character before it
_JOINERS = "\u200c\u200d"  # they say whether the letters beside them join
_PRIVATE = range(0xE001, 0xF900)  # reportlab cannot tell a PDF's reader of the private characters beyond these
_BLANK_LETTERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_SYSTEM_CODES: dict[Path, frozenset[int]] = {}  # the characters of each system font looked at so far


class Font:
    def __init__(self, blob: Blob, is_ours: bool = False) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.blob, self.name = blob, blob.digest
        # Embedding only the letters in use keeps a PDF small and quick to write.
        self.embedded = TTFont(self.name, io.BytesIO(blob.data), asciiReadable=False)
        self.widths = Widths(self.embedded.face.charWidths, blob.data)
        self._mapped = {chr(code) for code, glyph in self.embedded.face.charToGlyph.items() if glyph}
        self._drawn = {"\n", *(self._mapped if is_ours else ())}

    def draws(self, text: str) -> bool:
        return self._drawn.issuperset(text) or all(map(self._has_outline, set(text) - self._drawn))

    def letter_for(self, glyph: int) -> str:
        """The character that draws a glyph. One that has none, such as two letters joined, gets a private one."""
        face = self.embedded.face
        if glyph in self._letters:
            return self._letters[glyph]
        codes = (_PRIVATE[(glyph + step) % len(_PRIVATE)] for step in range(len(_PRIVATE)))
        code = next((code for code in codes if face.charToGlyph.get(code, glyph) == glyph), None)
        if code is None:
            return MISSING
        face.charToGlyph[code], face.charWidths[code] = glyph, face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
        return chr(code)

    @cached_property
    def _letters(self) -> dict[int, str]:
        """The first of the font's own characters for each glyph."""
        return {self.embedded.face.charToGlyph[ord(letter)]: letter for letter in sorted(self._mapped, reverse=True)}

    def _has_outline(self, character: str) -> bool:
        """A colour font lists its emoji, but keeps their pictures apart and leaves their outlines empty."""
        if character not in self._mapped or not (_is_blank(character) or self._area(character)):
            return False
        self._drawn.add(character)
        return True

    def _area(self, character: str) -> float:
        from fontTools.pens.areaPen import AreaPen

        try:
            glyphs, names = self._outlines
            glyphs[names[self.embedded.face.charToGlyph[ord(character)]]].draw(pen := AreaPen(glyphs))
        except Exception:  # fontTools raises whatever a damaged outline leads it to
            return 0
        return float(pen.value)

    @cached_property
    def _outlines(self) -> tuple[GlyphSet, list[str]]:
        from fontTools.ttLib import TTFont

        font = TTFont(io.BytesIO(self.blob.data), fontNumber=0, lazy=True)
        return font.getGlyphSet(), font.getGlyphOrder()


def _is_blank(character: str) -> bool:
    """True for a character to which no font gives an outline."""
    is_spacing = unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cc", "Cf")
    return is_spacing or character in _BLANK_LETTERS or bool(_SELECTOR.match(character))


@cache
def built_in_font(name: str) -> Font:
    folders = [shipped.package_folder(package) / "files" for package in _FAMILIES]
    for folder in folders:
        if name.replace("-", "").isalnum() and len(name) < 100 and shipped.exists(path := folder / f"{name}.ttf"):
            return Font(Blob.of(name, shipped.data(path)), is_ours=True)
    faces = [path.stem for folder in folders for path in shipped.matching(folder, "*.ttf")]
    raise Fault(f"there is no font {quoted(name)}", suggest(name, faces, "give the path of a .ttf file"))


def font_file(path: Path, files: Files) -> Font:
    return _parsed(files.blob(path, limits.FONT_BYTES, "the font"))


@lru_cache(maxsize=32)
def _parsed(blob: Blob) -> Font:
    try:
        return Font(blob)
    except Exception:  # reportlab raises whatever a damaged table leads it to
        raise Fault(f"the font {blob.name} cannot be embedded", "use a TrueType font (.ttf or .ttc)") from None


class Fallbacks:
    """Finds a font for each character: the user's list first, and only then the system's fonts."""

    def __init__(self, fonts: list[Font], files: Files, report: Report) -> None:
        self.fonts, self.files, self.report = fonts, files, report
        self.found: dict[str, Font | None] = {}

    def runs(self, text: str, font: Font, where: Where | None) -> list[tuple[str, Font]]:
        """The text, split wherever the font changes."""
        runs: list[tuple[str, Font]] = []
        lacking = []
        for character in _SELECTOR.sub("", text):
            if character in _JOINERS and runs:
                runs[-1] = runs[-1][0] + character * (MISSING not in runs[-1][0]), runs[-1][1]
                continue
            chosen = font if character.isspace() or font.draws(character) else self._font_with(character)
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
            self.found[character] = next((font for font in self._candidates(character) if font.draws(character)), None)
        return self.found[character]

    def _candidates(self, character: str) -> Iterator[Font]:
        if unicodedata.category(character) == "Co":
            yield from self.fonts
            return
        yield built_in_font("FiraSans-Regular")
        yield from self.fonts
        yield from [font for font in self.found.values() if font]
        for path in self.files.system_fonts():
            if ord(character) in self._codes_in(path):
                try:
                    yield font_file(path, self.files)
                except Fault:
                    continue

    def _codes_in(self, path: Path) -> frozenset[int]:
        from fontTools.ttLib import TTFont

        if path not in _SYSTEM_CODES:
            try:
                with self.files.open(path) as file, TTFont(file, fontNumber=0, lazy=True) as font:
                    _SYSTEM_CODES[path] = frozenset(font.getBestCmap() or () if "glyf" in font else ())
            except Exception:  # one damaged font on the system must not stop the search
                _SYSTEM_CODES[path] = frozenset()
        return _SYSTEM_CODES[path]

"""A font's widths with its kerning, from HarfBuzz, worked out once for each word."""

from __future__ import annotations

from functools import cached_property
from math import fsum
from typing import TYPE_CHECKING

from printkit.art.shaping import Glyph, needs_shaping, shaped

if TYPE_CHECKING:
    import uharfbuzz

# With these off, glyphs stay one to a letter, and text still copies.
_FEATURES = {"kern": True, **dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl"), False)}
_UNSEEN = 8  # thousandths of the type's size; less than this only makes the file longer
_UNKNOWN = 700  # the width of a character that the font lacks
_MOST_REMEMBERED = 100_000


class Widths(dict[str, float]):
    """Widths of texts at size 1, measured on first use. No kerning reaches across a space."""

    def __init__(self, of_code: dict[int, float], font: bytes) -> None:
        self._of_code, self._font = of_code, font
        self._kerning: dict[str, tuple[int, ...]] = {}
        self.with_a_space = _WithASpace(self)

    def __missing__(self, text: str) -> float:
        if not needs_shaping(text):
            plain = sum([self._of_code.get(ord(character), _UNKNOWN) for character in text])
            width = (plain + sum([sum(self.kerning(word)) for word in text.split(" ")])) / 1000
        elif " " in text:
            width = fsum(map(self.__getitem__, text.split(" "))) + text.count(" ") * self[" "]
        else:
            width = fsum(glyph.advance for glyph in self.glyphs(text))
        if len(self) < _MOST_REMEMBERED:
            self[text] = width
        return width

    def of_one(self, character: str) -> float:
        """The width of the character's own glyph, whatever its script would make of it."""
        return self._of_code.get(ord(character), _UNKNOWN) / 1000

    def glyphs(self, word: str, backwards: bool | None = None) -> list[Glyph]:
        return shaped(self._shaper, word, backwards)

    def kerning(self, word: str) -> tuple[int, ...]:
        """The kerning after each letter of a word, in thousandths of the size. Empty if there is none."""
        if (known := self._kerning.get(word)) is None:
            known = self._kerned(word) if len(word) > 1 and not word.isdigit() else ()
            if len(self._kerning) < _MOST_REMEMBERED:
                self._kerning[word] = known
        return known

    def _kerned(self, word: str) -> tuple[int, ...]:
        import uharfbuzz

        font, buffer = self._shaper, uharfbuzz.Buffer()
        buffer.add_codepoints(codes := list(map(ord, word)))
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, _FEATURES)
        glyphs = [info.codepoint for info in buffer.glyph_infos]
        if glyphs != list(map(font.get_nominal_glyph, codes)):
            return ()  # it is drawn a glyph to a letter, so these figures do not apply
        moves = (
            round((position.x_advance - font.get_glyph_h_advance(glyph)) * 1000 / font.face.upem)
            for glyph, position in zip(glyphs, buffer.glyph_positions, strict=True)
        )
        seen = tuple(move if abs(move) >= _UNSEEN else 0 for move in moves)
        return seen if any(seen) else ()

    @cached_property
    def _shaper(self) -> uharfbuzz.Font:
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(self._font))


class _WithASpace(dict[str, float]):
    def __init__(self, widths: Widths) -> None:
        self._widths = widths

    def __missing__(self, word: str) -> float:
        width = self._widths[word] + self._widths[" "]
        if len(self) < _MOST_REMEMBERED:
            self[word] = width
        return width

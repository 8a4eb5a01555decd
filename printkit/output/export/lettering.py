"""Text as the operators of one PDF: each letter's code in its font's subset, with the kerning between them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.art.fonts import Font

if TYPE_CHECKING:
    from reportlab.pdfbase.pdfdoc import PDFDocument

_NEW_LINE = ")] TJ T* [("
# Codes with no meaning in a PDF's string, that reportlab's own encoding of a form leaves alone.
_AS_THEY_ARE = {*range(1, 24), *range(32, 127)} - set(b"()\\\r\n")


class Lettering(dict[str, str]):
    """Words as they stand in a `TJ` array, written on first use. It holds only those in the font's first subset."""

    def __init__(self, font: Font, document: PDFDocument) -> None:
        self.font, self.document = font, document
        self._letters: dict[str, tuple[int, int]] = {}
        self._space = _escaped(self._codes(" ")[0][1])
        self["\n"], self._line_break = "\n", f"{self._space}\n{self._space}"
        self._first_subset = font.embedded.getSubsetInternalName(0, document)

    def __missing__(self, word: str) -> str:
        codes = self._codes(word)
        if any(subset for subset, _ in codes):
            raise KeyError(word)
        self[word] = "".join(map(_kerned, (code for _, code in codes), self._moves(word)))
        return self[word]

    def shown(self, text: str, size: str) -> str:
        try:
            written = self._space.join(map(self.__getitem__, text.replace("\n", " \n ").split(" ")))
        except KeyError:
            return " T* ".join(self._letter_by_letter(line, size) for line in text.split("\n"))
        return f"{self._first_subset} {size} Tf [({written.replace(self._line_break, _NEW_LINE)})] TJ"

    def _letter_by_letter(self, line: str, size: str) -> str:
        """A subset holds 256 letters, so a line of many scripts changes font as it goes."""
        moves = [move for word in line.split(" ") for move in (*self._moves(word), 0)]
        runs: list[tuple[int, list[str]]] = []
        for (subset, code), move in zip(self._codes(line), moves, strict=False):
            if not runs or runs[-1][0] != subset:
                runs.append((subset, []))
            runs[-1][1].append(_kerned(code, move))
        name = self.font.embedded.getSubsetInternalName
        return " ".join(
            f"{name(subset, self.document)} {size} Tf [({''.join(letters)})] TJ" for subset, letters in runs
        )

    def _codes(self, text: str) -> list[tuple[int, int]]:
        """Each letter's subset, and its code there, which reportlab gives it on first use."""
        for letter in text:
            if letter not in self._letters:
                ((subset, code),) = self.font.embedded.splitString(letter, self.document)
                self._letters[letter] = subset, code[0]
        return [self._letters[letter] for letter in text]

    def _moves(self, word: str) -> tuple[int, ...]:
        return self.font.widths.kerning(word) or (0,) * len(word)


def _kerned(code: int, move: int) -> str:
    return f"{_escaped(code)}){-move}(" if move else _escaped(code)


def _escaped(code: int) -> str:
    return chr(code) if code in _AS_THEY_ARE else f"\\{code:03o}"

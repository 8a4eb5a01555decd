"""Text: wrapped at spaces and between CJK characters, shrunk and narrowed before a word breaks, and never clipped."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from printkit.art.drawing import Group, Item, Text
from printkit.art.fonts import MISSING
from printkit.art.shaping import needs_shaping
from printkit.typeset.boxes.box import SHRINK_STEPS, SLACK, Box
from printkit.typeset.boxes.directions import reads_backwards
from printkit.typeset.boxes.look import Look
from printkit.typeset.boxes.runs import Run, drawn, letters_of

SMALLEST = 7.0
BODY = 8.0
_SHRINKS = (1.0, *SHRINK_STEPS)
CAP_HEIGHT = 0.69
_LONGEST_UNBROKEN = 110.0  # a longer word may be broken sooner than widen its column
_NARROWEST = 0.55  # how far a word is squeezed, sooner than broken
_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_JOINTS = "-/\u00a0"
_CLOSING = "、。，．！？：；）」』】〉》〕ー々ゃゅょっャュョッ"
_OPENING = "（「『【〈《〔"
# These are compiled on first use, as their wide ranges are slow to compile.
_TOKENS = rf"\n| +|[{_OPENING}]*[{_CJK}][{_CLOSING}]*|[^ \n{_CJK}]+"
_IS_CJK = f"[{_CJK}{MISSING}]"


@dataclass(slots=True)
class Line:
    width: float
    size: float
    parts: list[tuple[float, str, int]]  # x, text, and the run's index
    squeeze: float = 1.0


class _Word(NamedTuple):
    before: str  # a space, a line break, or nothing
    parts: list[tuple[str, int]]


class Paragraph(Box):
    _set: tuple[float, list[Line], list[float]] | None = None

    def __init__(self, look: Look, runs: list[Run]) -> None:
        self.look, self.runs = look, runs

    def sizes(self, shrink: float = 1.0) -> list[float]:
        scale, zoom = self.scale * shrink, self.zoom
        if scale == 1 and zoom >= 1:
            return [run.size for run in self.runs]
        floor = BODY if scale == 1 else SMALLEST
        large = self.look.floor
        return [
            max(self._on_ladder(run.size, scale), min(run.size, floor) / zoom, min(run.size, large))
            for run in self.runs
        ]

    def _on_ladder(self, size: float, scale: float) -> float:
        """A shrunk type size. One of the theme's sizes shrinks to another, so that a page keeps to a few."""
        ladder = self.look.ladder
        return min(ladder, key=lambda rung: abs(rung - size * scale)) if size in ladder else size * scale

    def content_is_easy(self, width: float) -> bool:
        lines, broke_a_word = _wrap(self.runs, self.sizes(), width + SLACK)
        if broke_a_word and self.look.narrow:
            broke_a_word = self._longest_word() * _NARROWEST > width
            lines = self.lines_for(width)[0]
        return not broke_a_word and not 0 < self.look.lines < len(lines)

    def content_widths(self) -> tuple[float, float]:
        sizes = self.sizes()
        natural = max((line.width for line in _wrap(self.runs, sizes, float("inf"))[0]), default=0.0)
        return min(self._longest_word(), _LONGEST_UNBROKEN), natural

    def _longest_word(self) -> float:
        words, sizes = _words(tuple(run.text for run in self.runs)), self.sizes()
        return max((_width(word.parts, self.runs, sizes) for word in words), default=0.0)

    def lines_for(self, width: float) -> tuple[list[Line], list[float]]:
        if self._set is None or self._set[0] != width:
            for shrink in _SHRINKS:
                sizes = self.sizes(shrink)
                lines, broke_a_word = _wrap(self.runs, sizes, width + SLACK)
                # Past three fifths of its size, a name is better off on one more line.
                too_many = 0 < self.look.lines < len(lines) and shrink > 0.6
                if not (broke_a_word or too_many) or sizes == self.sizes(0):
                    break
            if broke_a_word and width > 0:
                lines = [_squeezed(line, width) for line in _wrap(self.runs, sizes, width + SLACK, _NARROWEST)[0]]
            self._set = width, lines, sizes
        return self._set[1:]

    def content_height(self, width: float) -> float:
        height = 0.0
        for line in self.lines_for(width)[0]:
            height += line.size if line.width <= width + 1 else float("inf")
        return height * self.look.leading

    def draw_content(self, out: list[Item], x: float, y: float, width: float, height: float) -> None:
        look, (lines, sizes) = self.look, self.lines_for(width)
        if look.valign:
            y += (height - self.content_height(width)) * look.valign
        is_shaped = needs_shaping(whole := "".join([run.text for run in self.runs]))
        backwards = is_shaped and reads_backwards(whole)
        align = look.align or float(backwards and len(lines) > 1)
        is_plain = len(self.runs) == 1 and len(lines) > 1 and not align and all(line.squeeze == 1 for line in lines)
        if is_plain and not is_shaped and "\n" not in (run := self.runs[0]).text:
            size, text = sizes[0], "\n".join([line.parts[0][1] for line in lines])
            baseline = y + size * (look.leading + CAP_HEIGHT) / 2
            out.append(Text(x, baseline, text, run.font, size, run.color, run.spacing * size, size * look.leading))
            return
        for line in lines:
            left = x + (width - line.width) * align
            baseline = y + line.size * (look.leading + CAP_HEIGHT) / 2
            items = out
            if line.squeeze < 1:
                out.append(Group(items := [], (line.squeeze, 0, 0, 1, left * (1 - line.squeeze), 0)))
            if is_shaped:
                items += self._letter_by_letter(line, sizes, left, baseline, backwards)
            else:
                items += [drawn(text, self.runs[i], sizes[i], left + at, baseline) for at, text, i in line.parts]
            y += line.size * look.leading

    def _letter_by_letter(self, line: Line, sizes: list[float], x: float, y: float, backwards: bool) -> Iterator[Item]:
        for letter in letters_of([(text, index) for _, text, index in line.parts], self.runs, backwards):
            size = sizes[letter.run]
            yield drawn(letter.text, self.runs[letter.run], size, x + letter.right * size, y - letter.up * size)
            x += letter.advance * size

    def split_content(self, width: float, height: float, force: bool) -> tuple[Box | None, Box | None]:
        lines, sizes = self.lines_for(width)
        count, used = 0, 0.0
        while count < len(lines) and (used := used + lines[count].size * self.look.leading) <= height + SLACK:
            count += 1
        if count < (1 if force else 2) or count == len(lines):
            return None, self
        count -= count == len(lines) - 1 and count > 2  # a last line keeps company
        return _Excerpt(self, lines[:count], sizes), _Excerpt(self, lines[count:], sizes)


class _Excerpt(Paragraph):
    """Some lines of a paragraph that runs on. They keep their breaks, as the next card or page is as wide."""

    def __init__(self, whole: Paragraph, lines: list[Line], sizes: list[float]) -> None:
        self.look, self.runs, self.kept = whole.look, whole.runs, (lines, sizes)

    def lines_for(self, width: float) -> tuple[list[Line], list[float]]:
        return self.kept


def _squeezed(line: Line, width: float) -> Line:
    squeeze = width / line.width if line.width > width + SLACK else 1.0
    return Line(width, line.size, line.parts, squeeze) if _NARROWEST - 0.01 <= squeeze < 1 else line


def _wrap(runs: list[Run], sizes: list[float], room: float, squeeze: float = 1.0) -> tuple[list[Line], bool]:
    """The lines, and whether a word is wider than the room. One that `squeeze` would make fit stays whole."""
    if len(runs) == 1 and (lines := _wrap_plain(runs[0], sizes[0], room)):
        return lines, False
    lines, broke_a_word = [], False
    parts: list[tuple[float, str, int]] = []
    x = 0.0

    def end_line() -> None:
        nonlocal parts, x
        lines.append(Line(x, max((sizes[index] for _, _, index in parts), default=sizes[0] / 2), parts))
        parts, x = [], 0.0

    spaces = [(run.font.widths[" "] + run.spacing) * size for run, size in zip(runs, sizes, strict=True)]
    for whole in _words(tuple(run.text for run in runs)):
        too_long = (wide := _width(whole.parts, runs, sizes)) > room
        broke_a_word |= too_long
        for word in _broken(whole, runs, sizes, room, squeeze) if too_long else (whole,):
            wide = _width(word.parts, runs, sizes) if too_long else wide
            space = spaces[parts[-1][2]] if parts and word.before == " " else 0.0
            if word.before == "\n" or (parts and x + space + wide > room):
                end_line()
            elif space:
                parts[-1], x = (parts[-1][0], parts[-1][1] + " ", parts[-1][2]), x + space
            for text, index in word.parts:
                if parts and parts[-1][2] == index:
                    parts[-1] = parts[-1][0], parts[-1][1] + text, index
                else:
                    parts.append((x, text, index))
                x += wide if len(word.parts) == 1 else _width([(text, index)], runs, sizes)
    if parts:
        end_line()
    return lines, broke_a_word


def _wrap_plain(run: Run, size: float, room: float) -> list[Line] | None:
    """The common case, kept tight: one style, breaks at spaces only."""
    if "\n" in run.text:
        return None
    widths, spacing, room = run.font.widths, run.spacing, room / size
    space = widths[" "] + spacing
    words = run.text.split(" ")
    spaced = (widths[word] + space + spacing * len(word) for word in words)
    edges = [0.0, *accumulate(spaced if spacing else map(widths.with_a_space.__getitem__, words))]
    lines, start = [], 0
    while start < len(words):
        end = bisect_right(edges, edges[start] + room + space) - 1
        if end <= start:
            return None
        lines.append(Line((edges[end] - edges[start] - space) * size, size, [(0.0, " ".join(words[start:end]), 0)]))
        start = end
    return lines


@lru_cache(maxsize=2048)
def _words(texts: tuple[str, ...]) -> list[_Word]:
    """The words of these runs. They are the same at every size and width that is tried."""
    words: list[_Word] = []
    before, may_join = "", False
    for index, text in enumerate(texts):
        for token in re.findall(r"\n| +|[^ \n]+" if max(text, default="") < _CJK[0] else _TOKENS, text):
            if token == "\n" and before == "\n":
                words.append(_Word("\n", []))
            if token[0] in " \n":
                before, may_join = "\n" if "\n" in (before, token) else " ", False
                continue
            stands_alone = max(token) >= _CJK[0] and bool(re.search(_IS_CJK, token))
            if words and not before and ((may_join and not stands_alone) or token[0] in _CLOSING + ".,!?:;)"):
                words[-1].parts.append((token, index))
            else:
                words.append(_Word(before, [(token, index)]))
            before, may_join = "", not stands_alone
    return words


def _width(parts: list[tuple[str, int]], runs: list[Run], sizes: list[float]) -> float:
    return fsum([(runs[i].font.widths[text] + runs[i].spacing * len(text)) * sizes[i] for text, i in parts])


def _broken(word: _Word, runs: list[Run], sizes: list[float], room: float, squeeze: float) -> list[_Word]:
    """A word wider than its line: broken after hyphens, slashes and fixed spaces, or else between any letters."""
    stretches: list[list[tuple[str, int]]] = [[]]
    for text, index in word.parts:
        for piece in re.findall(f"[^{_JOINTS}]*[{_JOINTS}]+|[^{_JOINTS}]+", text):
            stretches[-1].append((piece, index))
            if piece[-1] in _JOINTS:
                stretches.append([])
    fitting: list[list[tuple[str, int]]] = []
    for parts in filter(None, stretches):
        if _width(parts, runs, sizes) * squeeze <= room:
            fitting.append(parts)
        else:
            fitting += [[(cut, i)] for piece, i in parts for cut in _cut_to_fit(piece, runs[i], sizes[i], room)]
    return [_Word("" if number else word.before, parts) for number, parts in enumerate(fitting)]


def _cut_to_fit(text: str, run: Run, size: float, room: float) -> Iterator[str]:
    edges, start = [0.0, *accumulate((run.font.widths[letter] + run.spacing) * size for letter in text)], 0
    while start < len(text):
        end = max(start + 1, bisect_right(edges, edges[start] + room) - 1)
        yield text[start:end]
        start = end

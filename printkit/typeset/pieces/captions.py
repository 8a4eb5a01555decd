"""The small print on a sheet: its title, its page number and the credit for its icons, and the pen for its marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from printkit.art import icons
from printkit.art.drawing import Group, Icon, Item, Path, Text, polyline
from printkit.art.fonts import Font
from printkit.model.words import SheetWords
from printkit.typeset.boxes.text import Paragraph
from printkit.typeset.pieces.piece import Pen
from printkit.typeset.template.spans import runs_of
from printkit.typeset.template.style import Styler
from printkit.units import Size

_ANY_WIDTH = 100_000.0
_SMALL_PRINT = 6.0
_BASELINES = 4.0, 10.6  # of the title's line and the credit's, in a strip 12 high
_AFTER_TITLE = 8.0
_NOTICE_SIZES = 18, 11
_ICONS_SOURCE = "(game-icons.net, CC BY 3.0)"  # its licence asks for this, in any language


class Captions:
    def __init__(self, styler: Styler, system: str, words: SheetWords) -> None:
        self._styler, self._system = styler, system
        self._look = styler.look(styler.root, {"style": "footer", "size": _SMALL_PRINT, "align": "left"}, {})
        self.pen = Pen(_font_for(words, styler), styler.color("muted"), styler.color("cut"), words)

    def caption(
        self, title: str, number: int, count: int, room: float, drawings: Iterable[list[Item]], held_back: bool = False
    ) -> tuple[list[Item], float]:
        """The fullest that fits the room, and its width. It credits whoever drew the icons in `drawings`."""
        said = self.pen.words
        pages = (said.held_back_page if held_back else said.page).format(number=number, count=count)
        choices = (title, self._system, pages), (title, pages), (pages,)
        if not (artists := _artists(drawings)):
            return self._title(choices, room, 3)
        top = _BASELINES[0] - 6.2
        for credit in _credits(artists, said):
            if self._width(credit) <= room:
                items, width = self._title(choices, room, top)
                return [*items, self._small(credit, 0, _BASELINES[1])], max(width, self._width(credit))
            # A long list of artists starts on the title's line.
            items, width = self._title(choices[-1:], room, top)
            first, rest = self._broken(credit, room - width - _AFTER_TITLE)
            if self._width(rest) <= room:
                break
        lines = self._small(first, width + _AFTER_TITLE, _BASELINES[0]), self._small(rest, 0, _BASELINES[1])
        return [*items, *lines], room

    def credit(self, drawings: Iterable[list[Item]]) -> str:
        """Whoever drew the icons in `drawings`, for pictures that have no caption. Empty if there are none."""
        return next(_credits(artists, self.pen.words)) if (artists := _artists(drawings)) else ""

    def hold_back_notice(self, left: float, top: float, room: Size) -> list[Item]:
        """In large type, for a sheet of held-back pieces that has this room to spare."""
        items: list[Item] = []
        for words, size in zip((self.pen.words.hold_back, self.pen.words.hold_back_until), _NOTICE_SIZES, strict=True):
            look = self._styler.look(self._look, {"style": "name", "size": size, "color": "ink", "align": "center"}, {})
            line = Paragraph(look, runs_of(words, look, self._styler, None))
            if line.lines_for(_ANY_WIDTH)[0][0].width > room[0] or 1.4 * size > room[1]:
                break
            line.draw(items, left, top, room[0], 1.4 * size)
            top, room = top + 1.4 * size, (room[0], room[1] - 1.4 * size)
        return items

    def hold_back_line(self, left: float, top: float, width: float) -> list[Item]:
        """A heavy line to cut along first, and under it what the pieces below are."""
        items: list[Item] = [Path(polyline((left, top), (left + width, top)), None, self._styler.color("ink"), 1.5)]
        look = self._styler.look(self._look, {"style": "name", "color": "ink", "align": "center"}, {})
        said = self.pen.words
        for words in (f"{said.hold_back}. {said.hold_back_until}", said.hold_back):
            line = Paragraph(look, runs_of(words, look, self._styler, None))
            if line.lines_for(_ANY_WIDTH)[0][0].width <= width:
                break
        line.draw(items, left, top + 3, width, 13)
        return items

    def _title(self, choices: Iterable[tuple[str, ...]], room: float, top: float) -> tuple[list[Item], float]:
        for words in choices:
            line = Paragraph(self._look, runs_of(" · ".join(words), self._look, self._styler, None))
            if (width := line.lines_for(_ANY_WIDTH)[0][0].width) <= room:
                break
        items: list[Item] = []
        line.draw(items, 0, top, _ANY_WIDTH, 9)
        return items, width

    def _small(self, words: str, x: float, baseline: float) -> Text:
        return Text(x, baseline, words, self.pen.font, _SMALL_PRINT, self.pen.text)

    def _width(self, words: str) -> float:
        return self.pen.font.widths[words] * _SMALL_PRINT

    def _broken(self, text: str, room: float) -> tuple[str, str]:
        words = text.split(" ")
        fitting = max((n for n in range(len(words)) if self._width(" ".join(words[:n])) <= room), default=0)
        return " ".join(words[:fitting]), " ".join(words[fitting:])


def _font_for(words: SheetWords, styler: Styler) -> Font:
    """The body font, or another where the pen's phrases are in a script that it lacks."""
    body, phrases = (
        styler.font("body"),
        (words.icons, words.icons_and_others, words.inches, words.centimetres, words.glue_tab),
    )
    letters = "".join(letter for phrase in phrases for letter in phrase if not letter.isascii())
    return next((font for _, font in styler.fallbacks.runs(letters, body, None) if font.draws(letters)), body)


def _credits(artists: list[str], words: SheetWords) -> Iterator[str]:
    """With every name, and then with ever fewer, for paper too small to hold them."""
    yield f"{words.icons.format(artists=', '.join(artists))} {_ICONS_SOURCE}"
    for count in range(len(artists) - 1, 0, -1):
        yield f"{words.icons_and_others.format(artists=', '.join(artists[:count]))} {_ICONS_SOURCE}"


def _artists(drawings: Iterable[list[Item]]) -> list[str]:
    names: set[str] = set()
    pending = list(drawings)
    seen: set[int] = set()
    for items in pending:
        if id(items) not in seen:
            seen.add(id(items))
            for item in items:
                if type(item) is Group:
                    pending.append(item.items)
                elif type(item) is Icon:
                    names.add(item.name)
    return sorted(set(filter(None, map(icons.artist, names))), key=str.casefold)

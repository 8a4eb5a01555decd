"""The sheet from which a user reads a printer's scale error, unprintable edge and duplex drift.

It is a measuring instrument, so it is drawn to exact positions here and has no template that could distort it.
"""

from __future__ import annotations

from pathlib import Path as File

from printkit.art.drawing import HAIRLINE, Item, Path, Rect, Sheet, Text, polyline
from printkit.art.fonts import Fallbacks
from printkit.diagnostics import Fault, Report
from printkit.files.search import SearchPath
from printkit.files.writing import write_all
from printkit.model.words import Words
from printkit.output.export.pdf import pdf_bytes
from printkit.read.flags import Flags
from printkit.read.options import print_options
from printkit.read.paper_words import load_words
from printkit.read.theme import load_theme
from printkit.typeset.boxes.text import Paragraph
from printkit.typeset.template.spans import runs_of
from printkit.typeset.template.style import Styler
from printkit.units import INCH, MM

DRIFT_MM = 10
_EDGE_MM = 20
_SIDE = 22 * MM


def write_calibration(out: File, flags: Flags) -> File:
    report, search = Report(), SearchPath()
    options = print_options(None, flags, search.files, report)
    styler = Styler(load_theme(search, report), "gray", Fallbacks([], search.files, report))
    words = load_words(search, report)
    report.stop_if_failed()
    edge = "short" if options.duplex == "short" else "long"
    if options.paper[0] < 145 * MM or options.paper[1] < 205 * MM:
        raise Fault("the calibration sheet does not fit on this paper", "use a5 or larger")
    width, height = options.paper
    drawing = _Drawing(styler, words, width, height)
    sheets = [Sheet(width, height, drawing.front(edge)), Sheet(width, height, drawing.back(), is_back=True)]
    return write_all([(out / "calibration.pdf", pdf_bytes([("", sheets)], "Calibration", styler.root.font, edge))])[0]


class _Drawing:
    def __init__(self, styler: Styler, words: Words, width: float, height: float) -> None:
        self.said, self.inches = words.calibration, words.sheets.inches
        self.styler, self.width, self.height = styler, width, height
        self.x, self.y, self.ink = width / 2, height / 2, styler.root.color

    def front(self, edge: str) -> list[Item]:
        small = self.width < 180 * MM
        reach, said = (DRIFT_MM + 5) * MM, self.said
        printing = said.print_short_edge if edge == "short" else said.print_long_edge
        return [
            *self.words(said.title, _SIDE, {"style": "display"}),
            *self.ruler(_SIDE + 62, 100, MM, 10, said.millimetres, per_unit=1),
            *self.ruler(_SIDE + 104, 32, INCH / 8, 8, self.inches, per_unit=8),
            self.line((self.x - reach, self.y), (self.x + reach, self.y), weight=1.0),
            self.line((self.x, self.y - reach), (self.x, self.y + reach), weight=1.0),
            *self.combs(),
            *self.words(
                ("\n" if small else "\n\n").join((printing, said.scale, said.edge, said.drift, said.save)),
                self.y + reach + (8 if small else 30),
                {"size": 8 if small else 11, "leading": 1.35},
            ),
        ]

    def back(self) -> list[Item]:
        """The grid is centred, and so lies behind the cross whichever way the sheet is flipped."""
        reach = DRIFT_MM * MM
        items: list[Item] = [
            *self.words(self.said.back_title, _SIDE, {"style": "display"}),
            *self.words(self.said.back, _SIDE + 36, {"size": 11}),
        ]
        for step in range(-DRIFT_MM, DRIFT_MM + 1):
            x, y, major = self.x + step * MM, self.y - step * MM, step % 5 == 0
            far, color = reach + (6 if major else 2), self.ink if major else self.styler.color("rule")
            items.append(Path(polyline((x, self.y - reach), (x, self.y + far)), None, color, HAIRLINE))
            items.append(Path(polyline((self.x - far, y), (self.x + reach, y)), None, color, HAIRLINE))
            if major:
                items += [self.label(str(step), x, self.y + far + 8), self.label(str(step), self.x - far - 8, y + 2.4)]
        frame = Rect(self.x - reach, self.y - reach, 2 * reach, 2 * reach, stroke=self.ink)
        return [
            *items,
            frame,
            self.label(self.said.across, self.x, self.y + reach + 26),
            self.label(self.said.up, self.x - reach - 36, self.y + 2.4),
        ]

    def ruler(self, y: float, ticks: int, step: float, major: int, unit: str, per_unit: int) -> list[Item]:
        left = self.x - ticks * step / 2
        items: list[Item] = [self.line((left, y), (left + ticks * step, y))]
        for tick in range(ticks + 1):
            x = left + tick * step
            items.append(
                self.line((x, y), (x, y - (11 if tick % major == 0 else 7 if tick % (major // 2) == 0 else 4)))
            )
            if tick % major == 0:
                number = tick // per_unit
                items.append(self.label(unit.format(number=number) if tick == ticks else str(number), x, y + 10))
        return items

    def combs(self) -> list[Item]:
        items: list[Item] = []
        for tooth in range(1, _EDGE_MM + 1):
            half = 12 if tooth % 5 == 0 else 6
            for x in (tooth * MM, self.width - tooth * MM):
                items.append(self.line((x, self.y - half), (x, self.y + half)))
                items += [self.label(str(tooth), x, self.y - 16)] * (tooth in (10, 15, 20))
            for y in (tooth * MM, self.height - tooth * MM):
                items.append(self.line((self.x - half, y), (self.x + half, y)))
                items += [self.label(str(tooth), self.x + 20, y + 2.4)] * (tooth in (10, 15, 20))
        return items

    def line(self, *ends: tuple[float, float], weight: float = HAIRLINE) -> Path:
        return Path(polyline(*ends), None, self.ink, weight)

    def label(self, text: str, middle: float, baseline: float) -> Text:
        font = self.styler.root.font
        return Text(middle - font.widths[text] * 3.5, baseline, text, font, 7, self.ink)

    def words(self, text: str, top: float, style: dict[str, object]) -> list[Item]:
        look = self.styler.look(self.styler.root, style, {})
        items: list[Item] = []
        Paragraph(look, runs_of(text, look, self.styler, None, prose=True)).draw(
            items, _SIDE, top, self.width - 2 * _SIDE, 0
        )
        return items

"""Writes sheets as a PDF. reportlab builds the file and embeds the fonts; the page operators are written here."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from printkit.art import images
from printkit.art.drawing import (
    HAIRLINE,
    Color,
    Group,
    Icon,
    Image,
    Item,
    Matrix,
    Outline,
    Path,
    Rect,
    Sheet,
    Step,
    Text,
    rounded,
)
from printkit.art.fonts import Font
from printkit.files.filesystem import readable
from printkit.output.export.lettering import Lettering

if TYPE_CHECKING:
    from printkit.output.export.canvas import PdfCanvas

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_STROKES = {"art": "", "cut": "0.5 w [3.5 2.5] 0 d", "fold": "1.4 w 1 J [0 3.5] 0 d"}
_FORM_BOX = (-2_000, -2_000, 16_000, 16_000)


def pdf_bytes(sections: Iterable[tuple[str, list[Sheet]]], title: str, font: Font, duplex: str = "none") -> bytes:
    """A PDF of the sheets, with a bookmark for each named section. The same sheets always give the same bytes."""
    from printkit.output.export.canvas import PdfCanvas

    file = io.BytesIO()
    canvas = PdfCanvas(file, font)
    canvas.setTitle(readable(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("printkit")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(duplex, "Simplex"))
    writer = _Writer(canvas)
    for number, (name, sheets) in enumerate(sections):
        for index, sheet in enumerate(sheets):
            canvas.setPageSize(sheet.page_size)
            canvas.setPageRotation(90 * sheet.on_its_side)
            canvas.setTrimBox(_trim_box(sheet, 0))
            canvas.setBleedBox(_trim_box(sheet, sheet.bleed))
            if name and not index:
                canvas.bookmarkPage(f"aid{number}")
                canvas.addOutlineEntry(readable(name), f"aid{number}")
                canvas.showOutline()
            canvas.addLiteral(f"1 0 0 -1 0 {sheet.height:.4f} cm 1 j")
            writer.write(partial(writer.operators, sheet.items, 1.0))
            canvas.showPage()
            canvas.compress_last_page()
    canvas.save()
    return file.getvalue()


def _trim_box(sheet: Sheet, beyond: float) -> tuple[float, float, float, float] | None:
    """The box of a sheet's cuts, grown by `beyond`, as a PDF gives it: from the foot, and never off the page."""
    if sheet.trim is None:
        return None
    left, top, right, bottom = sheet.trim
    low, high = sheet.height - bottom - beyond, sheet.height - top + beyond
    return max(left - beyond, 0), max(low, 0), min(right + beyond, sheet.width), min(high, sheet.height)


class _Writer:
    def __init__(self, canvas: PdfCanvas) -> None:
        self.canvas = canvas
        self.forms: dict[object, tuple[str, str]] = {}
        self.forms_used: list[str] = []
        self.written: dict[object, tuple[str, list[str]]] = {}
        self.lettering: dict[Font, Lettering] = {}

    def write(self, operators: Callable[[], str]) -> None:
        """Fills the open page or form, and tells reportlab which forms it refers to."""
        outer, self.forms_used = self.forms_used, []
        self.canvas.addLiteral(operators())
        for name in dict.fromkeys(self.forms_used):
            self.canvas.form_operator(name)
        self.forms_used = outer

    def operators(self, items: list[Item], scale: float) -> str:
        out: list[str] = []
        for item in items:
            if type(item) is Text:
                out.append(self.text(item))
            elif type(item) is Group:
                out.append(self.group(item, scale))
            elif type(item) is Rect:
                out.append(_rect(item, scale))
            elif type(item) is Path:
                out.append(_path(item, scale))
            elif type(item) is Icon:
                out.append(self.icon(item))
            elif type(item) is Image:
                out.append(self.image(item))
        return "\n".join(out)

    def group(self, group: Group, scale: float) -> str:
        items, matrix, shared, reused, clip = group
        scale *= abs(matrix[0]) + abs(matrix[1])
        if shared:
            inside = self.form(id(items), lambda: self.operators(items, scale))
        elif not reused:
            inside = self.operators(items, scale)
        elif known := self.written.get((id(items), scale)):
            inside = known[0]
            self.forms_used += known[1]
        else:
            start, inside = len(self.forms_used), self.operators(items, scale)
            self.written[id(items), scale] = inside, self.forms_used[start:]
        if clip:
            inside = f"{_steps(clip)} W n {inside}"
        return f"q {_matrix(matrix)} cm\n{inside} Q"

    def form(self, key: object, operators: Callable[[], str]) -> str:
        """Embeds a drawing the first time, and refers to it every time."""
        if key not in self.forms:
            name = f"f{len(self.forms)}"
            self.forms[key] = name, ""
            self.canvas.beginForm(name, *_FORM_BOX)
            self.write(operators)
            self.canvas.endForm()
            self.forms[key] = name, self.canvas.form_operator(name)
        self.forms_used.append(self.forms[key][0])
        return self.forms[key][1]

    def text(self, item: Text) -> str:
        if item.font not in self.lettering:
            self.lettering[item.font] = Lettering(item.font, self.canvas.document)
        shown = self.lettering[item.font].shown(item.text, _number(item.size))
        if item.leading:
            shown = f"{_number(item.leading)} TL {shown}"
        if item.spacing:
            shown = f"{item.spacing:.2f} Tc {shown} 0 Tc"
        return f"{_fill(item.color)} BT 1 0 0 -1 {_number(item.x)} {_number(item.y)} Tm {shown} ET"

    def icon(self, icon: Icon) -> str:
        ground = any(outline.white for outline in icon.outlines) and icon.ground
        drawn = self.form(("icon", icon.name, ground), partial(_icon_operators, icon.outlines, icon.ground))
        place = f"{icon.size / 1000:.5f} 0 0 {icon.size / 1000:.5f} {icon.x:.2f} {icon.y:.2f} cm"
        return f"q {_fill(icon.color)} {_fill(icon.color).upper()} {place} {drawn} Q"

    def image(self, image: Image) -> str:
        x, y, width, height, radius, master, ink, keeps_face, crop = image

        def embedded() -> str:
            picture, place, mats = images.printed(image)
            upright = _matrix((place.width, 0, 0, -place.height, place.x, place.y + place.height))
            return " ".join([*(_rect(mat, 1) for mat in mats), upright, "cm", self.canvas.picture_operator(picture)])

        drawn = self.form((master, round(width, 1), round(height, 1), ink, keeps_face, crop), embedded)
        clip = _steps(rounded(x, y, width, height, radius))
        return f"q {clip} W n {width:.2f} 0 0 {height:.2f} {x:.2f} {y:.2f} cm {drawn} Q"


@lru_cache(maxsize=512)
def _icon_operators(outlines: tuple[Outline, ...], ground: Color) -> str:
    in_ground, operators = f"{_fill(ground)} {_fill(ground).upper()} ", []
    for steps, filled, line, even_odd, white in outlines:
        scaled = " ".join([" ".join([*[f"{number * 1000:.0f}" for number in step[1:]], step[0]]) for step in steps])
        paint = ("B" if line else "f") + "*" * even_odd if filled else "S"
        operators.append(f"q {in_ground * white}{f'1 J {line * 1000:.0f} w ' * bool(line)}{scaled} {paint} Q")
    return "\n".join(operators)


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    return " ".join(f"{round(number, 5):.10f}".rstrip("0").rstrip(".") for number in matrix)


@lru_cache(maxsize=4096)
def _number(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def _fill(color: Color) -> str:
    """The operator that sets the fill colour, or in upper case the stroke's. Grays use no colour ink."""
    red, green, blue = color
    return f"{red:.3f} g" if red == green == blue else f"{red:.3f} {green:.3f} {blue:.3f} rg"


@lru_cache(maxsize=1024)
def _steps(steps: tuple[Step, ...]) -> str:
    return " ".join(" ".join([*(f"{round(number, 3):.10g}" for number in step[1:]), step[0]]) for step in steps)


def _painted(outline: str, fill: Color | None, stroke: Color | None, line: float, scale: float) -> str:
    if stroke is None:
        return f"{_fill(fill)} {outline} f" if fill else ""
    pen = f"{_fill(stroke).upper()} {max(line, HAIRLINE / scale + 0.004):.2f} w"
    return f"{_fill(fill)} {pen} {outline} B" if fill else f"{pen} {outline} S"


@lru_cache(maxsize=4096)
def _rect(rect: Rect, scale: float) -> str:
    x, y, width, height, radius, fill, stroke, line = rect
    outline = _steps(rounded(x, y, width, height, radius)) if radius else f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re"
    return _painted(outline, fill, stroke, line, scale)


@lru_cache(maxsize=1024)
def _path(path: Path, scale: float) -> str:
    if path.role == "art":
        return _painted(_steps(path.steps), path.fill, path.stroke, path.line, scale)
    if not path.stroke:
        return ""
    # Dots need a white ground where they run along a dark band or an outline.
    ground = f"1 G 2 w {_steps(path.steps)} S " if path.role == "fold" else ""
    return f"q {ground}{_fill(path.stroke).upper()} {_STROKES[path.role]} {_steps(path.steps)} S Q"

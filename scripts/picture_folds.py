"""Draws the manual's pictures of cutting and folding, from a real kit's pages and cut files. Run `make gallery`."""

from __future__ import annotations

import io
import math
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from make_gallery import TABLE, lay, save
from PIL import Image, ImageDraw, ImageEnhance, ImageFont

import printkit
from printkit.art.fonts import built_in_font
from printkit.output.export.png import png_page

FIGHT = """
system: 5e-2024
party: [{name: Wren, class: Rogue, level: 2, ac: 15, hp: 17}, {name: Odo, class: Cleric, level: 2, ac: 18, hp: 19}]
npcs: [3 Goblin Warriors, 2 Wolves]
"""
GOBLINS = "system: 5e-2024\nnpcs: [4 Goblin Warriors]"  # they share one tent
PIXELS_PER_MM = 10
INK = {"cut": "#e0201c", "fold": "#1060e0"}
SCREEN = "#4a4038"
HEIGHT = 760  # of each step, in pixels; a picture is halved as it is saved, which smooths its lines
CUT_AND_FOLD = "Cut on red, fold on blue"
TURN, TILT = math.radians(38), math.radians(20)  # the eye is to the right of the piece, and above it

Line = tuple[float, float, float, float]  # on a sheet, in millimetres; also a box's left, top, right and bottom
Point = tuple[float, float, float]  # to the right, up, and toward the players, in millimetres
Edge = tuple[float, float]  # how far up, and how far toward the players


@dataclass(frozen=True)
class Sheet:
    page: Image.Image
    lines: dict[str, list[Line]]

    def crop(self, box: Line) -> Image.Image:
        left, top, right, bottom = (round(each * PIXELS_PER_MM) for each in box)
        return self.page.crop((left, top, right, bottom))

    def outline(self) -> Line:
        xs, ys = ([line[at] for line in self.lines["cut"] for at in axis] for axis in ((0, 2), (1, 3)))
        return min(xs), min(ys), max(xs), max(ys)

    def first_piece(self) -> Line:
        left, top, _, bottom = self.outline()
        return left, top, min(x for x, _, other_x, _ in self.lines["cut"] if x == other_x and x > left), bottom

    def marked(self, box: Line, border: float = 4) -> Image.Image:
        """That part of the page, with its cuts and folds drawn over in colour."""
        page = self.page.copy()
        width = max(round((box[3] - box[1]) * PIXELS_PER_MM / 220), 5)
        for role, lines in self.lines.items():
            for line in lines:
                ImageDraw.Draw(page).line([each * PIXELS_PER_MM for each in line], INK[role], width)
        return Sheet(page, {}).crop((box[0] - border, box[1] - border, box[2] + border, box[3] + border))

    def strips(self) -> list[Image.Image]:
        """The first piece, parted at its folds, from the top down."""
        left, top, right, bottom = self.first_piece()
        edges = [top, *sorted({line[1] for line in self.lines["fold"]}), bottom]
        return [self.crop((left, upper, right, lower)) for upper, lower in zip(edges, edges[1:], strict=False)]


@dataclass(frozen=True)
class Face:
    """A flat picture in space, placed by three of its corners."""

    picture: Image.Image
    top_left: Point
    top_right: Point
    bottom_left: Point

    def corners(self) -> list[tuple[float, float]]:
        a, b, c = (projected(each) for each in (self.top_left, self.top_right, self.bottom_left))
        return [a, b, c, (b[0] + c[0] - a[0], b[1] + c[1] - a[1])]


def sheet_of(encounter: str, name: str, number: int = 1, **options: object) -> Sheet:
    """A sheet of the aid or the print job of that name."""
    with tempfile.TemporaryDirectory() as out:
        (fight := Path(out, "fight.yaml")).write_text(encounter, "utf-8")
        paths = [path for path in printkit.build(fight, out, format=["pdf", "svg"], **options) if name in path.stem]
        pdf, svgs = (sorted(path for path in paths if path.suffix == suffix) for suffix in (".pdf", ".svg"))
        page = Image.open(io.BytesIO(png_page(pdf[0].read_bytes(), number - 1, round(25.4 * PIXELS_PER_MM))))
        groups = {group.get("id"): group for group in ElementTree.parse(svgs[number - 1]).getroot()}
    paths_of = {role: " ".join(path.get("d", "") for path in groups[role]) for role in INK}
    return Sheet(page.convert("RGB"), {role: straight_lines(path) for role, path in paths_of.items()})


def straight_lines(path: str) -> list[Line]:
    found = re.findall(r"M (\S+) (\S+) L (\S+) (\S+)", path)
    return [(float(x), float(y), float(to_x), float(to_y)) for x, y, to_x, to_y in found]


def projected(point: Point) -> tuple[float, float]:
    right, up, near = point
    nearness = near * math.cos(TURN) + right * math.sin(TURN)
    across, down = right * math.cos(TURN) - near * math.sin(TURN), nearness * math.sin(TILT) - up * math.cos(TILT)
    return across * PIXELS_PER_MM, down * PIXELS_PER_MM


def drawn(faces: list[Face]) -> Image.Image:
    """The faces are painted in order, so the nearest must come last."""
    xs, ys = zip(*(corner for face in faces for corner in face.corners()), strict=True)
    scene = Image.new("RGBA", (math.ceil(max(xs) - min(xs)), math.ceil(max(ys) - min(ys))))
    for face in faces:
        origin, right, down, far = ((x - min(xs), y - min(ys)) for x, y in face.corners())
        a, d = ((right[axis] - origin[axis]) / face.picture.width for axis in (0, 1))
        b, e = ((down[axis] - origin[axis]) / face.picture.height for axis in (0, 1))
        # Pillow asks for the inverse: where in the picture each pixel of the scene lies.
        inverse = [(e, -b, b * origin[1] - e * origin[0]), (-d, a, d * origin[0] - a * origin[1])]
        matrix = [each / (a * e - b * d) for row in inverse for each in row]
        picture = face.picture.convert("RGBA")
        scene.alpha_composite(picture.transform(scene.size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC))
        ImageDraw.Draw(scene).line([origin, right, far, down, origin], "#333", 2 * scene.height // HEIGHT + 1)
    return scene


def between(picture: Image.Image, width: float, upper: Edge, lower: Edge) -> Face:
    return Face(picture, (-width / 2, *upper), (width / 2, *upper), (-width / 2, *lower))


def reverse_of(strip: Image.Image) -> Image.Image:
    return Image.new("RGB", strip.size, "#e9e7e2")


def size_of(strip: Image.Image) -> tuple[float, float]:
    return strip.width / PIXELS_PER_MM, strip.height / PIXELS_PER_MM


def on_the_screen(flap: Image.Image, spine: Image.Image, front: Image.Image) -> Image.Image:
    (width, drop), half = size_of(front), size_of(spine)[1] / 2
    reach, foot = width * 0.68, -1.25 * max(drop, size_of(flap)[1])
    board = Image.new("RGB", (100, 100), SCREEN)
    edge = ImageEnhance.Brightness(board).enhance(1.7)
    return drawn(
        [
            between(reverse_of(flap), width, (0, -half), (-size_of(flap)[1], -half)),
            between(board, 2 * reach, (0, half), (foot, half)),
            between(edge, 2 * reach, (0, -half), (0, half)),
            Face(edge, (reach, 0, half), (reach, 0, -half), (reach, foot, half)),
            between(spine, width, (0, -half), (0, half)),
            between(front, width, (0, half), (-drop, half + drop / 20)),
        ]
    )


def standing(back: Image.Image, front: Image.Image, foot: Image.Image) -> Image.Image:
    (width, side), half = size_of(front), size_of(foot)[1] * 2 / 3  # the feet overlap at their slits
    ridge = math.sqrt(side**2 - half**2), 0
    return drawn(
        [
            between(reverse_of(foot), width, (0, -half), (0, half)),
            between(ImageEnhance.Brightness(reverse_of(back)).enhance(0.85), width, ridge, (0, -half)),
            between(front, width, ridge, (0, half)),
        ]
    )


def scaled(picture: Image.Image, height: int) -> Image.Image:
    return picture.resize((round(picture.width * height / picture.height), height), Image.Resampling.LANCZOS)


def save_steps(name: str, steps: dict[str, Image.Image], height: int = HEIGHT, gap: int = 60) -> None:
    """The steps side by side, each over its caption."""
    font = ImageFont.truetype(io.BytesIO(built_in_font("FiraSans-Medium").blob.data), 38)
    pictures = {caption: scaled(step, height) for caption, step in steps.items()}
    size = sum(picture.width + gap for picture in pictures.values()) + gap, height + 3 * gap
    table, x = Image.new("RGB", size, TABLE), gap
    for caption, picture in pictures.items():
        lay(table, picture, x, gap)
        ImageDraw.Draw(table).text((x + picture.width / 2, height + 2 * gap), caption, "#222", font, "mm")
        x += picture.width + gap
    save(name, table.reduce(2))


def hanging(name: str, sheet: Sheet) -> None:
    flap, spine, front = sheet.strips()
    theirs = on_the_screen(flap, spine, front)
    yours = on_the_screen(*(strip.rotate(180) for strip in (front, spine, flap)))
    flat = sheet.marked(sheet.first_piece())
    save_steps(name, {CUT_AND_FOLD: flat, "The players' side": theirs, "Your side": yours})


def standee() -> None:
    sheet = sheet_of(GOBLINS, "creature-tokens", aids=[{"creature-tokens": {"style": "standee"}}])
    _, back, front, foot = sheet.strips()
    steps = {CUT_AND_FOLD: sheet.marked(sheet.outline()), "The feet lock together": standing(back, front, foot)}
    save_steps("fold-standee", steps)


def packed_sheet() -> None:
    sheet = sheet_of(FIGHT, "card-stock", 3, pack=True)
    whole = (0, 0, *size_of(sheet.page))
    save_steps("cut-sheet", {"As it prints": sheet.page, CUT_AND_FOLD: sheet.marked(whole, border=0)}, HEIGHT * 3 // 2)


if __name__ == "__main__":
    packed_sheet()
    hanging("fold-tent", sheet_of(GOBLINS, "initiative-tents"))
    hanging("fold-action-cycle", sheet_of(FIGHT, "action-cycle"))
    standee()

"""Draws maps from seeds, and counts how many grids are found, refused and misread.

python scripts/seeded_maps.py FIRST_SEED MAPS_OF_EACH_KIND
"""

from __future__ import annotations

import io
import math
import random
import sys
from collections import Counter
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from printkit.art.grids.finding import find_grid

WITH_A_GRID = (
    *("plain", "faint", "dotted", "offset", "fractional", "heavy-fifths", "noisy-jpeg", "border", "dungeon"),
    *("half-tiles", "boards", "blue-dungeon"),
)
WITHOUT = (
    *("bare", "bare-half-tiles", "bare-tiled-dungeon", "bare-tiled-hall", "bare-evenly-tiled-hall"),
    *("bare-boards", "bare-bricks", "hexes"),
)
Box = tuple[float, float, float, float]


class SeededMap(NamedTuple):
    picture: Image.Image
    pitch: float
    first: tuple[float, float]


class _Painter:
    def __init__(self, kind: str, seed: int) -> None:
        self.kind = kind
        self.random = chance = random.Random(f"{kind} {seed}")
        is_uneven = kind in ("fractional", "offset", "border") or chance.random() < 0.3
        self.pitch = chance.uniform(24, 90) if is_uneven else chance.choice([28, 32, 40, 50, 64, 70, 72, 100])
        is_offset = kind in ("offset", "border") or chance.random() < 0.2
        self.first = (chance.random() * self.pitch * is_offset, chance.random() * self.pitch * is_offset)
        self.columns, self.rows = chance.randint(10, 28), chance.randint(8, 22)
        self.size = round(self.columns * self.pitch), round(self.rows * self.pitch)
        self.picture = self.ground()
        self.pen = ImageDraw.Draw(self.picture)

    def ground(self) -> Image.Image:
        """Patches and grain. One in three repeats a texture, as map makers' programs do."""
        chance = self.random
        ground = Image.new("L", self.size, chance.randint(70, 190))
        for grain, depth in (200, 60), (30, 30), (7, 24), (2, chance.choice([0, 10, 24])):
            across, down = self.size[0] // grain + 2, self.size[1] // grain + 2
            noise = Image.frombytes("L", (across, down), chance.randbytes(across * down))
            noise = noise.point([level * depth // 255 for level in range(256)])
            ground = ImageChops.add(ground, noise.resize(self.size, Image.Resampling.BICUBIC), offset=-depth // 2)
        if chance.random() < 1 / 3:
            side = round(self.pitch * chance.choice([1.5, 2, 3, 4]))
            texture = ground.crop((0, 0, side, side))
            for left in range(0, self.size[0], side):
                for top in range(0, self.size[1], side):
                    ground.paste(texture, (left, top))
        return ground

    def room(self, most: float) -> Box:
        wide, high = (self.random.randint(3, max(3, round(count * most))) for count in (self.columns, self.rows))
        left = self.first[0] + self.pitch * self.random.randint(0, self.columns - wide)
        top = self.first[1] + self.pitch * self.random.randint(0, self.rows - high)
        return left, top, left + wide * self.pitch, top + high * self.pitch

    def pave(self, room: Box, wide: float, high: float, stagger: float = 0.0, vary: int = 0) -> None:
        left, top, right, bottom = (round(edge) for edge in room)
        floor = Image.new("L", (right - left, bottom - top))
        pen, shade, joint = ImageDraw.Draw(floor), self.random.randint(110, 200), self.random.randint(25, 80)
        for row in range(math.ceil(floor.height / high)):
            for column in range(-1, math.ceil(floor.width / wide)):
                x, own = (column + row * stagger % 1) * wide, shade + self.random.randint(-vary, vary)
                pen.rectangle((x, row * high, x + wide, (row + 1) * high), own, shade - joint)
        self.picture.paste(floor, (left, top))

    def clutter(self) -> None:
        for _ in range(self.random.randint(5, 40)):
            x, y = (self.random.uniform(0, side) for side in self.size)
            wide, high = (self.random.uniform(0.3, 1.6) * self.pitch for _ in range(2))
            shape = self.random.choice([self.pen.ellipse, self.pen.rectangle])
            shape((x, y, x + wide, y + high), fill=self.random.randint(40, 220), outline=30, width=2)

    def lay(self, lines: Image.Image, opacity: float) -> None:
        ink = 0 if self.kind == "blue-dungeon" else self.random.choice([0, 0, 255])
        self.picture.paste(ink, mask=lines.point([round(level * opacity) for level in range(256)]))

    def grid(self) -> None:
        lines, chance = Image.new("L", self.size), self.random
        pen, width = ImageDraw.Draw(lines), chance.choice([1, 1, 2, 3] if self.pitch > 45 else [1, 1, 2])
        dot, step = chance.choice([(2, 5), (3, 8), (6, 12)]) if self.kind == "dotted" else (10_000, 10_000)
        for way in 0, 1:
            for count in range(max(self.columns, self.rows) + 1):
                own = width + 2 * (self.kind == "heavy-fifths" and count % 5 == 0)
                at = round(self.first[way] + count * self.pitch - own / 2)
                for start in range(0, max(self.size), step):
                    ends = [(at, start), (at + own - 1, start + dot - 1)]
                    pen.rectangle([end[::-1] if way else end for end in ends], 255)
        self.lay(lines, chance.uniform(0.05, 0.12) if self.kind == "faint" else chance.uniform(0.2, 0.8))

    def hexes(self) -> None:
        lines, side = Image.new("L", (max(self.size),) * 2), self.pitch / math.sqrt(3)
        for row in range(round(lines.height / side / 1.5) + 2):
            for column in range(round(lines.width / self.pitch) + 2):
                centre = (column + row % 2 / 2) * self.pitch, 1.5 * side * row
                ImageDraw.Draw(lines).regular_polygon((*centre, side), 6, 30, outline=255)
        self.lay(lines.rotate(self.random.choice([0, 90])).crop((0, 0, *self.size)), self.random.uniform(0.3, 0.9))

    def keep_only(self, rooms: list[Box], outside: int) -> None:
        rock = Image.new("L", self.size, 255)
        for room in rooms:
            ImageDraw.Draw(rock).rectangle(room, 0)
        self.picture.paste(outside, mask=rock)

    def paint(self) -> Image.Image:
        kind, pitch, chance = self.kind, self.pitch, self.random
        whole = (self.first[0] - pitch, self.first[1] - pitch, *self.size)
        rooms = [self.room(0.45) for _ in range(chance.randint(4, 7))] if "dungeon" in kind else [self.room(0.8)]
        if kind == "bare-tiled-hall":
            self.pave(whole, pitch / 2, pitch / 2, vary=chance.randint(6, 20))
        elif kind == "bare-evenly-tiled-hall":
            self.pave(whole, pitch / 2, pitch / 2, vary=chance.randint(0, 2))
        elif kind == "blue-dungeon":
            self.picture.paste(255, (0, 0, *self.size))
        elif "tile" in kind:
            for room in rooms:
                self.pave(room, pitch / 2, pitch / 2, vary=chance.choice([0, 8, 16]))
        elif "boards" in kind:
            length, width = pitch * chance.randint(1, 4), pitch / chance.randint(2, 4)
            self.pave(chance.choice([whole, *rooms]), length, width, chance.choice([0.5, 1 / 3, 0.37]), 10)
        elif "bricks" in kind:
            self.pave(whole, pitch, pitch / 2, 0.5, chance.choice([0, 10]))
        self.clutter()
        if kind in WITH_A_GRID:
            self.grid()
        elif kind == "hexes":
            self.hexes()
        if kind == "blue-dungeon":
            self.keep_only(rooms, chance.randint(80, 150))
        elif "dungeon" in kind:
            self.keep_only(rooms, chance.choice([0, 255]))
        elif kind == "border":
            edge = chance.uniform(0.3, 1.5) * pitch
            self.keep_only([(edge, edge, self.size[0] - edge, self.size[1] - edge)], chance.choice([0, 210, 255]))
        quality = chance.randint(25, 55) if kind == "noisy-jpeg" else chance.choice([75, 85, 96])
        self.picture.save(file := io.BytesIO(), "JPEG", quality=quality)
        return Image.open(file)


def seeded_map(kind: str, seed: int) -> SeededMap:
    painter = _Painter(kind, seed)
    return SeededMap(painter.paint(), painter.pitch, painter.first)


def verdict(kind: str, seed: int) -> Literal["found", "refused", "wrong"]:
    """A grid is found if every line is within a tenth of a square of its place."""
    picture, pitch, first = seeded_map(kind, seed)
    if (found := find_grid(picture.tobytes(), picture.width)) is None:
        return "refused"
    for side, true_first, own_pitch, own_first in zip(picture.size, first, *found, strict=True):
        at_the_start = math.remainder(own_first - true_first, pitch)
        at_the_end = at_the_start + (own_pitch - pitch) * side / pitch
        if max(abs(at_the_start), abs(at_the_end)) > pitch / 10:
            return "wrong"
    return "found"


if __name__ == "__main__":
    start, count = map(int, sys.argv[1:])
    for kinds in WITH_A_GRID, WITHOUT:
        total = Counter[str]()
        for kind in kinds:
            total += (own := Counter(verdict(kind, seed) for seed in range(start, start + count)))
            print(f"{kind:24}", dict(own), flush=True)
        print(f"{'in all':24}", dict(total), end="\n\n")

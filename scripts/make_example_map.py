"""Draws examples/maps/crypt.png."""

from __future__ import annotations

import random

from PIL import Image, ImageDraw

from printkit.files.shipped import EXAMPLES

COLUMNS, ROWS, PITCH = 14, 16, 70
ROCK, WALL, FLOOR, GRID, WATER, STONE = "#cfc6b0", "#2f2b28", "#f4eedd", "#a79e88", "#a9cfd6", "#d9d2c0"
ROOMS = (1, 1, 8, 6), (9, 2, 13, 7), (8, 3, 9, 4), (4, 6, 6, 8), (11, 7, 12, 8), (1, 8, 13, 14), (6, 14, 8, 16)
PILLARS = [(x, y) for x in (3, 5, 9, 11) for y in (10, 12)]
TOMBS = (2, 2), (4, 2), (6, 2)
_SMOOTHING = 3


def crypt() -> Image.Image:
    square, chance = PITCH * _SMOOTHING, random.Random(1)
    picture = Image.new("RGB", (COLUMNS * square, ROWS * square), ROCK)
    pen = ImageDraw.Draw(picture)

    def box(left: float, top: float, right: float, bottom: float, more: float = 0.0) -> list[float]:
        return [square * edge for edge in (left - more, top - more, right + more, bottom + more)]

    for _ in range(700):
        x, y = chance.uniform(0, COLUMNS), chance.uniform(0, ROWS)
        pen.ellipse(box(x, y, x, y, chance.uniform(0.015, 0.06)), GRID)
    for color, more in (WALL, 0.14), (FLOOR, 0.0):
        for room in ROOMS:
            pen.rectangle(box(*room, more), color)
    pen.ellipse(box(10, 3.5, 12, 5.5, 0.3), WATER, WALL, 12)
    pen.rounded_rectangle(box(6.2, 9.6, 7.8, 12.4), 40, WATER, WALL, 12)
    for line in range(1, max(COLUMNS, ROWS)):
        pen.line(box(line, 0, line, ROWS), GRID, 4)
        pen.line(box(0, line, COLUMNS, line), GRID, 4)
    for x, y in PILLARS:
        pen.ellipse(box(x, y, x, y, 0.3), STONE, WALL, 14)
    for x, y in TOMBS:
        pen.rounded_rectangle(box(x, y, x + 1, y + 2, -0.13), 20, STONE, WALL, 10)
        pen.line(box(x + 0.5, y + 0.45, x + 0.5, y + 1.4), WALL, 8)
        pen.line(box(x + 0.3, y + 0.72, x + 0.7, y + 0.72), WALL, 8)
    for step in range(6):
        pen.line(box(6 + step / 14, 15.8 - step / 3.3, 8 - step / 14, 15.8 - step / 3.3), WALL, 8)
    return picture.reduce(_SMOOTHING).quantize(32, dither=Image.Dither.NONE)


if __name__ == "__main__":
    crypt().save(EXAMPLES / "maps" / "crypt.png", optimize=True)

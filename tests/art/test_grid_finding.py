"""A map's grid is found or refused, and never misread."""

import pytest
from PIL import Image, ImageDraw
from seeded_maps import WITH_A_GRID, WITHOUT, verdict

from printkit.art.grids.finding import find_grid


@pytest.mark.parametrize("kind", WITH_A_GRID)
def test_a_drawn_grid_is_found(kind):
    verdicts = [verdict(kind, seed) for seed in (2, 3, 10)]
    assert "wrong" not in verdicts and "found" in verdicts


@pytest.mark.parametrize("kind", WITHOUT)
def test_nothing_else_passes_for_a_grid(kind):
    assert {verdict(kind, seed) for seed in (0, 3, 12)} == {"refused"}


@pytest.mark.parametrize("size", [(1, 1), (3000, 20), (70, 70), (400, 400)])
def test_a_tiny_or_empty_picture_has_none(size):
    assert find_grid(bytes(size[0] * size[1]), size[0]) is None


def furnished_floor(floor, has_lines_on_top, pitch=40):
    pen = ImageDraw.Draw(picture := Image.new("L", (800, 600), floor))

    def rule():
        for at in range(0, 800, pitch):
            pen.line((at, 0, at, 600), 20)
            pen.line((0, at, 800, at), 20)

    rule()
    for x, y in (70, 90), (410, 130), (250, 370), (610, 450):
        pen.ellipse((x, y, x + 110, y + 70), 90)
    if has_lines_on_top:
        rule()
    return find_grid(picture.tobytes(), picture.width)


def test_lines_that_furniture_hides_are_a_floors_unless_it_is_white_paper():
    assert furnished_floor(160, has_lines_on_top=False) is None
    assert furnished_floor(160, has_lines_on_top=False, pitch=16) is None
    assert furnished_floor(160, has_lines_on_top=True).pitch == pytest.approx((40, 40), abs=0.1)
    assert furnished_floor(255, has_lines_on_top=False).pitch == pytest.approx((40, 40), abs=0.1)

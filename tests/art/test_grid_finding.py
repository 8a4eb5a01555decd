"""A map's grid is found or refused, and never misread."""

import pytest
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

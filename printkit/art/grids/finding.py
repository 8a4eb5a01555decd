"""Tells a map's grid from floor tiles, boards, bricks and hexes. Where it could be any of those, there is no answer."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from statistics import fmean, median
from typing import NamedTuple

from printkit.art.grids.ground import is_blank, lies_under_things, with_black_rock
from printkit.art.grids.lines import REACH, STRIP, Lines
from printkit.art.grids.spacing import FEWEST_SQUARES, LEAST_PITCH, Comb, fitted, likeliest_pitch

MOST_PIXELS = 9_000_000  # more would be slower, and find no more
_HEAVY_EVERY = 5  # graph paper's heavy lines
_PATCHES = 10  # each way, in which the grid is looked for
_MOST_OF_THE_MAP = 0.8
_ALIKE = 0.7  # a grid's weaker lines have at least this share of the votes of its stronger ones
_WALL = 80  # steps of gray, between the two sides of a line
_HALF_AS_STRONG, _A_TRACE = 0.5, 0.08


class FoundGrid(NamedTuple):
    """In pixels, from the picture's top left corner to the middle of a line."""

    pitch: tuple[float, float]
    first: tuple[float, float]


class _Combs(NamedTuple):
    upright: Comb
    level: Comb

    def times(self, factor: float) -> _Combs:
        return _Combs(*(fitted(comb.lines, comb.pitch * factor) for comb in self))

    def cover(self, parts: int = 1) -> float:
        """The share of the map on which its lines are seen both ways; with `parts`, those that would divide it."""
        seen = [_patches(comb.lines, comb.between(parts) if parts > 1 else comb.places) for comb in self]
        both = [(own, other) for (x, y), own in seen[0].items() if (other := seen[1].get((y, x)))]
        ground = sum(own.samples for own, _ in both)
        return sum(own.samples for own, other in both if own.has_lines and other.has_lines) / max(ground, 1)


class _Patch(NamedTuple):
    samples: int
    has_lines: bool


def find_grid(pixels: bytes, width: int) -> FoundGrid | None:
    if min(width, len(pixels) // width) < FEWEST_SQUARES * LEAST_PITCH:
        return None
    if found := _sure_grid(pixels, width):
        return found
    blackened = with_black_rock(pixels, width)
    return _sure_grid(blackened, width) if blackened else None


def _sure_grid(pixels: bytes, width: int) -> FoundGrid | None:
    upright = Lines([pixels[start : start + width] for start in range(0, len(pixels), width)])
    level = Lines([pixels[column::width] for column in range(width)])
    if (pitch := likeliest_pitch(upright, level)) is None:
        return None
    combs = _of_whole_squares(_Combs(fitted(upright, pitch), fitted(level, pitch)))
    if not _is_surely_the_grid(combs):
        return None
    across, down = combs
    return FoundGrid((across.pitch, down.pitch), (across.first + 0.5, down.first + 0.5))


def _of_whole_squares(combs: _Combs) -> _Combs:
    """The strongest lines may be those of tiles within the squares, or the heavy ones around every five."""
    if period := _period_of_stronger_lines(combs):
        combs = combs.times(period)
    has_light_lines = all(_dividers(comb, _HEAVY_EVERY) > _HALF_AS_STRONG for comb in combs)
    if has_light_lines and combs.upright.pitch / _HEAVY_EVERY >= LEAST_PITCH:
        return combs.times(1 / _HEAVY_EVERY)
    return combs


def _is_surely_the_grid(combs: _Combs) -> bool:
    if not all(len(comb.places) >= FEWEST_SQUARES - 1 and comb.stands_out() for comb in combs):
        return False
    weaker, stronger = sorted((comb.vote for comb in combs), key=abs)
    if weaker * stronger <= _ALIKE * stronger**2 or (cover := combs.cover()) < _MOST_OF_THE_MAP:
        return False
    may_be_several_squares = (
        any(combs.cover(parts) > 0.6 * cover for parts in (2, 3))
        or any(fmean(_dividers(comb, parts) for comb in combs) > _HALF_AS_STRONG for parts in (2, 3))
        or all(_dividers(comb, _HEAVY_EVERY) > _A_TRACE for comb in combs)
    )
    may_be_tiles = (
        _period_of_stronger_lines(combs) not in (None, _HEAVY_EVERY)
        or _is_staggered(*combs)
        or _is_staggered(*combs[::-1])
        or all(map(_shade_changes_at_lines, combs))
        or _walls_skip_lines(combs)
        or lies_under_things(*combs)
    )
    return not (may_be_several_squares or may_be_tiles)


def _patches(lines: Lines, places: Sequence[float]) -> dict[tuple[int, int], _Patch]:
    """Whether each patch of the map has lines at those places. None is expected on blank ground, or along a wall."""
    votes: dict[tuple[int, int], list[float]] = defaultdict(list)
    for place in places:
        beside = (lines.levels(place + shift) for shift in (-REACH, 0, REACH))
        for strip, (vote, *grays) in enumerate(zip(lines.votes(place), *beside, strict=True)):
            left, own, right = map(is_blank, grays)
            if left == right and not (left and own) and abs(grays[0] - grays[2]) < _WALL:
                votes[int(place * _PATCHES / lines.length), strip * _PATCHES // lines.strip_count].append(vote)
    return {
        patch: _Patch(len(own), abs(fmean(own)) > max(0.2, 1.5 / math.sqrt(len(own)))) for patch, own in votes.items()
    }


def _period_of_stronger_lines(combs: _Combs) -> int | None:
    """Two, if every second line is clearly longer or heavier than its neighbours, and so on."""
    lengths = [[abs(comb.lines.profile[round(place)]) for place in comb.places] for comb in combs]
    weights = [list(map(comb.lines.weight, comb.places)) for comb in combs]
    for period, both_ways in product((2, 3, 4, _HEAVY_EVERY), (lengths, weights)):
        wins = [win for strengths in both_ways for win in _wins(strengths, period)]
        if 2 * sum(wins) - len(wins) > max(2.5 * math.sqrt(len(wins)), 0.4 * len(wins)):
            return period
    return None


def _wins(strengths: Sequence[float], period: int) -> list[bool]:
    """Whether one line in `period` beats the line on each side of it, for the one that does so most."""
    inner = range(1, len(strengths) - 1)
    each = (inner[start::period] for start in range(period))
    return max(
        ([strengths[at] > 1.12 * strengths[at + side] for at in own for side in (-1, 1)] for own in each), key=sum
    )


def _is_staggered(comb: Comb, crossing: Comb) -> bool:
    """The joints of bricks are there in every other row."""
    strips = [min(int(middle / STRIP), comb.lines.strip_count - 1) for middle in crossing.between(2)]
    chequers = [0.0, 0.0]
    for column, votes in enumerate(map(comb.lines.votes, comb.places)):
        for row, strip in enumerate(strips):
            chequers[(column + row) % 2] += votes[strip]
    weaker, stronger = sorted(map(abs, chequers))
    return weaker < _ALIKE * stronger


def _dividers(comb: Comb, parts: int) -> float:
    """The votes of the weakest line that would divide a square into that many, as a share of the square's own."""
    if comb.pitch / parts < STRIP:
        return 0.0
    firsts = ((comb.first + part * comb.pitch / parts) % comb.pitch for part in range(1, parts))
    return min(comb._replace(first=first).vote / (comb.vote or 1) for first in firsts)


def _shade_changes_at_lines(comb: Comb) -> bool:
    """The ground runs on under a grid's line, but each tile has a shade of its own."""

    def change(middles: Sequence[float]) -> float:
        sides = ((comb.lines.levels(at - comb.pitch / 4), comb.lines.levels(at + comb.pitch / 4)) for at in middles)
        pairs = [pair for left, right in sides for pair in zip(left, right, strict=True)]
        return median([abs(left - right) for left, right in pairs if not (is_blank(left) or is_blank(right))] or [0])

    return change(comb.places) > 1.5 * change(comb.between(2)) + 1


def _walls_skip_lines(combs: _Combs) -> bool:
    """True if rooms on a blank ground all end on every second or third line, as they do on tiles of half a square."""
    walls = []
    for comb in combs:
        ends = Counter[int]()
        blanks = [list(map(is_blank, comb.lines.levels(middle))) for middle in comb.between(2)]
        for number, (before, after) in enumerate(pairwise(blanks)):
            ends[number] = sum(one != other for one, other in zip(before, after, strict=True))
        walls.append([number for number, strips in ends.items() if strips * STRIP > 2 * comb.pitch])
    is_one_room = max(map(len, walls)) <= 2
    return not is_one_room and any(all(len({wall % every for wall in own}) == 1 for own in walls) for every in (2, 3))

"""What a map's lines are drawn on: blank rock or paper, a floor, or the things that stand on that floor."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from printkit.art.grids.lines import REACH, STRIP
from printkit.art.grids.spacing import Comb

_BLACK, _WHITE = 24, 244
_FLAT = 6  # steps of gray, by which a JPEG may miss a flat colour
_LEAST_CONTRAST = 12  # steps of gray, between a floor and a thing on it
_FEWEST_ON_THINGS = 15
_FINE_PITCH = 28  # pixels, below which squares are more often tiles than a grid
_HIDDEN, _HIDDEN_IF_FINE = 0.38, 0.6  # of the lines' usual vote
_REGIONS = 1, 4, 8  # each way, since a floor may be unevenly lit


class _Sample(NamedTuple):
    """A short stretch of a line, the gray on each side of it, and its place as shares of the picture."""

    vote: float
    darker: float
    lighter: float
    place: tuple[float, ...]


def is_blank(level: float) -> bool:
    return not _BLACK < level < _WHITE


def with_black_rock(pixels: bytes, width: int) -> bytes | None:
    """White rooms in a flat colour, such as the blue of old dungeons, as rooms in black. None for other maps."""
    rim = pixels[:width] + pixels[-width:] + pixels[::width] + pixels[width - 1 :: width]
    rock = int(median(rim))
    if is_blank(rock) or sum(abs(level - rock) <= _FLAT for level in rim) < 0.6 * len(rim):
        return None
    rest = Counter(level >= _WHITE for level in pixels[::101] if abs(level - rock) > _FLAT)
    if rest[True] <= 2 * rest[False]:
        return None
    return pixels.translate(bytes(0 if abs(level - rock) <= _FLAT else level for level in range(256)))


def lies_under_things(upright: Comb, level: Comb) -> bool:
    """Furniture and lawns hide the joints of tiles, while a grid runs on over them. Lines on white paper are a grid."""
    samples = [*_samples(upright, level, 1), *_samples(level, upright, -1)]
    on_paper = sum(sample.darker >= _WHITE for sample in samples)
    samples = [sample for sample in samples if not (is_blank(sample.darker) or is_blank(sample.lighter))]
    if on_paper >= len(samples):
        return False
    usual = fmean(sample.vote for sample in samples)
    hidden = _HIDDEN if upright.pitch >= _FINE_PITCH else _HIDDEN_IF_FINE
    for count in _REGIONS:
        regions = defaultdict(list)
        for sample in samples:
            regions[tuple(int(share * count) for share in sample.place)].append(sample)
        votes = [vote for region in regions.values() for vote in _votes_on_things(region, are_dark=usual > 0)]
        if len(votes) >= _FEWEST_ON_THINGS and fmean(votes) * usual < hidden * usual**2:
            return True
    return False


def _samples(comb: Comb, crossing: Comb, order: int) -> Iterator[_Sample]:
    """Those that are clear of the crossing lines."""
    lines, clear = comb.lines, STRIP / 2 + (crossing.pitch >= _FINE_PITCH)
    middles = ((strip, strip * STRIP + (STRIP - 1) / 2) for strip in range(lines.strip_count))
    strips = [
        (strip, at) for strip, at in middles if clear < (at - crossing.first) % crossing.pitch < crossing.pitch - clear
    ]
    for place in comb.places:
        votes, left, right = lines.votes(place), lines.levels(place - REACH), lines.levels(place + REACH)
        for strip, at in strips:
            darker, lighter = sorted((left[strip], right[strip]))
            yield _Sample(votes[strip], darker, lighter, (place / lines.length, at / crossing.lines.length)[::order])


def _votes_on_things(samples: Sequence[_Sample], are_dark: bool) -> list[float]:
    """A light line would not show on a light thing, so there its absence tells nothing."""
    grays = [(sample.darker + sample.lighter) / 2 for sample in samples]
    floor = median(grays)
    contrast = max(_LEAST_CONTRAST, 4 * median(abs(gray - floor) for gray in grays))
    return [
        sample.vote
        for sample in samples
        if sample.lighter < floor - contrast or (are_dark and sample.darker > floor + contrast)
    ]

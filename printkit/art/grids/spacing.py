"""The even spacing that best fits a picture's lines."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from printkit.art.grids.lines import REACH, Lines

LEAST_PITCH = 14.0  # pixels
FEWEST_SQUARES = 5
_CLOSE_ENOUGH = 4  # pixels, that the last line may be off before the pitch is refined


class Comb(NamedTuple):
    """Evenly spaced lines that run one way. `first` is less than `pitch`, and both are in pixels."""

    lines: Lines
    pitch: float
    first: float

    @property
    def places(self) -> list[float]:
        """A line at the picture's very edge cannot be seen."""
        every = (self.first + count * self.pitch for count in range(int(self.lines.length / self.pitch) + 1))
        return [place for place in every if REACH <= place < self.lines.length - REACH - 1]

    @property
    def vote(self) -> float:
        return fmean([self.lines.profile[round(place)] for place in self.places] or [0])

    def between(self, parts: int) -> list[float]:
        """The places that would divide each square into that many."""
        fine = Comb(self.lines, self.pitch / parts, self.first % (self.pitch / parts))
        return [place for place in fine.places if round((place - self.first) / fine.pitch) % parts]

    def stands_out(self) -> bool:
        """True if its lines far outweigh the usual place in a square, and outweigh any other line there."""
        folded = _folded(self.lines.profile, self.pitch)
        peak, size = round(self.first), len(folded)
        own = folded[peak % size]
        others = [folded[(peak + shift) % size] for shift in range(REACH, size - REACH + 1)]
        rival = max(math.copysign(1, own) * other for other in others)
        return abs(own) > max(6 * median(map(abs, others)), 1.25 * rival)


def likeliest_pitch(upright: Lines, level: Lines) -> float | None:
    """The distance whose multiples echo most, both ways at once."""
    shorter, longer = sorted((upright.echoes(), level.echoes()), key=len)
    echoes = [echo + (shorter[at] if at < len(shorter) else 0) for at, echo in enumerate(longer[: len(longer) // 2])]
    pitches, pitch = [], LEAST_PITCH
    while pitch <= len(shorter) / FEWEST_SQUARES + 1:
        pitches.append(pitch)
        pitch *= 1 + 1 / len(echoes)

    def score(pitch: float) -> float:
        count = int((len(echoes) - 1) / pitch)
        return sum(echoes[round(times * pitch)] for times in range(1, count + 1)) / math.sqrt(count)

    return max(pitches, key=score, default=None)


def fitted(lines: Lines, near: float) -> Comb:
    """The comb of about that pitch whose lines have the most votes. Ties go to the pitch that was asked for."""
    nudges = sorted(range(-3 * _CLOSE_ENOUGH, 3 * _CLOSE_ENOUGH + 1), key=abs)
    best, most = Comb(lines, near, 0.0), 0.0
    for pitch in (near * (1 + nudge / 2 / lines.length) for nudge in nudges):
        folded = _folded(lines.profile, pitch)
        around = [folded[-2], folded[-1], *folded, folded[0], folded[1]]
        sums = [abs(sum(around[at : at + 5]) + sum(around[at + 1 : at + 4]) + vote) for at, vote in enumerate(folded)]
        if max(sums) > most:
            most = max(sums)
            best = Comb(lines, pitch, sums.index(most))
    return best


def _folded(profile: Sequence[float], pitch: float) -> list[float]:
    """The mean profile of one square."""
    size = round(pitch)
    starts = (round(count * pitch) for count in range(math.ceil(len(profile) / pitch)))
    squares = [[*profile[start : start + size], *[0.0] * (start + size - len(profile))] for start in starts]
    return list(map(fmean, zip(*squares, strict=True)))

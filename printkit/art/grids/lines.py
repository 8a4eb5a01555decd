"""The thin straight lines of a picture that run one way.

The picture is cut across those lines into strips. In each strip, every place votes on whether it is darker or lighter
than both its sides. A vote is the same for a faint line as for a wall, so what runs through the whole picture wins.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import cached_property
from statistics import median

from printkit.art.lanes import LANE_BITS, as_lanes, high_bytes, in_every_lane

STRIP = 8  # pixels, enough to join the dots of a dotted line
REACH = 6  # pixels, from a line's middle to its sides
_REACHES = 3, REACH
_LEVEL = 4 * STRIP  # one step of gray, in a strip's sums
_FAINTEST = _LEVEL // 3
_NO_VOTE = len(_REACHES)


class Lines:
    """`rows` are the rows of pixels that cross the lines. A place is counted along a row."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self.length = len(rows[0])
        self._ones = in_every_lane(1, self.length)
        strips = [self._summed(rows[top : top + STRIP]) for top in range(0, len(rows) - STRIP + 1, STRIP)]
        self.strip_count = len(strips)
        self._sums = b"".join(strip.to_bytes(2 * self.length, "little") for strip in strips)
        self._votes = b"".join(map(self._voted, strips))

    def votes(self, place: float) -> list[float]:
        """For each strip, from 1 for a dark line to -1 for a light one."""
        return [vote / _NO_VOTE - 1 for vote in self._votes[round(place) :: self.length]]

    def levels(self, place: float) -> list[float]:
        """For each strip, its gray from 0 to 255."""
        at, row = 2 * min(max(round(place), 0), self.length - 1), 2 * self.length
        low, high = self._sums[at::row], self._sums[at + 1 :: row]
        return [(256 * upper + lower) / _LEVEL for lower, upper in zip(low, high, strict=True)]

    def weight(self, place: float) -> float:
        """How much ink a line has, by its width and its contrast."""
        beside = zip(*(self.levels(place + shift) for shift in (-REACH, -2, 0, 2, REACH)), strict=True)
        weights: list[float] = sorted(abs((left + right) / 2 - sum(middle) / 3) for left, *middle, right in beside)
        return weights[len(weights) * 2 // 3]

    @cached_property
    def profile(self) -> list[float]:
        """The mean vote at each place, less the usual one."""
        totals = [sum(self._votes[place :: self.length]) for place in range(self.length)]
        usual = median(totals)
        return [(total - usual) / _NO_VOTE / self.strip_count for total in totals]

    def echoes(self) -> list[float]:
        """For each distance, how well the profile matches itself when moved by that: its autocorrelation."""
        strengths = [min(255, round(255 * abs(vote))) for vote in self.profile]
        count, mean = self.length, sum(strengths) / self.length
        forward, back = (
            int.from_bytes(struct.pack(f"<{count}Q", *each), "little") for each in (strengths, strengths[::-1])
        )
        products = struct.unpack(f"<{2 * count}Q", (forward * back).to_bytes(16 * count, "little"))[count - 1 : -1]
        return [product - mean * mean * (count - distance) for distance, product in enumerate(products)]

    def _summed(self, rows: Sequence[bytes]) -> int:
        """Each place is blended with its two neighbours, since a line may lie between pixels."""
        total = sum(as_lanes(row[:1] + row + row[-1:]) for row in rows)
        return (total + 2 * (total >> LANE_BITS) + (total >> 2 * LANE_BITS)) & (0xFFFF * self._ones)

    def _voted(self, strip: int) -> bytes:
        top_bits = self._ones << 15
        bar, votes = top_bits - _FAINTEST * self._ones, (_NO_VOTE << 8) * self._ones
        for reach in _REACHES:
            left, right = strip << LANE_BITS * reach, strip >> LANE_BITS * reach
            darker = (bar + left - strip) & (bar + right - strip) & top_bits
            lighter = (bar + strip - left) & (bar + strip - right) & top_bits
            votes += (darker >> 7) - (lighter >> 7)
        edge = bytes([_NO_VOTE]) * REACH
        return edge + high_bytes(votes, self.length)[REACH:-REACH] + edge

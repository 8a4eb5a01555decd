"""A gray picture as a line drawing, which takes little ink."""

from __future__ import annotations

from printkit.art.lanes import LANE_BITS, as_lanes, high_bytes, in_every_lane

_STRIP_PIXELS = 250_000
_FRACTION_BITS = 7  # a level is kept times 128, so that the sum of two still fits its lane
_EVEN = 128  # the depth of a pixel that is as dark as its surroundings
_INK = bytes(255 if depth < _EVEN + 4 else max(40, 255 - 12 * (depth - _EVEN)) for depth in range(256))


def sketch(pixels: bytes, width: int, reach: int) -> bytes:
    """Keeps only what is darker than the pixels within `reach` of it."""
    height, strip_rows = len(pixels) // width, max(4 * reach, _STRIP_PIXELS // width)
    padded_width, drawn = width + 2 * reach, []
    for top in range(0, height, strip_rows):
        rows = min(strip_rows, height - top)
        starts = (min(max(row, 0), height - 1) * width for row in range(top - reach, top + rows + reach))
        lines = (pixels[start : start + width] for start in starts)
        depths = _depths(b"".join(line[:1] * reach + line + line[-1:] * reach for line in lines), padded_width, reach)
        drawn += [depths[start : start + width] for start in range(0, rows * padded_width, padded_width)]
    return b"".join(drawn).translate(_INK)


def _depths(pixels: bytes, width: int, reach: int) -> bytes:
    """For the pixel `reach` right of and below each place, half of how much darker it is than its surroundings."""
    own = blurred = as_lanes(pixels) << _FRACTION_BITS
    even, low_bits = in_every_lane(_EVEN << 8, len(pixels)), in_every_lane(0x7FFF, len(pixels))
    for stride in 1, width:
        for distance in _halves(reach) * 2:
            blurred = ((blurred + (blurred >> (LANE_BITS * stride * distance))) >> 1) & low_bits
    depths = blurred + even - (own >> (LANE_BITS * reach * (width + 1)))
    return high_bytes(depths, len(pixels))


def _halves(length: int) -> list[int]:
    """Distances that add up to `length`. Averaging over each in turn averages over that whole length."""
    return [(length + 1) // 2, *_halves(length // 2)] if length else []

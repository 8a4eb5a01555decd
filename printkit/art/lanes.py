"""Pixels as the 16-bit lanes of one long integer, so that plain Python can add or compare them all at once."""

from __future__ import annotations

LANE_BITS = 16


def as_lanes(pixels: bytes) -> int:
    spaced = bytearray(2 * len(pixels))
    spaced[::2] = pixels
    return int.from_bytes(spaced, "little")


def in_every_lane(value: int, count: int) -> int:
    return int.from_bytes(value.to_bytes(2, "little") * count, "little")


def high_bytes(lanes: int, count: int) -> bytes:
    return lanes.to_bytes(2 * count, "little")[1::2]

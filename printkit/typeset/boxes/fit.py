"""Fits a box to a card or a page: larger type if there is room, smaller if there is not, and then more cards."""

from __future__ import annotations

from contextlib import suppress
from math import fsum

from printkit import limits
from printkit.art.drawing import Item, Path, moved
from printkit.typeset.boxes.box import SHRINK_STEPS, SLACK, Box
from printkit.units import Size

_PAGE_ZOOMS = (2.0, 1.7, 1.5, 1.35, 1.28, 1.2, 1.15, 1.1, 1.05)
_PAGE_SHRINKS = (0.94, 0.88)
_TIGHT_PAGE_ZOOM = 0.95  # body text is still 8 pt
_NEARLY_FITS = 1.3
_NARROW_PAGE_ZOOM = 0.75
_FEW_CARDS = 20
_SCRAP = 0.25  # of a page, its heading included
_EARLIER_BREAKS = (0.96, 0.9, 0.82, 0.74)


class DoesNotFit(Exception):
    """Even at the smallest type, and run on where that is allowed."""


def fit_piece(box: Box, size: Size, zoom: float = 1.0, run_on: bool = False) -> list[list[Item]]:
    """A frame for the piece, and one more for each card that it runs on to."""
    tried = []
    for scale in (1.0, *SHRINK_STEPS):
        tried.append(box if scale == zoom == 1 else box.resized(scale, zoom))
        if _fits(tried[-1], size, zoom):
            return [_drawn(tried[-1], size, zoom)]
    if not run_on:
        raise DoesNotFit
    fewest = _parts(tried[-1], size, zoom)
    # Once it runs on anyway, it gets the largest type that needs no further card.
    for larger in tried[:-1] if len(fewest) <= _FEW_CARDS else ():
        with suppress(DoesNotFit):
            if len(parts := _parts(larger, size, zoom)) <= len(fewest):
                return [_drawn(part, size, zoom) for part in parts]
    return [_drawn(part, size, zoom) for part in fewest]


def fit_at_full_size(box: Box, size: Size, zoom: float) -> list[list[Item]]:
    """As many cards as the box needs. Its text shrinks only if some part would fit on no card."""
    try:
        return [_drawn(part, size, zoom) for part in _parts(box.resized(1.0, zoom), size, zoom)]
    except DoesNotFit:
        return fit_piece(box, size, zoom, run_on=True)


def fit_page(box: Box, size: Size, largest: float, shrink: bool = True) -> list[list[Item]]:
    """A small fight is enlarged to fill its page, and one that nearly fits is set a little smaller.

    Without `shrink`, that never takes body text under 8 pt.
    """
    fullness = box.measure(size[0]) / size[1]
    for zoom in _PAGE_ZOOMS:
        if zoom <= largest and fullness * zoom <= 1 and _fits(box, size, zoom):
            return [_drawn(box, size, zoom)]
    for scale in (1.0, *_PAGE_SHRINKS) if shrink and fullness < _NEARLY_FITS else ():
        if _fits(smaller := box if scale == 1 else box.resized(scale, 1.0), size, 1.0):
            return [_drawn(smaller, size, 1.0)]
    try:
        parts = _without_a_scrap(box, size, 1.0)
        if not shrink and 1 < len(parts) <= _FEW_CARDS and _may_save_a_page(parts, size):
            tight = _without_a_scrap(box.resized(1.0, _TIGHT_PAGE_ZOOM), size, _TIGHT_PAGE_ZOOM)
            if len(tight) < len(parts):
                return [_drawn(part, size, _TIGHT_PAGE_ZOOM) for part in tight]
        return [_drawn(part, size, 1.0) for part in parts]
    except DoesNotFit:
        return fit_piece(box, size, zoom=_NARROW_PAGE_ZOOM, run_on=True)


def _may_save_a_page(parts: list[Box], size: Size) -> bool:
    return fsum(part.measure(size[0]) for part in parts) < _NEARLY_FITS * size[1] * (len(parts) - 1)


def _without_a_scrap(box: Box, size: Size, zoom: float) -> list[Box]:
    """A box's pages, with the earlier ones broken sooner where the last would hold next to nothing."""
    parts = _parts(box, size, zoom)
    for share in _EARLIER_BREAKS if 1 < len(parts) <= _FEW_CARDS else ():
        if parts[-1].measure(size[0] / zoom) >= _SCRAP * size[1]:
            break
        with suppress(DoesNotFit):
            if len(evener := _parts(box, (size[0], size[1] * share), zoom)) == len(parts):
                parts = evener
    return parts


def _fits(box: Box, size: Size, zoom: float) -> bool:
    return box.measure(size[0] / zoom) <= size[1] / zoom + SLACK


def _parts(box: Box, size: Size, zoom: float) -> list[Box]:
    parts: list[Box] = []
    rest: Box | None = box
    while rest is not None:
        head, rest = rest.split(size[0] / zoom, size[1] / zoom, force=True)
        if head is None or len(parts) >= limits.PAGES_OF_ONE_PIECE:
            raise DoesNotFit
        parts.append(head)
    return parts


def _drawn(box: Box, size: Size, zoom: float) -> list[Item]:
    items: list[Item] = []
    box.draw(items, 0.0, 0.0, size[0] / zoom, size[1] / zoom)
    items.sort(key=lambda item: type(item) is Path and item.role != "art")  # no fill may hide a fold
    return items if zoom == 1 else [moved(items, 0, 0, zoom)]

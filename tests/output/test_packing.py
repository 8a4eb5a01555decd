"""Packing places every piece once, apart from the others, where straight cuts reach it, and with its back behind it."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import paper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import pipeline, units
from printkit.art.drawing import Group, Rect
from printkit.files.filesystem import MemoryFiles
from printkit.output.impose import grid
from printkit.output.impose.sheets import impose
from printkit.read.flags import read_flags
from printkit.typeset.pieces.piece import Piece

LETTER, MARGIN = units.PAPERS["letter"], units.Margin(18, 18)
SIZES = [(72, 72), (144, 144), (180, 252), (252, 360), (360, 108), (500, 150), (90, 400)]
KINDS = st.lists(st.tuples(st.sampled_from(SIZES), st.sampled_from([0, 3]), st.integers(1, 9)), min_size=1, max_size=5)


def pieces_of(kinds):
    """Each is a rectangle with a colour of its own, and every second one has a back."""
    listed = [(size, gap) for size, gap, count in kinds for _ in range(count)]
    return [
        Piece(
            size, [Rect(0, 0, *size, fill=(n, 0, 0))], [Rect(0, 0, *size, fill=(n, 1, 1))] if n % 2 else None, gap=gap
        )
        for n, (size, gap) in enumerate(listed)
    ]


def can_be_cut_apart(boxes):
    if len(boxes) < 2:
        return True
    for low, high in ((0, 2), (1, 3)):
        for line in {box[high] for box in boxes}:
            before = [box for box in boxes if box[high] <= line + 0.01]
            after = [box for box in boxes if box[low] >= line - 0.01]
            if before and after and len(before) + len(after) == len(boxes):
                return can_be_cut_apart(before) and can_be_cut_apart(after)
    return False


def rectangles(items, place=lambda x, y: (x, y)):
    """The corners of each, from its own top left, by its colour."""
    for item in items:
        if isinstance(item, Rect) and item.fill:
            yield item.fill, [place(x, y) for x, y in ((0, 0), (item.width, 0), (item.width, item.height))]
        elif isinstance(item, Group):
            a, b, c, d, e, f = item.matrix
            inner = lambda x, y, m=(a, b, c, d, e, f): place(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5])  # noqa: E731
            yield from rectangles(item.items, inner)


@given(KINDS, st.sampled_from([0, 8.5]))
def test_every_piece_is_placed_once_where_a_trimmer_can_part_it(kinds, bleed):
    pieces = pieces_of(kinds)
    placed = Counter()
    for page, _, (sheet,), _ in grid.pack(pieces, LETTER, MARGIN, bleed):
        boxes = [(x - bleed, y - bleed, x + p.size[0] + bleed, y + p.size[1] + bleed) for p, x, y in sheet]
        assert min(min(left, top, page[0] - right, page[1] - bottom) for left, top, right, bottom in boxes) > 17.9
        for one, other in combinations(boxes, 2):
            assert min(one[2] - other[0], other[2] - one[0], one[3] - other[1], other[3] - one[1]) < 0.01
        assert can_be_cut_apart(boxes)
        placed.update(color for piece, _, _ in sheet for color, _ in rectangles(piece.front))
    assert placed == Counter(piece.front[0].fill for piece in pieces)


@settings(max_examples=15)
@given(KINDS, st.sampled_from(["long", "short"]))
def test_each_packed_back_is_behind_its_front_and_turns_like_a_page(kinds, duplex):
    path = paper.ROOT / "fight.yaml"
    evening = pipeline.load(
        path, MemoryFiles({str(path): "system: 5e\naids: [round-tracker]"}), read_flags(duplex=duplex)
    )
    kit, pieces = pipeline.make(evening), pieces_of([((72, 72), 0, 2), *kinds])
    sheets, met = impose(pieces, "Card", kit.options, kit.captions, packed=True), 0
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        fronts, like_a_book = dict(rectangles(front.items)), (duplex == "long") == (front.width < front.height)
        for (number, _, _), corners in rectangles(back.items):
            through = [(front.width - x, y) if like_a_book else (x, front.height - y) for x, y in corners]
            top_left, top_right, _ = fronts[number, 0, 0]
            assert [*through[0], *through[1]] == pytest.approx([*top_right, *top_left], abs=0.01)
            met += 1
    assert met == len(pieces) // 2


def test_a_key_is_never_alone_on_its_sheet(desk):
    pdf = desk.build("system: 5e\nstatuses: {Prone: 30}", aid="status-tokens")["status-tokens"]
    assert len(paper.pages(pdf)) == 2 and paper.coverage(paper.picture(pdf, 1)) > 0.06


def test_a_packed_job_has_cut_files_and_says_what_to_load(desk):
    desk.write("fight.yaml", paper.example("evening"))
    done = desk.run("build", "fight.yaml", "--bleed", "2mm", "--format", "pdf", "--format", "svg")
    card, plain = (len(paper.pages(f"out/fight/{job}.pdf")) for job in ("card-stock", "plain-paper"))
    assert done.stdout.splitlines()[-2] == f"In all: {card} sheets of card, {plain} of paper."
    assert len(list(Path("out/fight").glob("card-stock-*.svg"))) == card
    assert paper.print_faults("out/fight/card-stock.pdf") == []


def test_a_diagram_in_a_side_strip_stays_out_of_the_margin(desk):
    desk.write("fight.yaml", paper.example("evening"))
    desk.run("build", "fight.yaml")
    assert paper.print_faults("out/fight/card-stock.pdf") == []

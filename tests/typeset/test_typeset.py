"""Invariants of the typesetter and the imposition, on generated input."""

import itertools

import paper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import units
from printkit.art.drawing import Group, Text
from printkit.art.fonts import built_in_font
from printkit.output.impose import grid
from printkit.typeset.boxes.containers import Column, Row
from printkit.typeset.boxes.fit import DoesNotFit, fit_page, fit_piece
from printkit.typeset.boxes.look import Look
from printkit.typeset.boxes.runs import Run
from printkit.typeset.boxes.tables import Flow, Table
from printkit.typeset.boxes.text import Paragraph

FONT, BOLD = built_in_font("FiraSans-Regular"), built_in_font("FiraSans-Bold")
WORDS = st.lists(st.text("abcdeWM-", min_size=1, max_size=30), min_size=1, max_size=120)


def words_box(words, **look):
    half = len(words) // 2
    runs = [
        Run(" ".join(words[:half]) + " ", FONT, 10, (0, 0, 0), 0),
        Run(" ".join(words[half:]), BOLD, 10, (0, 0, 0), 0),
    ]
    return Paragraph(Look(FONT, **look), runs if len(words) % 2 else [runs[0]._replace(text=" ".join(words))])


def lines(items, scale=1.0, left=0.0, top=0.0):
    """Each line of text as (words, left, baseline, right, size), in the piece's own points."""
    for item in items:
        if isinstance(item, Group):
            yield from lines(
                item.items, scale * item.matrix[0], left + scale * item.matrix[4], top + scale * item.matrix[5]
            )
        elif isinstance(item, Text):
            for index, line in enumerate(item.text.split("\n")):
                x, width = left + scale * item.x, scale * item.size * item.font.widths[line.rstrip()]
                yield line, x, top + scale * (item.y + index * item.leading), x + width, scale * item.size


def check_inside(frames, size):
    for frame in frames:
        drawn = list(lines(frame))
        for _, left, baseline, right, type_size in drawn:
            assert left >= -0.1 and right <= size[0] + 0.1 and 0 < baseline <= size[1] and type_size >= 6.99
        for one, other in itertools.combinations(drawn, 2):
            assert abs(one[2] - other[2]) > 4 or one[3] <= other[1] + 0.1 or other[3] <= one[1] + 0.1


@given(WORDS, st.floats(40, 300), st.floats(50, 300), st.sampled_from([0, 0.5, 1]), st.sampled_from([0.7, 1, 1.5]))
def test_text_runs_on_whole_and_inside_its_piece(words, width, height, align, zoom):
    box = Column(Look(FONT, pad=(4, 4, 4, 4)), [words_box(["T"], repeat=True), words_box(words, align=align)])
    frames = fit_piece(box, (width, height), zoom, run_on=True)
    printed = ["".join(line[0] for line in lines(frame)).replace(" ", "") for frame in frames]
    assert all(text.startswith("T") for text in printed)
    assert "".join(text[1:] for text in printed) == "".join(words)
    check_inside(frames, (width, height))


@given(st.integers(1, 40), st.integers(2, 14), st.floats(150, 500), st.floats(100, 400))
def test_a_table_keeps_every_cell_beside_its_headings(rows, columns, width, height):
    def row(number):
        return Row(
            Look(FONT, gap=4, repeat=not number), [words_box([f"r{number}c{column}"]) for column in range(columns)]
        )

    frames = fit_page(Table(Look(FONT), [row(number) for number in range(rows + 1)]), (width, height), 1.2)
    cells = [[line[0].strip() for line in lines(frame)] for frame in frames]
    body = sorted(cell for page in cells for cell in page if not cell.startswith("r0c") and not cell.endswith("c0"))
    assert body == sorted(f"r{row}c{column}" for row in range(1, rows + 1) for column in range(1, columns))
    for page in cells:
        assert all({f"r0c{cell.partition('c')[2]}", f"{cell.partition('c')[0]}c0"} <= set(page) for cell in page)
    check_inside(frames, (width, height))


@given(st.lists(WORDS, min_size=1, max_size=5), st.integers(1, 3), st.floats(80, 400))
def test_newspaper_columns_keep_the_order(paragraphs, across, height):
    frames = fit_page(Flow(Look(FONT, across=across, gap=6), list(map(words_box, paragraphs))), (400, height), 1.0)
    printed = "".join(line[0] for frame in frames for line in lines(frame))
    assert printed.replace(" ", "") == "".join(map("".join, paragraphs))
    check_inside(frames, (400, height))


def test_text_shrinks_before_it_breaks_a_word_or_gives_up():
    ((word, *_, size),) = lines(fit_piece(words_box(["Unbreakable"]), (50, 50))[0])
    assert word.strip() == "Unbreakable" and 7 <= size < 10
    with pytest.raises(DoesNotFit):
        fit_piece(words_box(["word"] * 200), (50, 50))


@given(
    st.lists(
        st.tuples(st.floats(20, 300), st.floats(20, 300), st.integers(1, 15), st.booleans()), min_size=1, max_size=4
    ),
    st.sampled_from(list(units.PAPERS.values())),
    st.builds(units.Margin, st.floats(0, 30), st.floats(0, 36)),
    st.sampled_from([0, 9]),
)
def test_each_piece_is_placed_once_apart_and_inside_the_margin(kinds, sheet, margin, bleed):
    pieces = [
        grid.Piece((wide, high), [], round=is_round) for wide, high, count, is_round in kinds for _ in range(count)
    ]
    ((page, _, sheets, _),) = grid.arrange(pieces, sheet, margin, bleed)
    assert [id(placed.piece) for one in sheets for placed in one] == list(map(id, pieces))
    for one in sheets:
        boxes = [(x - bleed, y - bleed, x + piece.size[0] + bleed, y + piece.size[1] + bleed) for piece, x, y in one]
        across, down = margin if page == sheet else margin[::-1]
        assert all(min(a, page[0] - c) > across - 0.02 and min(b, page[1] - d) > down - 0.02 for a, b, c, d in boxes)
        for first, second in itertools.combinations(boxes, 2):
            assert min(first[2] - second[0], second[2] - first[0], first[3] - second[1], second[3] - first[1]) < 0.02


def test_a_loop_over_one_item_twice_still_reads_the_names_around_it(desk):
    desk.write("layouts/tag.yaml", "size: 60x20mm")
    rows = "{for: hero in party, text: '{{ hero.name }}-{{ number }}'}, {for: hero in party, text: '{{ hero.name }}!'}"
    desk.write("templates/tag.yaml", f"pieces: [{{for: 'number in [1, 2]', front: {{row: [{rows}]}}}}]")
    pdf = desk.build("system: 5e\nparty: [{name: Wren}]\naids: [tag]")["tag"]
    assert [paper.text(pdf).count(word) for word in ("Wren-1", "Wren-2", "Wren!")] == [1, 1, 2]

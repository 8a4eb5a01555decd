"""Crop marks, rulers, rows and disguises, measured on the PDF."""

import math

import paper
import pdfplumber
import pytest
from paper import MM
from PIL import ImageChops
from plain import write_aid

FIGHT = "system: 5e\naids: [tags]\n"


def strokes(pdf):
    """Each straight stroke that can be seen, as its two ends."""
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        seen = [line for line in page.lines if line["stroke"] and line["stroking_color"] not in (1, (1, 1, 1))]
        return [sorted(line["pts"]) for line in seen if not (line["dash"] and line["dash"][0])]


def fills(pdf):
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        red = [box for box in page.rects + page.curves if box["fill"] and box["non_stroking_color"] == (1, 0, 0)]
        return [(box["x0"], box["top"], box["x1"], box["bottom"]) for box in red]


def reach(lines, corner, axis, outward):
    """From how far to how far a mark runs away from the corner, in line with its edge."""
    in_line = [ends for ends in lines if all(abs(end[1 - axis] - corner[1 - axis]) < 0.05 for end in ends)]
    spans = [sorted((end[axis] - corner[axis]) * outward for end in ends) for ends in in_line]
    return min((span for span in spans if span[0] > -0.05), default=None)


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("sheet", ["letter", "a4"])
def test_crop_marks_point_away_from_each_corner(desk, bleed, sheet):
    write_aid(desk, "tags", "{copies: 4, front: {box: , fill: '#ff0000'}}", "size: 3x2in")
    pdf = desk.build(FIGHT, bleed=f"{bleed}mm", paper=sheet)["tags"]
    lines, extra = strokes(pdf), bleed * MM
    trims = [(left + extra, top + extra, right - extra, bottom - extra) for left, top, right, bottom in fills(pdf)]
    assert [(box[2] - box[0], box[3] - box[1]) for box in trims] == [pytest.approx((216, 144), abs=0.05)] * 4
    rim = [edge(box[side] for box in trims) for side, edge in enumerate((min, min, max, max))]
    for box in trims:
        for side, outward in enumerate((-1, -1, 1, 1)):
            axis, on_rim = side % 2, abs(box[side] - rim[side]) < 0.05
            for across in (box[1 - axis], box[3 - axis]) if on_rim or bleed else ():
                corner = (across, box[side]) if axis else (box[side], across)
                start, end = reach(lines, corner, axis, outward)
                assert start <= 2 and (start > 0.5) == bool(bleed)
                assert end >= extra + 5 if on_rim else end == pytest.approx(extra, abs=0.05)
    middles = [((one[0] + other[0]) / 2, (one[1] + other[1]) / 2) for one, other in lines]
    assert not [(x, y) for x, y in middles for box in trims if box[0] <= x <= box[2] and box[1] <= y <= box[3]]


@pytest.mark.parametrize(("sheet", "size"), [("letter", "2x1in"), ("a4", "2x1in"), ("letter", "2.5x3.5in")])
def test_the_rulers_are_as_long_as_they_say(desk, sheet, size):
    write_aid(desk, "tags", "{copies: 9, front: {text: Tag}}", f"size: {size}")
    pdf = desk.build(FIGHT, paper=sheet)["tags"]
    assert paper.lacking(pdf, "2 in", "5 cm") == []
    lines = strokes(pdf)
    for length, parts in (144, 8), (50 * MM, 10):
        ((start, end),) = [(a, b) for a, b in lines if math.dist(a, b) == pytest.approx(length, abs=0.02)]
        axis = int(start[0] == end[0])
        standing = [ends for ends in lines if ends[0][axis] == ends[1][axis]]
        ticks = [a[axis] - start[axis] for a, b in standing if start[1 - axis] in (a[1 - axis], b[1 - axis])]
        on_it = sorted(tick for tick in ticks if -0.02 < tick < length + 0.02)
        assert on_it == pytest.approx([length * part / parts for part in range(parts + 1)], abs=0.02)


@pytest.mark.parametrize("kind", ["column", "table"])
def test_a_row_is_as_high_as_its_tallest_cell_and_its_padding(desk, kind):
    def row(*heights, more=""):
        cells = ", ".join(f"{{box: , width: 20pt, height: {height}pt}}" for height in heights)
        return f"{{fill: '#ff0000', {more} row: [{cells}]}}"

    rows = row(10, 30), row(25, 5), row(10, 10, more="pad: 4pt,"), row(10, 10, more="height: 40pt,")
    write_aid(desk, "tags", f"front: {{column: [{{{kind}: [{', '.join(rows)}]}}]}}", "size: 3x4in")
    boxes = sorted(fills(desk.build(FIGHT)["tags"]), key=lambda box: box[1])
    assert [bottom - top for _, top, _, bottom in boxes] == pytest.approx([30, 25, 18, 40], abs=0.02)
    assert [box[1] for box in boxes[1:]] == pytest.approx([box[3] for box in boxes[:-1]], abs=0.02)


@pytest.mark.parametrize("kind", ["column", "table"])
def test_a_row_grows_by_a_line_when_its_text_wraps(desk, kind):
    cells = ["Wide", "Wide Wide", "Wide Wide Wide"]
    rows = [f"{{fill: '#ff0000', row: [{{text: {words}, grow: 1, size: 10, leading: 1.5}}]}}" for words in cells]
    write_aid(desk, "tags", f"front: {{column: [{{{kind}: [{', '.join(rows)}]}}]}}", "size: 0.5x4in")
    heights = sorted(bottom - top for _, top, _, bottom in fills(desk.build(FIGHT)["tags"]))
    assert heights == pytest.approx([15, 30, 45], abs=0.02)


def icons(desk, npcs):
    write_aid(desk, "tags", "{for: who in npcs, front: {icon: '{{ who.icon }}', size: 50}}", audience="players")
    return paper.picture(desk.build(f"{FIGHT}npcs: [{npcs}]")["tags"])


def differ(one, other):
    return bool(ImageChops.difference(one, other).getbbox())


@pytest.mark.parametrize("creature", ["{name: Ash, type: dragon%s}", "{name: Wolf%s}", "{from: Zombie%s}"])
@pytest.mark.parametrize("theme", ["version: 1", "icons: {dragon: fire, undead: waves}"])
def test_a_disguised_npc_has_an_icon_that_tells_nothing(desk, creature, theme):
    """The alias means nothing, so that it suggests no picture of its own."""
    desk.write("templates/theme.yaml", theme)
    disguised = icons(desk, creature % ", alias: Qoth")
    assert not differ(disguised, icons(desk, "{name: Bel, type: fiend, alias: Qoth}"))
    assert paper.coverage(disguised) > 0


def test_an_open_npc_shows_its_type_and_an_impostor_that_of_the_kind_it_apes(desk):
    assert differ(icons(desk, "{name: Ash, type: dragon}"), icons(desk, "{name: Ash, type: undead}"))
    ooze, impostor = "{name: Qoth, type: ooze}", "{name: Ash, type: dragon, alias: Qoth}"
    assert not differ(icons(desk, f"{ooze}, {impostor}"), icons(desk, f"{ooze}, {ooze}"))

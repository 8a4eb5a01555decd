"""Cut files, a cutter's registration marks, and the boxes of a PDF with bleed."""

import re
from pathlib import Path
from xml.etree import ElementTree

import paper
import pdfplumber
import pypdf
import pytest
from paper import MM
from PIL import ImageOps

DECK = "system: illevar\naids: [ability-cards]\ncards: [{name: Trip, count: %d}]"
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"


def by_id(path):
    return {each.get("id"): each for each in ElementTree.parse(path).iter()}


def extent(element):
    numbers = [float(each) for path in element.iter() for each in re.findall(r"[\d.]+", path.get("d", ""))]
    return min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])


def inked(picture, box):
    """The extent of the ink in a box, in millimetres from the page's corner. The picture has 5 pixels to each."""
    found = ImageOps.invert(picture.convert("L").crop([round(5 * edge) for edge in box])).getbbox()
    return [edge / 5 + box[index % 2] for index, edge in enumerate(found)]


@pytest.mark.parametrize(
    ("options", "inset"), [({}, 10), ({"paper": "a4", "bleed": "3mm"}, 10), ({"margin": "14mm"}, 14)]
)
def test_the_marks_are_alone_in_their_corners_and_the_svg_has_them_in_the_same_places(desk, options, inset):
    fight = "system: scs\nparty: [Wren]\nnpcs: [6 orcs]\naids: [action-cycle, initiative-tents, status-tokens]"
    pdf = desk.build(fight, marks="silhouette", format=["pdf", "svg"], pack=True, **options)["card-stock"]
    assert paper.print_faults(pdf) == []
    for number, page in enumerate(pypdf.PdfReader(pdf).pages):
        svg, picture = by_id(f"out/fight/card-stock-{number + 1}.svg"), paper.picture(pdf, number, dpi=127)
        right, bottom = page.mediabox.width / MM - inset, page.mediabox.height / MM - inset
        marks = {
            "tl": (inset, inset, inset + 5, inset + 5),
            "tr": (right - 20, inset, right, inset + 20),
            "bl": (inset, bottom - 20, inset + 20, bottom),
        }
        for corner, box in marks.items():
            assert extent(svg[f"regmark-{corner}"]) == pytest.approx(box, abs=0.01)
            around = box[0] - 2, box[1] - 2, box[0] + 22, box[1] + 22
            assert inked(picture, around) == pytest.approx(box, abs=0.5)
        cuts = extent(svg["cut"])
        assert min(cuts[0] - inset, cuts[1] - inset, right - cuts[2], bottom - cuts[3]) >= -0.01
        assert "regmark" in svg["regmark"].get(LABEL).lower() and "print" in svg["page"].get(LABEL).lower()


def test_cuts_lie_on_the_printed_lines_inside_the_pages_outline(desk):
    pdf = desk.build(DECK % 6, marks="silhouette", format=["pdf", "svg"], duplex="long")["ability-cards"]
    svg = by_id("out/fight/ability-cards-1.svg")
    with pdfplumber.open(pdf) as document:
        front, back = document.pages
        outline = [float(svg["page"][0].get(key)) * MM for key in ("x", "y", "width", "height")]
        assert outline == pytest.approx([0, 0, front.width, front.height], abs=0.01)
    left, top, right, bottom = extent(svg["cut"])
    assert (right - left, bottom - top) == pytest.approx((3 * 63.5, 2 * 88.9), abs=0.01)
    across_the_first_cut = left + 10, top - 5, left + 50, top + 1
    assert inked(paper.picture(pdf, dpi=127), across_the_first_cut)[1] == pytest.approx(top, abs=0.3)
    assert paper.picture(pdf, 1, dpi=127).convert("L").getpixel((62, 62)) == 255
    assert not Path("out/fight/ability-cards-2.svg").exists()


def test_a_page_with_no_cuts_has_no_svg_and_no_marks(desk):
    fight = "system: scs\nnpcs: [orc]\naids: [cheat-sheet]"
    plain = desk.build(fight)["cheat-sheet"].read_bytes()
    (only,) = desk.build(fight, marks="silhouette", format=["pdf", "svg"]).values()
    assert only.read_bytes() == plain


def test_a_cut_file_stays_only_while_it_lines_up(desk):
    svg = desk.build(DECK % 2, format="svg")["ability-cards-1"]
    desk.build(DECK % 2, ink="gray")
    assert svg.exists()
    desk.build(DECK % 2, marks="silhouette")
    assert not svg.exists()


def test_a_piece_that_would_cover_the_marks_is_refused(desk):
    fault = desk.fault("system: illevar\ncards: [Trip]\naids: [{ability-cards: {size: 7x9in}}]", marks="silhouette")
    assert "the cutter's marks" in fault and "--paper a4" in fault


def test_sheets_with_bleed_have_a_trim_box_and_a_bleed_box(desk):
    options = {"bleed": "3mm", "duplex": "long", "offset": "1mm,0", "format": ["pdf", "svg"]}
    front, back = pypdf.PdfReader(desk.build(DECK % 1, **options)["ability-cards"]).pages
    left, top, right, bottom = (edge * MM for edge in extent(by_id("out/fight/ability-cards-1.svg")["cut"]))
    width, height = front.mediabox.width, front.mediabox.height
    assert list(front.trimbox) == pytest.approx([left, height - bottom, right, height - top], abs=0.01)
    assert back.trimbox.left == pytest.approx(width - right + MM, abs=0.01)
    for page in front, back:
        beyond = [(outer - inner) / MM for outer, inner in zip(page.bleedbox, page.trimbox, strict=True)]
        assert beyond == pytest.approx([-3, -3, 3, 3], abs=0.01)
    assert "/TrimBox" not in pypdf.PdfReader(desk.build(DECK % 1)["ability-cards"]).pages[0]

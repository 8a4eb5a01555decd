import paper
import pypdfium2
import pytest
from PIL import ImageChops

from printkit import units
from printkit.diagnostics import Fault

NINE_CARDS = "system: illevar\naids: [ability-cards]\ncards: [{name: Shove, text: Back you go., count: 9}]"


@pytest.mark.parametrize(
    ("typed", "in_mm"),
    [
        ("6mm", (6, 6)),
        ("6mm,13mm", (6, 13)),
        ("0, 1cm", (0, 10)),
        ("6,5mm", (6.5, 6.5)),
        ("6,5 mm,12,5 mm", (6.5, 12.5)),
        (["1in", "2mm"], (25.4, 2)),
    ],
)
def test_a_margin_is_one_length_or_two(typed, in_mm):
    assert [edge / units.MM for edge in units.margin(typed)] == pytest.approx(in_mm)


@pytest.mark.parametrize("typed", ["6, 13", "6mm,", "1mm,2mm,3mm", "6mm,-1mm"])
def test_a_margin_that_is_unsure_is_refused(typed):
    with pytest.raises(Fault):
        units.margin(typed)


@pytest.mark.parametrize(("options", "sheets"), [({}, 2), ({"margin": "0.25in"}, 1), ({"paper": "a4"}, 1)])
def test_nine_cards_take_one_sheet_where_the_printer_allows(desk, options, sheets):
    assert len(paper.pages(desk.build(NINE_CARDS, **options)["ability-cards"])) == sheets


@pytest.mark.parametrize(("margin", "sides", "ends"), [(None, 18, 36), ("40pt,60pt", 40, 60)])
def test_the_ends_of_the_paper_stay_clear_however_a_page_is_turned(desk, margin, sides, ends):
    kit = desk.build(NINE_CARDS, aids=["ability-cards", "cheat-sheet", "hit-table"], margin=margin)
    for page in (page for pdf in kit.values() for page in pypdfium2.PdfDocument(pdf)):
        upright = page.render(rotation=90 * (page.get_width() > page.get_height())).to_pil().convert("L")
        left, top, right, bottom = ImageChops.invert(upright).getbbox()
        assert min(left, 612 - right) >= sides - 1 and min(top, 792 - bottom) >= ends - 1


def test_a_piece_that_needs_the_ends_prints_true_with_a_note_unless_a_margin_is_stated(desk):
    text = "system: 5e\naids: [{screen-insert: {size: 8x10.2in}}]"
    desk.write("fight.yaml", text)
    done = desk.run("build", "fight.yaml", "--strict")
    assert done.exit_code == 0 and "last half inch" in done.output
    assert "does not fit" in desk.fault(text, margin="0.25in,0.5in")

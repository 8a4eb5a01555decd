"""A size that is asked for is printed true, or refused with one that would fit. Sizes are measured on the PDF."""

import re
from pathlib import Path

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import MM
from plain import write_aid

import printkit

FIGHT = "system: 5e\nparty: [{name: Wren, spells: [Light]}]\nnpcs: [Goblin]\ncards: [{name: Trip, text: It falls.}]\n"
SWATCH = "{box: , grow: 1, fill: '#ff0000'}"
SIZED = ["ability-cards", "spell-cards", "stat-cards", "initiative-tents", "screen-insert", "status-tokens"]
SIZED += ["turn-order-cards", "zone-cards"]


def swatches(pdf):
    """The sides of each red piece in mm, the shorter first."""
    with pdfplumber.open(pdf) as document:
        shapes = [shape for page in document.pages for shape in page.rects + page.curves]
    red = [shape for shape in shapes if shape["fill"] and tuple(shape["non_stroking_color"]) == (1, 0, 0)]
    return [sorted(round(shape[side] / MM, 1) for side in ("width", "height")) for shape in red]


def rules_apart(pdf, side):
    """The distances in mm between the first page's dashed or dotted lines, across (`x0`) or down (`top`)."""
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        flat = "width" if side == "x0" else "height"
        places = {line[side] for line in page.lines if line["dash"] and line["dash"][0] and line[flat] < 0.01}
    return {round(abs(one - other) / MM, 1) for one in places for other in places}


def offered(fault):
    return re.search(r"holds up to (\d+x\d+mm) \((\S+in)\)", fault).groups()


@pytest.mark.parametrize("aid", SIZED)
@pytest.mark.parametrize(("size", "sheet"), [("11x8.5in", "letter"), ("a5", "a5")])
def test_a_piece_as_large_as_its_paper_is_refused(desk, aid, size, sheet):
    fault = desk.fault(FIGHT + f"aids:\n  - {aid}: {{size: {size}}}", paper=sheet)
    assert fault.startswith("fight.yaml:6:") and "does not fit" in fault and "--paper" in fault


def test_a_poker_card_is_not_shrunk_to_paper_of_its_own_size(desk):
    assert "does not fit" in desk.fault(FIGHT, aid="ability-cards", paper="2.5x3.5in")


def test_the_size_that_a_refusal_offers_is_printed_true(desk):
    in_mm, _ = offered(desk.fault("system: 5e", aids=[{"screen-insert": {"size": "11x8.5in"}}]))
    pdf = desk.build("system: 5e", aids=[{"screen-insert": {"size": in_mm}}])["screen-insert"]
    width, height = map(float, re.findall(r"\d+", in_mm))
    assert width in rules_apart(pdf, "x0") and height in rules_apart(pdf, "top")


@given(
    st.tuples(st.integers(20, 310), st.integers(20, 310)) | st.sampled_from([(210, 297), (210, 148), (100, 150)]),
    st.sampled_from(["letter", "a4", "a5", "100x150mm"]),
    st.sampled_from(["0", "0.25in", "15mm"]),
    st.sampled_from([0, 3]),
    st.sampled_from(["none", "long", "fold"]),
    st.booleans(),
)
def test_any_size_is_true_or_refused_with_one_that_fits(size, sheet, margin, bleed, duplex, pack):
    def build(written):
        for folder, text in (
            ("templates", f"pieces: [{{front: {SWATCH}, back: {{text: B}}}}]"),
            ("layouts", f"size: {written}"),
        ):
            Path(folder).mkdir(exist_ok=True)
            Path(folder, "tags.yaml").write_text(text, "utf-8")
        Path("fight.yaml").write_text("system: 5e\naids: [tags]", "utf-8")
        options = {"paper": sheet, "margin": margin, "bleed": f"{bleed}mm", "duplex": duplex, "pack": pack}
        paths = {path.name: path for path in printkit.build("fight.yaml", **options)}
        return swatches(paths["card-stock.pdf" if pack else "tags.pdf"])

    try:
        printed = build("{}x{}mm".format(*size))
    except printkit.PrintkitError as refused:
        (fault,) = map(str, refused.diagnostics)
        assert "tags.yaml:1:" in fault
        in_mm, in_inches = offered(fault)
        assert build(in_inches)
        size, printed = tuple(map(int, re.findall(r"\d+", in_mm))), build(in_mm)
    bled = size[0] + bleed * (1 if duplex == "fold" else 2), size[1] + 2 * bleed
    assert sorted(size) in printed or sorted(bled) in printed


def test_a_layout_of_whole_pages_keeps_a_size_of_its_own(desk):
    write_aid(desk, "tags", f"front: {SWATCH}", "kind: pages\nsize: a5")
    assert swatches(desk.build("system: 5e", aid="tags")["tags"]) == [[148, 210]]
    with pdfplumber.open(desk.build("system: 5e", aid="tags", paper="a5")["tags"]) as document:
        assert round(document.pages[0].width / MM) == 148


def test_an_upright_and_a_lying_piece_each_get_the_page_their_way_round(desk):
    pieces = f"front: {SWATCH}\n  - {{part: lying, front: {SWATCH}}}"
    write_aid(desk, "tags", pieces, "size: 180x250mm\nparts: {lying: {size: 250x180mm}}")
    assert swatches(desk.build("system: 5e", aid="tags")["tags"]) == [[180, 250]] * 2


@pytest.mark.parametrize("sheet", ["letter", "a4", "legal"])
def test_the_fold_out_has_the_width_and_the_spine_asked_for(desk, sheet):
    aids = [{"action-cycle": {"width": "180mm", "thickness": "20mm"}}]
    pdf = desk.build("system: 5e", aids=aids, paper=sheet)["action-cycle"]
    assert 180 in rules_apart(pdf, "x0") and 20 in rules_apart(pdf, "top")


def test_the_widest_fold_out_that_is_offered_can_be_made(desk):
    fault = desk.fault("system: scs", aids=[{"action-cycle": {"width": "99in"}}], paper="a4")
    assert desk.build(
        "system: scs", aids=[{"action-cycle": {"width": re.search(r"use (\d+in)", fault)[1]}}], paper="a4"
    )


def test_paper_with_no_room_for_a_fold_out_is_refused(desk):
    aids = [{"action-cycle": {"width": "7in"}}]
    assert "no room" in desk.fault("system: 5e", aids=aids, paper="45x200mm", bleed="12mm")


def test_a_tent_layout_of_the_first_release_keeps_its_size(desk):
    desk.write("layouts/initiative-tents.yaml", 'size: "{{ aid.size }}"\noptions: {size: {default: 60x100mm}}')
    assert 60 in rules_apart(desk.build(FIGHT, aid="initiative-tents")["initiative-tents"], "x0")

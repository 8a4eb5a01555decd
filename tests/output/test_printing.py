"""Sizes, backs, inks and formats, measured on the files themselves."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import paper
import pdfplumber
import pypdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from paper import MM, SYSTEMS, example
from PIL import Image, ImageChops

DECK = "system: illevar\naids: [ability-cards]\ncards: [{name: Trip, count: %d}]"


def gaps(values):
    ordered = sorted({round(value, 2) for value in values})
    return {round(after - before, 1) for before, after in zip(ordered, ordered[1:], strict=False)}


@pytest.mark.parametrize(("sheet", "margin"), [("letter", "0.25in"), ("a4", None)])
def test_nine_poker_cards_at_their_exact_pitch(desk, sheet, margin):
    pdf = desk.build(DECK % 18, paper=sheet, margin=margin)["ability-cards"]
    spots = paper.spots(pdf, "Trip")
    assert (len(spots), gaps(x for x, *_ in spots), gaps(y for _, y, *_ in spots)) == (9, {180}, {252})
    assert paper.lacking(pdf, "page 2 of 2", "5 cm", "2 in") == []


@pytest.mark.parametrize(
    ("sheet", "size"), [("tabloid", (792, 1224)), ("a5", (419.5, 595.3)), ("280x200mm", (566.9, 793.7))]
)
def test_the_page_is_the_paper(desk, sheet, size):
    box = pypdf.PdfReader(desk.build("system: scs", aid="cheat-sheet", paper=sheet)["cheat-sheet"]).pages[0].mediabox
    assert (box.width, box.height) == pytest.approx(size, abs=0.1)


def numbered_deck(desk, size, count, backs_every, **options):
    """Pieces that are one dark rectangle with their number in it, on each side that they have."""
    desk.write("layouts/deck.yaml", f"size: {size[0]}x{size[1]}mm")
    side = "{fill: '#c0c0c0', text: '%s{{ n }}.', align: center, valign: middle}"
    pieces = [
        f"- {{for: 'n in [{n}]', front: {side % 'F'}{f', back: {side % chr(66)}' * (n % backs_every == 0)}}}"
        for n in range(count)
    ]
    desk.write("templates/deck.yaml", "pieces:\n" + "\n".join(pieces))
    return desk.build("system: scs\naids: [deck]", **options)["deck"]


def middles(pdf, number):
    with pdfplumber.open(pdf) as document:
        page = document.pages[number]
        return (
            page.width,
            page.height,
            [((box["x0"] + box["x1"]) / 2, (box["y0"] + box["y1"]) / 2) for box in page.rects],
        )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(
    sheet=st.sampled_from(["letter", "a4", "legal", "a3", "a5", "200x280mm"]),
    size=st.tuples(st.integers(30, 120), st.integers(30, 120)),
    count=st.integers(1, 14),
    backs_every=st.integers(1, 3),
    edge=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from(["0", "3mm"]),
)
def test_each_back_is_behind_its_front_and_upright(desk, sheet, size, count, backs_every, edge, bleed):
    pdf = numbered_deck(desk, size, count, backs_every, paper=sheet, duplex=edge, bleed=bleed)
    texts, seen = paper.pages(pdf), []
    assert pypdf.PdfReader(pdf).viewer_preferences["/Duplex"] == f"/DuplexFlip{edge.title()}Edge"
    for front in range(0, len(texts), 2):
        width, height, fronts = middles(pdf, front)
        numbers = [int(n) for n in re.findall(r"F(\d+)\.", texts[front])]
        sideways = (edge == "long") == (height > width)
        backs = middles(pdf, front + 1)[2]
        wanted = [(n, spot) for n, spot in zip(sorted(numbers), fronts, strict=True) if n % backs_every == 0]
        for (n, (x, y)), back in zip(wanted, backs, strict=True):
            assert back == pytest.approx((width - x, y) if sideways else (x, height - y), abs=0.1 * MM)
            ((*label, _, angle),) = paper.spots(pdf, f"B{n}.", front + 1)
            assert label == pytest.approx(back, abs=12) and angle == (0 if sideways else 180)
        seen += numbers
    assert sorted(seen) == list(range(count))


def test_the_offset_moves_backs_only(desk):
    plain = [middles(numbered_deck(desk, (60, 90), 2, 1, duplex="long"), page)[2] for page in (0, 1)]
    assert desk.run("calibrate", "--save", "2,-1.5").exit_code == 0
    for options, (right, up) in (({}, (2, -1.5)), ({"offset": "1mm,3mm"}, (1, 3))):
        pdf = numbered_deck(desk, (60, 90), 2, 1, duplex="long", **options)
        assert middles(pdf, 0)[2] == plain[0]
        assert middles(pdf, 1)[2] == [pytest.approx((x + right * MM, y + up * MM), abs=0.01) for x, y in plain[1]]


@pytest.mark.parametrize("edge", ["long", "short"])
def test_the_offset_holds_on_a_wide_page_as_it_was_measured_on_an_upright_one(desk, edge):
    wide = numbered_deck(desk, (63, 88), 8, 1, duplex=edge)
    assert middles(wide, 0)[:2] == (792, 612)
    pdf = numbered_deck(desk, (63, 88), 8, 1, duplex=edge, offset="1mm,3mm")
    (width, height, fronts), (*back_page, backs) = middles(pdf, 0), middles(pdf, 1)
    assert [width, height] == back_page == [612, 792] and len(fronts) == 8
    behind = [(width - x, y) if edge == "long" else (x, height - y) for x, y in fronts]
    assert backs == [pytest.approx((x + 1 * MM, y + 3 * MM), abs=0.01) for x, y in behind]


def test_a_folded_back_is_beside_its_front(desk):
    front, back = middles(numbered_deck(desk, (60, 90), 1, 1, duplex="fold"), 0)[2]
    assert (back[0] - front[0], back[1] - front[1]) == pytest.approx((60 * MM, 0), abs=0.01)


def test_bleed_extends_the_art_and_keeps_the_cut(desk):
    pdf = numbered_deck(desk, (60, 90), 2, 1, bleed="3mm", format=["pdf", "svg"])
    with pdfplumber.open(pdf) as document:
        assert {(round(box["width"] / MM), round(box["height"] / MM)) for box in document.pages[0].rects} == {(66, 96)}
    xs = re.findall(r"[ML] ([\d.]+)", Path("out/fight/deck-1.svg").read_text())
    assert gaps(map(float, xs)) == {60, 6}


def test_the_calibration_sheet_is_true(desk):
    desk.run("calibrate", "--paper", "a4")
    pdf = Path("out/calibration.pdf")
    with pdfplumber.open(pdf) as document:
        front, back = document.pages
        assert {100, 101.6} <= {round(line["width"] / MM, 1) for line in front.lines + front.curves}
        (grid,) = back.rects
        assert (grid["x0"] / MM, grid["x1"] / MM, grid["y0"] / MM) == pytest.approx((95, 115, 138.5), abs=0.01)
    assert paper.print_faults(pdf) == [] and paper.lacking(pdf, "calibrate --save 1.5", "--save-margin") == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_gray_has_no_colour_and_saver_little_ink(desk, system):
    for ink in ("gray", "saver"):
        for name, pdf in desk.build(example(system), ink=ink, duplex="long").items():
            for page in (paper.picture(pdf, number) for number in range(len(paper.pages(pdf)))):
                assert ImageChops.difference(page, page.convert("L").convert("RGB")).getbbox() is None, name
                assert ink == "gray" or paper.coverage(page) < 0.1, name


def test_two_runs_give_the_same_bytes(monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        flags = ["-o", seed, "--merge", "--duplex", "long", "--bleed", "2mm"]
        subprocess.run(
            [sys.executable, "-m", "printkit", "demo", "illevar", "5e", *flags], check=True, capture_output=True
        )
    first, second = ([path.read_bytes() for path in sorted(Path(seed).rglob("*.pdf"))] for seed in "12")
    assert first == second and len(first) >= 20


def test_a_merged_duplex_kit_starts_each_aid_on_a_fresh_sheet(desk):
    kit = desk.build(example("illevar"), merge=True, duplex="long")
    merged = pypdf.PdfReader(kit["fight"])
    starts = [merged.get_destination_page_number(mark) for mark in merged.outline]
    assert len(starts) == len(kit) - 1 and all(start % 2 == 0 for start in starts)
    assert paper.pages(kit["fight"])[1] == ""


def test_png_and_svg_are_true_to_size_and_stale_pages_go(desk):
    desk.build(DECK % 19, format=["png", "svg"])
    desk.write("out/fight/mine-3.png", "keep")
    desk.build(DECK % 1, format=["png", "svg"], paper="a4")
    assert sorted(path.name for path in Path("out/fight").iterdir()) == [
        "ability-cards-1.png",
        "ability-cards-1.svg",
        "mine-3.png",
    ]
    with Image.open("out/fight/ability-cards-1.png") as png:
        assert png.size == pytest.approx((2480, 3508), abs=1) and round(png.info["dpi"][0]) == 300
    svg = ElementTree.parse("out/fight/ability-cards-1.svg").getroot()
    points = re.findall(r"[ML] ([\d.]+) ([\d.]+)", svg[0][0].get("d"))
    assert (svg.get("width"), gaps(float(x) for x, _ in points), gaps(float(y) for _, y in points)) == (
        "210.000mm",
        {63.5},
        {88.9},
    )


def test_the_accordion_has_tabs_marks_and_whole_words(desk):
    pdf = desk.build("system: scs\naids: [{action-cycle: {width: 21in}}]", format=["pdf", "svg"])["action-cycle"]
    first, second, third = paper.pages(pdf)
    assert "A: glue" in first and "B: glue" in second and "glue" not in third
    assert ["Moves + Misc." in second, "CYCLE 2" in second, "10" in third] == [True] * 3
    assert paper.print_faults(pdf) == []
    cut, fold, _ = ElementTree.parse("out/fight/action-cycle-1.svg").getroot()
    assert gaps(map(float, re.findall(r"[ML] ([\d.]+)", cut[0].get("d")))) == {177.8, 12} and len(fold) == 3


def test_a_piece_that_cannot_fit_says_what_would(desk):
    fault = desk.fault("system: illevar\ncards: [Trip]\naids:\n  - ability-cards: {size: 9x12in}")
    assert fault.startswith("fight.yaml:4:") and "--paper tabloid" in fault and "203x246mm" in fault


def test_no_line_is_too_thin(desk):
    kit = desk.build(
        example("illevar"), aids=[{"ability-cards": {"size": "mini"}}, {"status-tokens": {"size": "20mm"}}], ink="saver"
    )
    for pdf in kit.values():
        with pdfplumber.open(pdf) as document:
            shapes = [
                shape for page in document.pages for shape in page.lines + page.rects + page.curves if shape["stroke"]
            ]
            assert min(shape["linewidth"] for shape in shapes) >= 0.4

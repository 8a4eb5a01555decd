"""A map on paper: true to scale across its joins, whole, and on few sheets."""

import io
import json
import re

import paper
import pdfplumber
import pypdf
import pytest
from PIL import Image, ImageDraw

DPI = 100
AIDS = "aids: [battle-map]\n"


def chequers(name, columns, rows, pitch=50.0):
    """Each square has a colour that tells its column and its row."""
    picture = Image.new("RGB", (columns, rows))
    picture.putdata([(20 + 10 * x, 20 + 10 * y, 60 + 120 * ((x + y) % 2)) for y in range(rows) for x in range(columns)])
    picture.resize((round(columns * pitch), round(rows * pitch)), Image.Resampling.NEAREST).save(name)


def built(desk, keys, more="", **options):
    return desk.build(f"system: 5e\n{AIDS}map: {{image: a.png, {keys}}}\n{more}", **options)["battle-map"]


def runs(levels):
    """Where each square starts along a line of pixels, by the blue that tells one from the next."""
    dark = [level < 120 for level in levels]
    return [at for at in range(1, len(dark)) if dark[at] != dark[at - 1]]


def map_on(pdf, number):
    """The printed picture of a page, cut out along its frame."""
    page = paper.picture(pdf, number, DPI)
    above_the_label = page.crop((0, 0, page.width, page.height - round(1.4 * DPI)))
    return page.crop(above_the_label.getchannel("B").point(lambda level: 255 * (level < 200)).getbbox())


@pytest.mark.parametrize(
    ("options", "square"), [({}, 1), ({"paper": "a4"}, 1), ({"large_print": True}, 1), ({}, 25 / 25.4)]
)
def test_a_square_is_true_across_a_join(desk, options, square):
    chequers("a.png", 13, 8, pitch=70.3)
    pdf = built(desk, f"squares: 13x8, square: {square}in", **options)
    first, second = map_on(pdf, 0), map_on(pdf, 1)
    assert len(paper.pages(pdf)) == 2
    join, row = round(7 * square * DPI), round(2.5 * square * DPI)
    assert first.getpixel((join + 8, row)) == pytest.approx(second.getpixel((8, row)), abs=6)  # the overlap
    table = Image.new("RGB", (join + second.width, first.height))
    table.paste(first)
    table.paste(second.crop((2, 0, *second.size)), (join + 2, 0))
    across = runs(table.getchannel("B").crop((5, row, table.width - 5, row + 1)).tobytes())
    down = runs(table.getchannel("B").crop((join + 50, 5, join + 51, table.height - 5)).tobytes())
    lines = [line * square * DPI - 5 for line in range(1, 13)]
    assert across == pytest.approx(lines, abs=2.5) and down == pytest.approx(lines[:7], abs=2.5)
    columns = [round(table.getpixel((round((x + 0.5) * square * DPI), row))[0] / 10) - 2 for x in range(13)]
    assert columns == list(range(13))


@pytest.mark.parametrize(
    ("columns", "rows", "size", "sheets"),
    [(8, 9, "letter", 1), (9, 8, "letter", 1), (10, 10, "letter", 2), (15, 9, "letter", 2), (9, 15, "letter", 2)]
    + [(20, 15, "letter", 6), (14, 20, "a4", 4), (20, 14, "a4", 4), (20, 15, "a3", 2), (9, 9, "a5", 4)],
)
def test_the_fewest_sheets_hold_every_square_once(desk, columns, rows, size, sheets):
    chequers("a.png", columns, rows)
    pdf = built(desk, f"across: {columns}", paper=size)
    areas = re.findall(r"squares\s([A-Z])(\d+):([A-Z])(\d+)", paper.text(pdf))
    held = [
        (x, y) for a, top, b, end in areas for x in range(ord(a), ord(b) + 1) for y in range(int(top), int(end) + 1)
    ]
    assert len(paper.pages(pdf)) == sheets and len(held) == len(set(held)) == columns * rows
    assert pdf.read_bytes().count(b"/DCTDecode") == 1 and not paper.print_faults(pdf)


@pytest.mark.parametrize("around", ["black", "white"])
def test_sheets_with_nothing_on_them_are_left_out(desk, around):
    picture = Image.new("RGB", (30 * 50, 30 * 50), around)
    for left, top in (2, 1), (21, 20):
        picture.paste("tan", (left * 50, top * 50, (left + 7) * 50, (top + 9) * 50))
    picture.save("a.png")
    assert re.findall(r"squares\s(\S+)", paper.text(built(desk, "across: 30"))) == ["C2:I10", "V21:AB29"]
    assert "it takes 2 sheets, with what is blank left out" in desk.run("check", "fight.yaml").output


def test_a_white_floor_and_a_thin_wall_are_not_nothing(desk):
    picture = Image.new("RGB", (700, 700), "black")
    picture.paste("white", (100, 100, 400, 400))
    picture.save("a.png")
    assert "C3:H8" in paper.text(built(desk, "across: 14"))
    picture = Image.new("RGB", (700, 700), "white")
    ImageDraw.Draw(picture).rectangle((149, 149, 351, 351), outline="black", width=2)
    picture.save("a.png")
    assert "C3:H8" in paper.text(built(desk, "across: 14"))


def test_the_file_holds_only_the_part_and_nothing_of_the_fight(desk):
    chequers("a.png", 20, 20)
    pdf = built(desk, "across: 20, part: C4:F9", "title: Dragon\nnpcs: [{name: Dragon, hidden: true}]")
    (image,) = pypdf.PdfReader(pdf).pages[0].images
    assert image.image.size == (200, 300) and image.image.getpixel((9, 9))[:2] == pytest.approx((40, 50), abs=4)
    assert pdf.read_bytes() == built(desk, "across: 20, part: C4:F9", "title: Rats").read_bytes()


@pytest.mark.parametrize(("keys", "ink", "lines"), [("", "gray", 0), ("grid: true", "gray", 4), ("", "saver", 4)])
def test_a_grid_is_drawn_on_request_and_in_saver(desk, keys, ink, lines):
    Image.new("RGB", (250, 250), "tan").save("a.png")
    page = paper.picture(built(desk, f"across: 5, {keys}", ink=ink), dpi=200)
    inside = page.crop((400, 200, 1300, 201))
    assert len(runs(inside.getchannel("B").tobytes())) == 2 * lines
    assert len(set(inside.getpixel((20, 0)))) == 1 and (paper.coverage(page) < 0.03) == (ink == "saver")


EVENING = """
    system: 5e
    npcs: [Orc]
    map: {image: a.png, across: 8}
    fights: [{title: Gate}, {title: Gate again}, {title: Hall, map: {image: b.png, across: %s}}]
"""


def test_an_evening_prints_each_map_once_and_only_a_changed_one_again(desk):
    chequers("a.png", 8, 8)
    chequers("b.png", 14, 7)
    desk.write("fight.yaml", EVENING % 14)
    checked = json.loads(desk.run("check", "fight.yaml", "--json").stdout)
    assert checked["map"] is None and [fight["map"]["sheets"] for fight in checked["fights"]] == [1, 1, 2]
    assert {"name": "battle-map", "pages": 3, "pieces": 3} in checked["aids"]
    desk.run("build", "fight.yaml", "--pack")
    assert paper.text("out/fight/plain-paper.pdf").count("squares") == 3
    desk.run("printed", "fight.yaml")
    assert "plain-paper" not in desk.build(EVENING % 14, new=True)
    assert re.findall(r"squares\s(\S+)", paper.text(desk.build(EVENING % 8, new=True)["plain-paper"])) == ["A1:H4"]


def test_no_sheet_of_a_map_is_on_the_back_of_another(desk):
    chequers("a.png", 14, 8)
    paths = desk.build(f"system: 5e\n{AIDS}map: {{image: a.png, across: 14}}", duplex="long", merge=True)
    (merged,) = [path for name, path in paths.items() if name != "battle-map"]
    assert ["Sheet" in page for page in paper.pages(merged)] == [True, False, True, False]


def test_as_png_a_sheet_is_true_at_300_dpi(desk):
    chequers("a.png", 5, 5)
    png = desk.build(f"system: 5e\n{AIDS}map: {{image: a.png, across: 5}}", format="png")["battle-map-1"]
    blue = Image.open(io.BytesIO(png.read_bytes())).getchannel("B")
    assert runs(blue.crop((600, 300, 2000, 301)).tobytes()) == pytest.approx([225, 525, 825, 1125], abs=2)


@pytest.mark.parametrize("foes", range(1, 9))
def test_the_cheat_sheets_copy_is_named_and_makes_no_scrap(desk, foes):
    chequers("a.png", 20, 20)
    npcs = ["Orc", "Wolf", "Ogre", "Ghoul", "Bandit", "Zombie", "Troll", "Harpy"][:foes]
    fight = f"system: 5e\naids: [cheat-sheet]\nnpcs: {npcs}\nmap: {{image: a.png, across: 20, part: C4:N15}}"
    pdf = desk.build(fight)["cheat-sheet"]
    *_, last = pages = paper.pages(pdf)
    assert not paper.print_faults(pdf) and re.search(r"C\s*D\s*E\s*F", last) and re.search(r"4\s*5\s*6\s*7", last)
    assert len(pages) == 1 or paper.coverage(paper.picture(pdf, len(pages) - 1)) > 0.08


def test_a_large_maps_copy_marks_every_square(desk):
    Image.new("RGB", (2400, 2400), "black").save("a.png")
    pdf = desk.build("system: 5e\naids: [cheat-sheet]\nmap: {image: a.png, across: 60, square: 5mm}")["cheat-sheet"]
    with pdfplumber.open(pdf) as opened:
        (copy,), shapes = opened.pages[0].images, opened.pages[0].rects + opened.pages[0].curves
    dots = {round((dot["x0"] + dot["x1"]) / 2 - copy["x0"], 1) for dot in shapes if 0.6 < dot["width"] < 0.8}
    lines = [line * copy["width"] / 60 for line in range(1, 60)]
    assert sorted(at for at in dots if 0 < at < copy["width"]) == pytest.approx(lines, abs=0.1)

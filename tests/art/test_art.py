"""Portraits, users' icons, and scripts that the built-in fonts lack."""

import os

import paper
import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops

from printkit.art import icons
from printkit.art.gallery import Gallery
from printkit.files import system
from printkit.files.filesystem import DiskFiles

TENT = "system: 5e\naids: [initiative-tents]\nnpcs: [{name: Varo, portrait: %s}]"


def embedded(pdf):
    """The largest picture. A tent has a small one on the DM's side too."""
    return max((each.image for each in pypdf.PdfReader(pdf).pages[0].images), key=lambda each: each.width).convert(
        "RGB"
    )


def test_twenty_tokens_of_a_large_photo_are_small_and_at_300_dpi(desk):
    Image.frombytes("RGB", (400, 300), os.urandom(360_000)).resize((4000, 3000)).save("photo.jpg")
    pdf = desk.build("system: 5e\naids: [creature-tokens]\nnpcs: [{name: A, count: 20, portrait: photo.jpg}]")[
        "creature-tokens"
    ]
    assert pdf.stat().st_size < 1_000_000 and pdf.read_bytes().count(b"/DCTDecode") == 1
    assert embedded(pdf).width == round(43 / 72 * 300)  # the picture is 43 pt wide, inside the rim


@pytest.mark.parametrize(
    ("name", "mode", "color", "seen"),
    [
        ("a.png", "RGBA", (0, 0, 0, 0), (255, 255, 255)),
        ("a.webp", "RGB", (0, 0, 255), (0, 0, 255)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("a.png", "I;16", 32768, (128, 128, 128)),
    ],
)
def test_kinds_of_picture(desk, name, mode, color, seen):
    Image.new(mode, (60, 60), color).save(name)
    assert embedded(desk.build(TENT % name)["initiative-tents"]).getpixel((5, 5)) == pytest.approx(seen, abs=6)


def test_a_photo_is_turned_by_its_exif_and_prints_upright(desk):
    photo, exif = Image.new("RGB", (200, 400), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 100, 400))
    exif[0x0112] = 6  # its left side is the top
    photo.save("a.jpg", exif=exif)
    red, _, blue = paper.picture(desk.build(TENT % "a.jpg", aids=["creature-tokens"])["creature-tokens"]).split()
    where = [
        ImageChops.subtract(*pair).point(lambda level: 255 * (level > 220)).getbbox()
        for pair in ((red, blue), (blue, red))
    ]
    assert where[0][3] <= where[1][1] + 1


@pytest.mark.parametrize(("ink", "most"), [("gray", 1.0), ("saver", 0.02)])
def test_portraits_follow_the_ink(desk, ink, most):
    Image.new("RGB", (60, 60), "darkred").save("a.png")
    image = embedded(desk.build(TENT % "a.png", ink=ink)["initiative-tents"])
    assert len(set(image.getpixel((5, 5)))) == 1 and paper.coverage(image) < most


def test_a_broken_picture_is_an_error_with_its_line(desk):
    desk.write("a.png", "not a picture")
    assert desk.fault(TENT % "a.png").startswith("fight.yaml:3:31: error: a.png is not a picture")


def test_a_users_svg_icon_follows_its_transforms(desk):
    shapes = '<g transform="translate(50) scale(2)"><rect width="10" height="25"/></g>'
    shapes += '<path d="M0 0Q9 9 0 9" fill="none" stroke="red"/>'
    desk.write("art/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>')
    box, curve = Gallery(DiskFiles()).icon("art/a.svg")
    assert {tuple(round(n, 3) for n in step[1:]) for step in box.steps} >= {(0.5, 0), (0.7, 0.5)}
    assert (curve.filled, curve.line, curve.steps[1][0]) == (False, 0.01, "c")
    assert desk.build("system: illevar\ncards: [{name: A, icon: art/a.svg}]", aid="ability-cards")
    desk.write("art/a.svg", '<svg viewBox="0 0 9 9"><image href="x.png"/></svg>')
    assert "fight.yaml:2:" in desk.fault("system: illevar\ncards: [{name: A, icon: art/a.svg}]")


def test_built_in_icons_are_found_by_their_whole_name():
    sample = icons.names()[::150] + ["sword", "fire"]
    assert len({icons.outlines(name) for name in sample}) == len(sample)


def square_font(path, characters):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder, glyph = FontBuilder(1000), pen.glyph()
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupGlyf({".notdef": glyph, "square": glyph})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "square"), (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


@pytest.mark.parametrize("named", [True, False])
def test_cjk_falls_back_and_breaks_between_characters(desk, monkeypatch, tmp_path, named):
    square_font("cjk.ttf", "火球術。")
    monkeypatch.setattr(system, "font_paths", lambda: pytest.fail("searched") if named else [tmp_path / "cjk.ttf"])
    fight = f"system: illevar\naids: [ability-cards]\ncards: [{{name: A, text: {'火球術。' * 20}}}]\n"
    pdf = desk.build(fight + "print: {fonts: [cjk.ttf]}" * named)["ability-cards"]
    lines = [line for line in paper.text(pdf).split() if "。" in line or "火" in line]
    assert "".join(lines) == "火球術。" * 20 and len(lines) > 3 and not any(line[0] == "。" for line in lines)


def test_a_missing_character_gets_a_warning_and_a_box(desk, monkeypatch):
    monkeypatch.setattr(system, "font_paths", list)
    fight = "system: scs\naids: [cheat-sheet]\nparty:\n  - name: Wren%s\n  - name: B"
    fault = desk.fault(fight % " 龍")
    assert fault.startswith("fight.yaml:4:") and "龍 (U+9F8D)" in fault
    with_box, without = (
        paper.picture(desk.build(fight % end, strict=False)["cheat-sheet"], dpi=100) for end in (" 龍", "")
    )
    assert ImageChops.difference(with_box, without).getbbox()


@pytest.mark.parametrize("behind", ["M0 0h100v100H0z", "M5 5h90v90H5z"])
def test_a_white_on_black_icon_shows_on_a_dark_ground(desk, behind):
    desk.write(
        "a.svg", f'<svg viewBox="0 0 100 100"><path d="{behind}"/><path fill="#fff" d="M30 30h40v40H30z"/></svg>'
    )
    desk.write("layouts/swatch.yaml", "size: 2in")
    desk.write("templates/swatch.yaml", "pieces: [{front: {icon: ../a.svg, size: 144, fill: navy, color: white}}]")
    picture = paper.picture(desk.build("system: 5e", aid="swatch")["swatch"], dpi=72)
    middle, ring = (picture.getpixel((306 + aside, 36 + 72)) for aside in (0, 50))
    assert {middle, ring} == {(255, 255, 255), (0x23, 0x32, 0x5F)}

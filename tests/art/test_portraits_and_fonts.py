"""Portraits keep their colours and stay fresh; a glyph counts only if it draws something."""

import os
import struct
from pathlib import Path

import paper
import pytest
from PIL import Image, ImageCms
from plain import font, write_aid
from pypdfium2 import PdfDocument

from printkit.art.pillow_decoder import PillowDecoder
from printkit.files import system
from printkit.files.filesystem import DiskFiles

FIGHT = "system: 5e\naids: [faces]\nparty: [{name: A, portrait: %s}]"
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_GREEN = SRGB.replace(b"rXYZ", b"....").replace(b"gXYZ", b"rXYZ").replace(b"....", b"gXYZ")


def gray_press():
    """A CMYK profile in which every mix without black is the middle gray."""
    ramp, identity = bytes(range(256)), struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    lab = bytes([137, 128, 128, 0, 128, 128])
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + identity + ramp * 4 + lab * 8 + ramp * 3
    header = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp").ljust(128, b"\0")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.fixture(autouse=True)
def faces(desk):
    write_aid(desk, "faces", "{for: who in party, front: {image: '{{ who.portrait }}', height: 6in}}", "size: 7x8in")


def printed_color(desk, name):
    page = paper.picture(desk.build(FIGHT % name)["faces"], dpi=10)
    return page.getpixel((page.width // 2, page.height // 3))


@pytest.mark.parametrize(
    ("name", "mode", "stored", "profile", "seen"),
    [
        ("a.jpg", "RGB", (255, 0, 0), RED_FOR_GREEN, (0, 255, 0)),
        ("a.webp", "RGB", (255, 0, 0), RED_FOR_GREEN, (0, 255, 0)),
        ("a.png", "RGBA", (255, 0, 0, 128), RED_FOR_GREEN, (127, 255, 127)),
        ("a.png", "P", (255, 0, 0), RED_FOR_GREEN, (0, 255, 0)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), gray_press(), (128, 128, 128)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), None, (0, 255, 255)),
        ("a.jpg", "RGB", (255, 0, 0), b"damaged" * 40, (255, 0, 0)),
        ("a.jpg", "RGB", (255, 0, 0), gray_press(), (255, 0, 0)),
        ("a.jpg", "L", 90, SRGB, (90, 90, 90)),
    ],
    ids=lambda value: "profile" if isinstance(value, bytes) else None,
)
def test_a_colour_profile_is_followed_where_it_can_be(desk, name, mode, stored, profile, seen):
    Image.new(mode, (40, 40), stored).save(name, icc_profile=profile)
    assert printed_color(desk, name) == pytest.approx(seen, abs=6)


def test_a_picture_replaced_with_the_same_time_and_size_is_fresh(desk):
    for color in (255, 0, 0), (0, 0, 255):
        Image.new("RGB", (40, 40), color).save("a.png", compress_level=0)
        os.utime("a.png", (1e9, 1e9))
        assert printed_color(desk, "a.png") == pytest.approx(color, abs=6)


def test_the_preview_notices_a_picture_replaced_with_the_same_time_and_size(desk):
    files = DiskFiles()
    for name in "a.png", "b.png":
        os.utime(desk.write(name, name), (1e9, 1e9))
    files.read(Path("a.png"), 99)
    assert files.changed() == []
    Path("b.png").replace("a.png")
    assert files.changed() == [Path("a.png")]


def test_each_of_many_portraits_is_decoded_once(desk, monkeypatch):
    write_aid(desk, "small", "{for: who in party, front: {image: '{{ who.portrait }}', height: 0.5in}}")
    for number in range(20):
        Image.new("RGB", (41, 43), (number, 7, 7)).save(f"{number}.png")
    decoded, real_jpeg = [], PillowDecoder.jpeg

    def counted(decoder, picture, *rest):
        decoded.append(picture[1:4])
        return real_jpeg(decoder, picture, *rest)

    monkeypatch.setattr(PillowDecoder, "jpeg", counted)
    party = ", ".join(f"{{name: P{number}, portrait: {number}.png}}" for number in range(20))
    desk.build(f"system: 5e\naids: [faces, small]\nparty: [{party}]")
    assert decoded.count(b"PNG") == 20


def named(desk, monkeypatch, name, *fonts):
    write_aid(desk, "tags", "{for: who in party, front: {text: '{{ who.name }}'}}")
    paths = [desk.write(f"{number}.ttf", data).absolute() for number, data in enumerate(fonts)]
    monkeypatch.setattr(system, "font_paths", lambda: paths)
    return f"system: 5e\naids: [tags]\nparty: [{name}]\n"


@pytest.mark.parametrize("listed", ["", "print: {fonts: [0.ttf]}"])
def test_an_emoji_with_an_empty_outline_gets_a_warning(desk, monkeypatch, listed):
    fight = named(desk, monkeypatch, "Wren 🐉", font("", empty="🐉"))
    assert "no font has 🐉 (U+1F409)" in desk.fault(fight + listed)


def test_a_font_that_draws_it_is_taken_after_a_colour_font(desk, monkeypatch):
    pdf = desk.build(named(desk, monkeypatch, "Wren ⚔", font("", empty="⚔"), font("⚔")))["tags"]
    ((left, _, right, _),) = [box for letter, box, *_ in paper.letters(PdfDocument(pdf)[0]) if letter == "⚔"]
    assert right - left > 5


@pytest.mark.parametrize(("name", "empty"), [("⚔\ufe0f", "\ufe0f"), ("⚔\ufe0f", ""), ("⚔\u2800⚔", "\u2800")])
def test_a_character_that_is_meant_to_be_blank_is_not_missing(desk, monkeypatch, name, empty):
    assert "⚔" in paper.text(desk.build(named(desk, monkeypatch, name, font("⚔", empty)))["tags"])

"""A font is brought in through the studio, which on the static site is the only way to other scripts."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from form_tab import studio
from playwright.sync_api import expect

BUTTON = "input[aria-label='Bring a font for other scripts']"


def font_with(letter, path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    font, glyphs = FontBuilder(1000), {".notdef": TTGlyphPen(None).glyph(), "letter": pen.glyph()}
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(letter): "letter"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": Path(path).stem, "styleName": "Regular", "psName": Path(path).stem})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(path)
    return path


def test_fonts_are_added_one_after_another_and_a_broken_one_is_refused(desk):
    with studio("system: 5e\ntitle: A \ue101 \ue102\nnpcs: [Orc]\naids: [cheat-sheet]\n") as tab:
        lacking = tab.page.get_by_text("no font has")
        expect(lacking.first).to_be_attached()
        tab.show("Kit")
        tab.page.locator(BUTTON).set_input_files(desk.write("broken.ttf", "not a font"))
        expect(tab.page.get_by_text("cannot be embedded")).to_be_visible()
        for letter, name in (("\ue101", "Runes.ttf"), ("\ue102", "Sigils.ttf")):
            tab.page.locator(BUTTON).set_input_files(font_with(letter, name))
            tab.saved(f"fonts/{name.lower()}")
        expect(lacking).to_have_count(0)
        assert "fonts: [fonts/runes.ttf, fonts/sigils.ttf]" in tab.text() and not Path("fonts/broken.ttf").exists()

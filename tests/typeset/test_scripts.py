"""Scripts that run from right to left, or whose letters join or change places."""

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printkit.schema.values import prose
from printkit.typeset.boxes.directions import in_visual_order, reads_backwards

ALEF, BET, GIMEL = "אבג"
BEH, BEH_FIRST, BEH_LAST = "\u0628\ufe91\ufe90"
KA, SHORT_I = "\u0915\u093f"  # the vowel is typed after its consonant, and stands before it
GLYPHS = {ALEF: "alef", BET: "bet", GIMEL: "gimel", KA: "ka", SHORT_I: "i"}
GLYPHS |= {BEH: "beh", BEH_FIRST: "first", BEH_LAST: "last"}
JOINING = """
languagesystem DFLT dflt; languagesystem arab dflt; languagesystem dev2 dflt;
feature init { sub beh by first; } init;
feature medi { sub beh by middle; } medi;
feature fina { sub beh by last; } fina;
"""


@pytest.fixture
def shown(desk):
    """Prints a text in a font of plain blocks, and gives its glyphs' characters from left to right."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, 600), (450, 600), (450, 0)):
        pen.lineTo(point)
    pen.closePath()
    names, builder = [".notdef", "middle", *GLYPHS.values()], FontBuilder(1000)  # `middle` has no character
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): name for letter, name in GLYPHS.items()})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.addOpenTypeFeatures(JOINING)
    builder.save("blocks.ttf")

    def show(name, aid="ability-cards"):
        listed = "cards" if aid == "ability-cards" else "npcs"
        pdf = desk.build(f"system: 5e\nprint: {{fonts: [blocks.ttf]}}\n{listed}: [{{name: {name}}}]", aid=aid)[aid]
        found = []
        pypdf.PdfReader(pdf).pages[0].extract_text(
            visitor_text=lambda text, cm, tm, *_: found.append((tm[4] * cm[0] + tm[5] * cm[2] + cm[4], text.strip()))
        )
        return "".join(text for _, text in sorted(found) if len(text) == 1 and not text.isascii())

    return show


@pytest.mark.parametrize("aid", ["ability-cards", "creature-tokens"])
def test_hebrew_prints_from_right_to_left(shown, aid):
    assert shown(f"{ALEF}{BET} {GIMEL}", aid) == GIMEL + BET + ALEF


def test_arabic_letters_take_their_joined_forms(shown):
    assert shown(BEH * 2) == BEH_LAST + BEH_FIRST
    last, middle, first = shown(BEH * 3)
    assert (last, first) == (BEH_LAST, BEH_FIRST) and middle not in GLYPHS


def test_a_non_joiner_keeps_persian_letters_apart_and_is_dropped_elsewhere(shown):
    assert shown(f"{BEH}\u200c{BEH}") == BEH * 2
    assert prose("Gob\u200clin") == "Goblin"


def test_a_devanagari_vowel_stands_before_its_consonant(shown):
    assert shown(KA + SHORT_I) == SHORT_I + KA


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("AAA BBB 8d6+3 CCC", "CCC 8d6+3 BBB AAA"),
        ("AAA +5 BBB.", ".BBB +5 AAA"),
        ("AAA 12", "12 AAA"),
        ("AAA BBB attacks twice.", "BBB AAA attacks twice."),
        ("hit with AAA (BBB) for 1d6 each", "hit with )BBB( AAA for 1d6 each"),
        ("AAAAAA web (lv 3) BBBBBB", "BBBBBB web (lv 3) AAAAAA"),
        ("goblin 2 (boss)", "goblin 2 (boss)"),
    ],
)
def test_numbers_and_latin_words_keep_their_own_order(typed, from_the_left):
    """Capitals stand for Hebrew letters. A bracket that runs backwards is mirrored when it is drawn."""
    hebrew = str.maketrans("ABC", ALEF + BET + GIMEL)
    text = typed.translate(hebrew)
    stretches = in_visual_order([(text, 0)], reads_backwards(text))
    assert "".join(each.text[:: -1 if each.backwards else 1] for each in stretches) == from_the_left.translate(hebrew)

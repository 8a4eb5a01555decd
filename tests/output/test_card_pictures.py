"""`--format cards`: a picture of each face, for a print shop."""

import json
import re
from pathlib import Path

import paper
import pypdfium2
import pytest
from PIL import Image, ImageChops

from printkit import limits
from printkit.output.decks import shop

DECK = "system: illevar\naids: [ability-cards]\ncards: [%s]"
EVERY_KIND = """
system: 5e
party: [{name: Ilse, class: Wizard, level: 7, int: 17, spells: [Polymorph], items: [Wand of Magic Missiles]}]
npcs: [mage]
cards: [{name: Oath, text: Swear it., back: Broken oaths bite., footer: Starter set}]
aids: [ability-cards, spell-cards, hero-cards, stat-cards, turn-order-cards, zone-cards]
"""


def names():
    return sorted(path.name for path in Path("out/fight/cards").glob("*.png"))


@pytest.mark.parametrize(
    ("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500)), ("mini", (600, 825)), ("63x88mm", (819, 1114))]
)
def test_each_face_is_its_card_with_bleed_at_300_dpi(desk, size, pixels):
    desk.build(f"system: illevar\ncards: [Trip]\naids: [{{ability-cards: {{size: {size}}}}}]", format="cards")
    assert [path.name for path in Path("out/fight").iterdir()] == ["cards"] and len(names()) == 2
    for name in names():
        with Image.open(f"out/fight/cards/{name}") as picture:
            assert (picture.size, round(picture.info["dpi"][0])) == (pixels, 300)
    assert "CC BY 3.0" in Path("out/fight/cards/ability-cards-credits.txt").read_text()


def test_colour_fills_the_bleed_and_a_users_text_keeps_to_the_safe_zone(desk):
    front = "{fill: '#ffff00', color: '#000000', text: '%s'}" % ("Hgj " * 150)
    desk.write("templates/chits.yaml", f"version: 2\ntitle: Chits\naudience: players\npieces: [{{front: {front}}}]")
    desk.write("layouts/chits.yaml", "version: 2\nsize: poker")
    with Image.open(desk.build("system: illevar\naids: [chits]", format="cards")["chits-001-x1-a-front"]) as picture:
        left, top, right, bottom = ImageChops.difference(picture, Image.new("RGB", picture.size, "#ffff00")).getbbox()
    assert 75 <= left < 85 and 75 <= top < 95 and 650 < right <= 750 and bottom <= 1050


@pytest.mark.parametrize("options", [{}, {"theme": "tome", "duplex": "fold", "paper": "a3"}, {"large_print": True}])
def test_every_kind_of_card_keeps_its_letters_safe_and_legible(desk, monkeypatch, options):
    pdfs = []
    monkeypatch.setattr(shop, "png_pages", lambda pdf, pages, gray: pdfs.append(pdf) or iter([b"."] * len(pages)))
    desk.build(EVERY_KIND, format="cards", strict=False, **options)
    assert {name.split("-cards")[0] for name in names()} == {
        "ability",
        "spell",
        "hero",
        "dm-stat",
        "turn-order",
        "zone",
    }
    words = ""
    for page in (page for pdf in pdfs for page in pypdfium2.PdfDocument(pdf)):
        (width, height), text = page.get_size(), page.get_textpage()
        words += text.get_text_range()
        for index in range(text.count_chars()):
            if text.get_text_range(index, 1).strip():
                left, bottom, right, top = text.get_charbox(index)
                assert min(left, bottom, width - right, height - top) >= 18
    assert all(paper.squeezed(phrase) in paper.squeezed(words) for phrase in ("Broken oaths bite", "Starter set"))
    for pdf in pdfs:
        assert paper.print_faults(desk.write("deck.pdf", pdf), margin=0) == []


def test_names_sort_in_order_pair_the_faces_and_count_the_copies(desk):
    cards = "{name: 'Zèal: <a/b>?', count: 3}, {name: CON, back: Bites.}, 'con.', Удар, " + "Long" * 20
    desk.build(DECK % cards, format="cards")
    stems = ["001-zeal-a-b-x3", "002-con-x1", "003-con-x1", "004-x1", f"005-{'long' * 8}-x1"]
    assert names() == [f"ability-cards-{stem}-{side}.png" for stem in stems for side in ("a-front", "b-back")]
    pictures = [Path("out/fight/cards", name).read_bytes() for name in names()]
    assert len(set(pictures[::2])) == 5 and pictures[1] == pictures[5] != pictures[3]


def test_new_orders_only_what_is_not_on_paper_and_the_paper_is_unchanged(desk):
    desk.build(DECK % "Trip, {name: Shove, count: 2}")
    desk.run("printed", "fight.yaml")
    desk.write("fight.yaml", DECK % "Leap, Trip, {name: Shove, count: 5}")
    said = desk.run("build", "fight.yaml", "--new", "--format", "cards").stdout
    assert [re.sub(r"ability-cards-|-a-front.png", "", name) for name in names()[::2]] == [
        "001-leap-x1",
        "002-shove-x3",
    ]
    assert "cards/ has 4 cards" in said and "card-stock" not in said


def test_an_evening_has_each_card_once(desk):
    fights = "[{title: Gate, npcs: [2 goblins]}, {title: Hall, npcs: [3 goblins]}]"
    desk.build(f"system: 5e\nfights: {fights}\naids: [turn-order-cards]", format="cards")
    assert names()[::2] == [f"turn-order-cards-00{n}-goblin-{n}-x1-a-front.png" for n in (1, 2, 3)]


def test_a_later_build_removes_only_its_own_leftovers(desk):
    desk.build(DECK % "Trip, Shove, Leap", format=["cards", "tabletop"])
    desk.write("out/fight/cards/mine.png", "keep")
    desk.write("out/fight/cards/ability-cards-003-leap-x1-a-front.png", "retouched")
    desk.build(DECK % "Trip", format="cards")
    assert [name[14:22] for name in names()] == ["001-trip", "001-trip", "003-leap", ""]
    assert Path("out/fight/tabletop/ability-cards.json").exists()
    desk.build("system: scs\nnpcs: [orc]\naids: [cheat-sheet]")
    assert len(names()) == 2 and not Path("out/fight/tabletop").exists()


def test_a_manifest_cannot_name_a_file_outside_the_kit(desk):
    desk.build(DECK % "Trip", format="cards")
    manifest = Path("out/.printkit/fight/written.json")
    listed = json.loads(manifest.read_text())
    mine = desk.write("out/mine.png", Path("out/fight", listed["files"][0]["name"]).read_bytes())
    listed["files"][0] |= {"name": "cards/../../mine.png", "aid": "gone"}
    manifest.write_text(json.dumps(listed))
    desk.build(DECK % "Shove", format="cards")
    assert mine.exists()


def test_a_kit_with_no_cards_or_too_many_says_so(desk, monkeypatch):
    assert "no cards" in desk.fault("system: scs\nnpcs: [orc]\naids: [initiative-tents]\nprint: {format: cards}")
    monkeypatch.setattr(limits, "CARD_PICTURES", 1)
    faults = desk.faults(DECK % "Trip, Shove" + "\nprint: {format: cards}")
    (error,) = (str(each) for each in faults if each.severity == "error")
    assert re.match(r"fight.yaml:4:.*over the limit of 1 ", error)

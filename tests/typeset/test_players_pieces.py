"""Spell cards, portraits, tents, standees and area templates, measured on their pieces."""

from io import BytesIO

import paper
import pytest
from lettering import creases, kit_of, marks, placed, sizes
from PIL import Image, ImageDraw

from printkit.art import drawing, images
from printkit.files.filesystem import Blob

CASTER = """
system: 5e
party: [{name: Quill, slots: [2], spells: [Fire Bolt, Shield, Detect Magic, Web], portrait: face.png}]
"""


def portrait(size, face):
    picture = Image.new("RGB", size, "blue")
    ImageDraw.Draw(picture).ellipse(face, "red")
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture(autouse=True)
def face(desk):
    desk.write("face.png", portrait((60, 90), (10, 5, 50, 45)))


def of_kind(items, kind):
    return [item for item, _ in marks(items) if isinstance(item, kind)]


def places(items):
    return {text.text: placed(at, text.x, text.y) for text, at in marks(items) if isinstance(text, drawing.Text)}


def test_spell_cards_scan_alike(desk):
    cards = {piece.subject.name: places(piece.front) for piece in kit_of(desk, CASTER, aid="spell-cards").pieces[1:]}
    for label in ("CAST", "RANGE", "LASTS"):
        assert len({tuple(map(round, card[label])) for card in cards.values()}) == 1
    badges = {
        name: sorted(card.keys() & {*"012", "Concentration", "Reaction", "Ritual"}) for name, card in cards.items()
    }
    assert badges == {
        "Fire Bolt": ["0"],
        "Shield": ["1", "Reaction"],
        "Detect Magic": ["1", "Concentration", "Ritual"],
        "Web": ["2", "Concentration"],
    }


def test_a_casting_time_too_long_for_the_grid_is_given_in_full_below_it(desk):
    time = "1 reaction, which you take when a friend within sight falls"
    spell = f"system: 5e\nparty: [{{name: Quill, spells: [{{from: Shield, casting_time: '{time}'}}]}}]"
    assert paper.lacking(desk.build(spell, aid="spell-cards")["spell-cards"], time) == []


def test_a_spell_card_has_its_owner_on_both_sides(desk):
    for card in kit_of(desk, CASTER, aid="spell-cards", duplex="long").pieces:
        for side in (card.front, card.back):
            assert of_kind(side, drawing.Image) and "Quill" in dict(sizes(side))


@pytest.mark.parametrize("system", ["5e", "quick-combat", "illevar"])
def test_a_portrait_stands_wherever_its_creature_does(desk, system):
    who = "portrait: face.png, icon: banana, hp: 9"
    fight = f"system: {system}\nparty: [{{name: Quill, {who}}}]\nnpcs: [{{name: Odo, {who}}}]"
    for piece in kit_of(desk, fight, duplex="long").pieces:
        both = piece.front + (piece.back or [])
        assert not [icon for icon in of_kind(both, drawing.Icon) if icon.name.endswith("banana")], piece.aid
        assert all(image.keeps_face for image in of_kind(both, drawing.Image)), piece.aid


@pytest.mark.parametrize("box", [(170, 70), (60, 60), (40, 100)])
@pytest.mark.parametrize(
    "size, face", [((200, 500), (60, 2, 140, 82)), ((300, 300), (35, 40, 265, 270)), ((500, 200), (70, 20, 230, 180))]
)
def test_a_face_stays_whole_and_round_in_a_box_of_any_shape(box, size, face):
    master = images.master(Blob.of("face.png", portrait(size, face)))
    jpeg, place, _ = images.printed(drawing.Image(0, 0, *box, 0, master, "color", keeps_face=True))
    printed = Image.open(BytesIO(jpeg))
    left, top, right, bottom = printed.getchannel("R").point(lambda level: 255 * (level > 128)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=3)
    assert printed.width / printed.height == pytest.approx(box[0] * place.width / box[1] / place.height, rel=0.02)


@pytest.mark.parametrize("aid", ["initiative-tents", "creature-tokens", {"creature-tokens": {"style": "standee"}}])
def test_in_saver_a_pc_with_a_portrait_has_a_heavier_frame_than_an_enemy(desk, aid):
    fight = "system: 5e\nparty: [{name: Quill, portrait: face.png}]\nnpcs: [{name: Odo, portrait: face.png}]"
    pieces = kit_of(desk, fight, aids=[aid], ink="saver").pieces
    weights = {each.subject.name: max(box.line for box in of_kind(each.front, drawing.Rect)) for each in pieces}
    assert weights["Quill"] >= 2 * weights["Odo"]


@pytest.mark.parametrize("options, spine", [({}, 4), ({"spine": "7mm", "size": "3x5in"}, 7), ({"spine": 0}, 0)])
def test_a_tents_folds_are_a_spine_apart(desk, options, spine):
    (tent,) = kit_of(desk, "system: 5e\nnpcs: [Goblin]", aids={"initiative-tents": options}).pieces
    levels = [start[1] for start, _ in creases(tent.front, "fold")]
    assert max(levels) - min(levels) == pytest.approx(spine * paper.MM, abs=0.1)
    assert max(levels) + min(levels) == pytest.approx(tent.size[1], abs=0.1)


@pytest.mark.parametrize("monster", ["Rat", "Goblin", "Adult Red Dragon"])
def test_a_standees_slits_come_from_opposite_sides_and_meet(desk, monster):
    (standee,) = kit_of(desk, f"system: 5e\nnpcs: [{monster}]", aids={"creature-tokens": {"style": "standee"}}).pieces
    (width, height), (upper, lower) = standee.size, sorted(creases(standee.front, "cut"), key=lambda cut: cut[0][1])
    assert [x for x, _ in (*upper, *lower)] == pytest.approx([width, width / 2, 0, width / 2])
    assert upper[0][1] == pytest.approx(height - lower[0][1])


@pytest.mark.parametrize("count", [1, 16])
@pytest.mark.parametrize(
    "aid, words",
    [({"initiative-tents": {"each": True}}, "hang it"), ({"creature-tokens": {"style": "standee"}}, "slits")],
)
def test_each_sheet_shows_once_how_its_pieces_fold(desk, aid, words, count):
    (pdf,) = desk.build(f"system: 5e\nnpcs: [{count} goblins]", aids=[aid]).values()
    assert {page.count(words) for page in paper.pages(pdf)} == {1} and paper.print_faults(pdf) == []


def test_a_cone_has_its_sides_marked_to_cut(desk):
    (cone,) = kit_of(desk, "system: 5e\ncards: [{name: Gust, area: 15 ft cone}]", aid="area-templates").pieces
    assert [path.stroke is not None for path in of_kind(cone.front, drawing.Path) if path.role == "cut"] == [True, True]
    assert [icon.name for icon in of_kind(cone.front, drawing.Icon)] == ["game:scissors"]


@pytest.mark.parametrize("theme", ["classic", "tome", "slate"])
def test_short_and_longer_names_are_one_size_on_turn_order_cards(desk, theme):
    party = "system: illevar\nparty: [{name: Maren, hp: 20}, {name: Ysa, hp: 16}]"
    cards = kit_of(desk, party, aid="turn-order-cards", theme=theme).pieces
    found = {text.lower(): size for card in cards for text, size in sizes(card.front)}
    assert found["maren"] == found["ysa"] >= 14


@pytest.mark.parametrize("theme", ["classic", "tome", "slate"])
def test_the_status_key_keeps_a_figure_with_its_unit(desk, theme):
    pieces = kit_of(desk, CASTER, aid="status-tokens", theme=theme).pieces
    lines = [text for piece in pieces for text, _ in sizes(piece.front) if "ft" in text.replace(",", " ").split()]
    assert lines and all("5 ft" in " ".join(line.split()) for line in lines)

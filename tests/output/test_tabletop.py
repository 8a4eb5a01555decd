"""`--format tabletop`: decks for Tabletop Simulator."""

import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

FOLDER = Path("out/fight/tabletop")


def saved(name):
    (only,) = json.loads((FOLDER / f"{name}.json").read_text())["ObjectStates"]
    return only


def colour_of(card, key, place=None):
    """Cuts the card from its sheet as the game does, and reads a corner."""
    number, own = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    across, down = (sheet["NumWidth"], sheet["NumHeight"]) if key == "FaceURL" or sheet["UniqueBack"] else (1, 1)
    row, column = divmod((own if place is None else place) % (across * down), across)
    with Image.open(FOLDER / sheet[key]) as picture:
        assert max(picture.size) <= 4096 and picture.width % across == picture.height % down == 0
        width, height = picture.width // across, picture.height // down
        return picture.getpixel((column * width + 1, row * height + height - 2))


def swatches(desk, count, size="poker", back=lambda n: "#0000ff"):
    """A deck whose card n is red by n."""
    pieces = [
        {
            "front": {"box": None, "fill": f"#{n:02x}0000"},
            "back": {"box": None, "fill": back(n)},
            "copies": 1 + (n == 2),
        }
        for n in range(count)
    ]
    desk.write("templates/deck.yaml", json.dumps({"version": 2, "title": "D", "audience": "players", "pieces": pieces}))
    desk.write("layouts/deck.yaml", f"version: 2\nsize: {size}")
    desk.build("system: illevar\naids: [deck]", format="tabletop")
    return saved("deck")


def test_a_large_deck_takes_several_sheets_and_each_id_finds_its_face(desk):
    deck = swatches(desk, 72)
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards] == [100, 101, 102, *range(102, 169), 200, 201, 202]
    assert [(each["NumWidth"], each["NumHeight"]) for each in deck["CustomDeck"].values()] == [(10, 7), (2, 2)]
    assert [colour_of(cards[index], "FaceURL")[0] for index in (1, 3, 11, 69, 70, 72)] == [1, 2, 10, 68, 69, 71]
    assert colour_of(cards[0], "FaceURL", place=69) == (255, 255, 255) and colour_of(cards[72], "BackURL") == (
        0,
        0,
        255,
    )
    assert len(list(FOLDER.glob("*back*"))) == 1 and not deck["CustomDeck"]["1"]["UniqueBack"]


def test_backs_that_differ_lie_where_their_faces_do(desk):
    deck = swatches(desk, 5, back=lambda n: f"#00{n:02x}ff")
    assert [colour_of(card, "BackURL")[1] for card in deck["ContainedObjects"]] == [0, 1, 2, 2, 3, 4]


def test_large_cards_come_fewer_to_a_sheet_and_stay_sharp(desk):
    for sheet in swatches(desk, 16, "5x7.5in")["CustomDeck"].values():
        with Image.open(FOLDER / sheet["FaceURL"]) as picture:
            width, height = picture.width / sheet["NumWidth"], picture.height / sheet["NumHeight"]
        assert width / 5 >= 160 and width / height == pytest.approx(5 / 7.5, abs=0.002)


def test_one_card_is_no_deck_and_its_name_is_no_markup(desk):
    desk.build("system: illevar\naids: [ability-cards]\ncards: ['[b]Trip[FF0000] {en}']", format="tabletop")
    card = saved("ability-cards")
    assert (card["Name"], card["CardID"], card["Nickname"]) == ("CardCustom", 100, "(b)Trip(FF0000) (en)")
    assert "CC BY 3.0" in card["Description"]


def test_no_secret_and_no_path_reaches_a_players_deck_or_any_name(desk):
    fight = """
        system: 5e
        title: Treason
        party: [{name: Wren, level: 3, items: [{name: Doomblade, text: Sharp., alias: Old sword, curse: Bites.}]}]
        npcs: [2 goblins, {from: mage, name: Quill, alias: Hooded figure}%s]
        aids: [turn-order-cards, stat-cards, hero-cards, zone-cards]
        """

    def in_the_open():
        files = (path for path in Path("out/fight").glob("*/*") if not path.name.startswith(("dm-", "held-back-")))
        return {path: path.read_bytes() for path in files}

    desk.build(fight % "", format=["tabletop", "cards"])
    with_no_lurker = in_the_open()
    desk.build(fight % ", {from: ogre, hidden: true}", format=["tabletop", "cards"])
    assert in_the_open() == with_no_lurker
    told = " ".join(
        [*map(str, Path("out").rglob("*")), *(json.dumps(saved(p.stem)) for p in with_no_lurker if p.suffix == ".json")]
    )
    assert [word for word in ("treason", "quill", "ogre", "doomblade") if word in told.lower()] == []
    assert "Hooded figure" in told and saved("held-back-turn-order-cards")["Nickname"] == "Ogre"
    assert Counter(card["Nickname"] for card in saved("dm-stat-cards")["ContainedObjects"])["Quill"] >= 1
    assert not any(Path.cwd().name in path.read_text() for path in FOLDER.glob("*.json"))

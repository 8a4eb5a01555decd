"""Magic items are found by their names as people type them."""

import json

import pytest

EDITIONS = ["5e", "5e-2024"]


def won(desk, *names, system="5e", more=""):
    """The treasure, and the hint of each message."""
    encounter = desk.load(f"system: {system}\ntreasure: {json.dumps(names)}\n{more}")
    return encounter.as_json()["treasure"], [each.hint for each in encounter.diagnostics]


SPELLINGS = {
    (2, "Potion of Healing"): [
        *("2 Potions of Healing", "potion of healing x2", "Potion of Healing ×2", "Potion of Healing (2)"),
        *("2x Potion of Healing", "two healing potions", "2 health potions"),
    ],
    (1, "Potion of Greater Healing"): ["Potion of Healing (Greater)", "greater healing potion"],
    (1, "+1 Longsword"): ["+1 Longsword", "Longsword +1", "Longsword, +1", "a long sword + 1"],
    (3, "+1 Dagger"): ["3 +1 daggers"],
    (1, "+2 Plate Armor"): ["+2 Plate", "plate armour +2"],
    (1, "+1 Half Plate Armor"): ["+1 half plate"],
    (1, "+1 Hand Crossbow"): ["Crossbow, hand +1"],
    (1, "+1 Shield"): ["+1 Shield"],
    (20, "+1 Arrow"): ["20 +1 Arrows", "Arrows +1 (20)"],
    (1, "Flame Tongue (Longsword)"): ["Flame Tongue (Longsword)", "flame tongue longsword", "Flametongue Longsword"],
    (1, "Flame Tongue"): ["flametongue"],
    (1, "Arrow of Dragon Slaying"): ["arrow of dragon slaying"],
    (1, "Vicious Dagger"): ["Vicious Dagger", "Vicious Weapon (Dagger)"],
    (1, "Adamantine Plate Armor"): ["Adamantine Plate"],
    (1, "Ring of Fire Resistance"): ["Ring of Resistance (Fire)"],
    (1, "Leather Armor of Fire Resistance"): ["Leather Armor of Fire Resistance"],
    (1, "Spell Scroll (level 3)"): ["Spell Scroll (3rd)", "3rd-level spell scroll"],
    (1, "Scroll of Fireball"): [
        "Scroll of Fireball",
        "Spell Scroll (Fireball)",
        "fireball scroll",
        "Scroll of Fireball (3rd)",
    ],
    (1, "Scroll of Fireball (level 5)"): ["Scroll of Fireball (5th level)", "Spell Scroll (Fireball, level 5)"],
    (1, "Spell Scroll (cantrip)"): ["Spell Scroll (cantrip)"],
    (1, "Scroll of Hideous Laughter"): ["Scroll of Tasha’s Hideous Laughter"],
    (1, "Handy Haversack"): ["Heward’s Handy Haversack"],
    (1, "Tree Feather Token"): ["Quaal's Feather Token (Tree)"],
}


@pytest.mark.parametrize("system", EDITIONS)
def test_each_spelling_finds_its_item(desk, system):
    wanted = [(typed, *meant) for meant, spellings in SPELLINGS.items() for typed in spellings]
    treasure, hints = won(desk, *(typed for typed, *_ in wanted), system=system)
    assert [(typed, item["count"], item["name"]) for (typed, *_), item in zip(wanted, treasure, strict=True)] == wanted
    assert all(item["rarity"] for item in treasure) and not hints


def test_a_name_from_the_other_edition_finds_this_one(desk):
    old, new = ["Deck of Many Things", "Orb of Dragonkind"], ["Mysterious Deck", "Dragon Orb"]
    assert [item["name"] for item in won(desk, *new)[0]] == old
    assert [item["name"] for item in won(desk, *old, system="5e-2024")[0]] == new
    assert "5e-2024" in won(desk, "Elixir of Health")[1][0]


@pytest.mark.parametrize("key", ["treasure: {}", "cards: {}", "party: [{{name: Wren, items: {}}}]"])
def test_a_comma_before_a_bonus_splits_nothing(desk, key):
    found = desk.load("system: 5e\n" + key.format("[Longsword, +1, Potion of Healing: 2]")).as_json()
    cards = found["cards"] or found["party"][0]["items"]
    assert [(card["count"], card["name"]) for card in cards] == [(1, "+1 Longsword"), (2, "Potion of Healing")]


def test_plain_things_stay_lines_with_no_message(desk):
    plain = ["40 gp", "1,200 gp", "3 rubies", "silver ring worth 25 gp", "climbing rope", "dwarven ale", "Shield"]
    treasure, hints = won(desk, *plain)
    assert [(item["name"], item["count"], item["text"]) for item in treasure] == [(name, 1, None) for name in plain]
    assert not hints


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 Potions of Heeling", "Potion of Healing"),
        ("+1 Longswrod", "+1 Longsword"),
        ("Scroll of Firebal", "Scroll of Fireball"),
        ("Bag of Holdin (empty)", "Bag of Holding"),
    ],
)
def test_a_near_miss_is_offered_an_item(desk, typed, meant):
    assert won(desk, typed)[1] == [f"did you mean `{meant}`?"]


def test_shield_is_the_spell_among_cards_and_on_a_scroll(desk):
    spell, scroll, shield = desk.load("system: 5e\ncards: [Shield, Scroll of Shield, +1 Shield]").cards
    assert (spell["school"], spell["rarity"], scroll["school"]) == ("abjuration", None, "abjuration")
    assert (shield["spell"], shield["equipment"]["ac_bonus"]) == (False, 3)


@pytest.mark.parametrize(
    ("system", "name", "figures"),
    [
        ("5e", "+1 Trident", {"dice": "1d6+1", "versatile": "1d8+1", "mastery": None}),
        ("5e-2024", "+1 Trident", {"dice": "1d8+1", "versatile": "1d10+1", "mastery": "Topple"}),
        ("5e", "+2 Breastplate", {"ac": 16, "ac_note": "+ Dex (max 2)"}),
        ("5e", "Sun Blade", {"dice": "1d8+2", "damage_type": "radiant"}),
    ],
)
def test_an_item_has_the_figures_of_its_editions_equipment(desk, system, name, figures):
    (item,), _ = won(desk, name, system=system)
    assert {key: item["equipment"][key] for key in figures} == figures


def test_a_weapon_that_the_rules_do_not_allow_prints_with_a_note(desk):
    (item,), (hint,) = won(desk, "Vorpal Dagger")
    assert item["equipment"]["dice"] == "1d4+3" and "Longsword" in hint


@pytest.mark.parametrize("system", EDITIONS)
def test_a_scroll_has_its_own_figures_and_no_casters(desk, system):
    spells = ["Fire Bolt", "Cure Wounds", "Hold Person", "Fireball", "Cone of Cold", "Meteor Swarm"]
    scrolls, _ = won(desk, *(f"Scroll of {spell}" for spell in spells), system=system)
    assert [(each["rarity"], each["dc"], each["to_hit"]) for each in scrolls] == [
        *(("common", None, 5), ("common", None, None), ("uncommon", 13, None)),
        *(("uncommon", 15, None), ("rare", 17, None), ("legendary", 19, None)),
    ]
    assert scrolls[1]["adds_modifier"] and not any(each["upcast"] for each in scrolls)


def test_a_spellbook_wins_however_the_name_is_typed(desk):
    desk.write("book.yaml", "- {name: Potion of Healing, text: Tastes of tar.}\n- {name: Rope, level: 1, text: Ties.}")
    treasure, _ = won(desk, "2 Potions of Healing", "healing potion", "Rope", more="spellbook: book.yaml")
    assert [(item["text"], item["spell"]) for item in treasure] == [*[("Tastes of tar.", False)] * 2, (None, False)]


def test_the_users_own_card_wins(desk):
    found = desk.load("""
        system: 5e
        cards: [{name: Potion of Healing, text: Tastes of tar.}]
        treasure: [healing potion]
        party: [{name: Wren, items: [2 Potions of Healing]}]
    """).as_json()
    assert [card["text"] for card in found["cards"]] == ["Tastes of tar."]
    assert [(item["count"], item["text"]) for item in found["party"][0]["items"]] == [(2, "Tastes of tar.")]


def test_an_item_starts_from_any_form_of_a_name(desk):
    (card,) = desk.load("system: 5e\ncards: [{from: Longsword +2, name: Oathkeeper, charges: 3}]").cards
    assert (card["name"], card["equipment"]["dice"], card["charges"]) == ("Oathkeeper", "1d8+2", 3)


def test_items_are_listed(desk):
    (wand,) = json.loads(desk.run("list", "items", "wand of fireballs", "--json").stdout)
    assert (wand["kind"], wand["rarity"], wand["dice"]) == ("wand", "rare", "8d6 fire")
    assert "Elixir of Health" in desk.run("list", "items", "elixir", "--system", "5e-2024").stdout


@pytest.mark.parametrize("what", ["systems", "aids", "layouts", "papers", "themes", "panels", "monsters", "spells"])
def test_every_list_can_be_json(desk, what):
    assert all(row["name"] for row in json.loads(desk.run("list", what, "--json").stdout))

"""What a DM types around an item's name stays on the DM's page, and the item still gets its card."""

import json

import pytest
from paper import lacking, text

REMARKED = {
    "the Sun Blade": (1, "Sun Blade", None),
    "a pair of Boots of Speed": (1, "Boots of Speed", None),
    "Wand of Web (3 charges)": (1, "Wand of Web", "3 charges"),
    "2 Potions of Healing (50 gp each)": (2, "Potion of Healing", "50 gp each"),
    "Potion of Healing (50 gp) x3": (3, "Potion of Healing", "50 gp"),
    "Potion of Healing x4 [in the chest]": (4, "Potion of Healing", "in the chest"),
    "Potion of Healing (Greater, 150 gp)": (1, "Potion of Greater Healing", "150 gp"),
    "Ring of Resistance (Fire) - on the corpse": (1, "Ring of Fire Resistance", "on the corpse"),
    "Potion of Speed, hidden under the bed": (1, "Potion of Speed", "hidden under the bed"),
    "Bag of Holding containing 200 gp": (1, "Bag of Holding", "containing 200 gp"),
    "+1 Longsword worth 1,000 gp": (1, "+1 Longsword", "worth 1,000 gp"),
    "Scroll of Fireball (singed)": (1, "Scroll of Fireball", "singed"),
    "cursed ring of protection": (1, "Ring of Protection", "cursed"),
}


def won(desk, *names, system="5e"):
    encounter = desk.load(f"system: {system}\ntreasure: {json.dumps(names)}")
    return encounter.as_json()["treasure"], encounter.diagnostics


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_the_item_is_found_and_the_rest_is_its_remark(desk, system):
    treasure, messages = won(desk, *REMARKED, system=system)
    assert [(item["count"], item["name"], item["remark"]) for item in treasure] == list(REMARKED.values())
    assert all(item["rarity"] for item in treasure) and not messages


@pytest.mark.parametrize("typed", ["Potion of Healing (Greeter)", "Potion of Healing (150 gp, greater)"])
def test_a_remark_that_may_name_another_of_the_family_gets_no_card(desk, typed):
    (item,), (note,) = won(desk, typed)
    assert (item["name"], item["rarity"]) == (typed, None) and "did you mean" in note.hint


@pytest.mark.parametrize("typed", ["50 gp and a potion of healing", "Bag of Holding with 2 potions of healing"])
def test_an_item_that_is_named_in_passing_gets_a_note(desk, typed):
    (note,) = won(desk, typed)[1]
    assert "`Potion of Healing`" in f"{note.message} {note.hint}"


def test_a_plain_thing_keeps_its_whole_name(desk):
    plain = ["the key to the crypt", "2 rubies (50 gp each)", "Shield, dented", "cursed idol"]
    treasure, messages = won(desk, *plain)
    assert [item["name"] for item in treasure] == plain and not messages


@pytest.mark.parametrize("holder", ["treasure: {}", "party: [{{name: Wren, items: {}}}]"])
def test_a_remark_prints_for_the_dm_alone(desk, holder):
    kit = desk.build("system: 5e\n" + holder.format("[Wand of Web (stolen), {from: Sun Blade, remark: stolen too}]"))
    assert [aid for aid, path in kit.items() if "stolen" in text(path)] == ["cheat-sheet"]
    assert text(kit["cheat-sheet"]).count("stolen") == 2


def test_no_way_of_typing_a_curse_reaches_the_hero_card(desk):
    items = ["Demon Armor (cursed)", "cursed locket", "old boot - the curse ends at dawn", "Berserker Axe (attuned)"]
    items += ["Potion of Posion", "rusty Berserker Axe"]
    kit = desk.build(f"system: 5e\nparty: [{{name: Wren, items: {json.dumps(items)}}}]")
    secrets = ["curse", "Berserker", "Posion"]
    assert lacking(kit["hero-cards"], *secrets) == secrets
    assert not lacking(kit["hero-cards"], "Demon Armor", "locket", "old boot", "Axe of Vigor", "Potion of Healing")
    assert not lacking(kit["cheat-sheet"], *secrets, "ends at dawn", "rusty")

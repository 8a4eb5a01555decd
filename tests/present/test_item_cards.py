"""What an item's card prints, and what only the DM's page does."""

import json
import re

import pypdf
import pytest
from paper import lacking, print_faults, text, views_of

import printkit
from printkit import pipeline
from printkit.tools.catalogue import catalogue


def cards(desk, listed, system="5e", aid="ability-cards"):
    return desk.build(f"system: {system}\ncards: {listed}", aids=[aid])[aid]


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_every_item_prints_and_nine_in_ten_take_one_card(desk, system):
    names = [row[0] for row in catalogue("items", "", system)]
    deck = cards(desk, json.dumps(names), system)
    run_on = set(re.findall(r"(?:BY-4\.0|^)((?:(?!BY-4\.0).)*?)CONTINUED", text(deck)))
    assert len(names) > 300 and 0 < len(run_on) < len(names) / 10
    assert not print_faults(deck)


def test_a_weapon_says_what_its_mastery_does(desk):
    deck = cards(desk, "[+1 Longsword]", "5e-2024")
    assert not lacking(deck, "uncommon", "1d8+1", "versatile (1d10+1)", "Sap", "disadvantage on its next attack")
    assert not lacking(deck, "SRD 5.2.1")


def test_a_game_with_no_turns_rewords_an_item(desk):
    names = json.dumps([row[0] for row in catalogue("items", "", "scs")] + ["+1 Longsword"])
    found = desk.load("system: scs\noptions: {edition: 2024}\ncards: [+1 Longsword]").cards[0]
    assert "same phase" in found["equipment"]["mastery_text"]
    tables = json.dumps([card["table"] for card in desk.load(f"system: scs\ncards: {names}").cards])
    assert "same phase" in tables and "next turn" not in tables


def test_charges_are_boxes_up_to_twenty_and_then_written_in(desk):
    listed = "[{name: A, charges: 7, regains: 1d6 at dawn}, {name: B, charges: 50}, {name: C, charges: 1d6+3}]"
    views = views_of(desk.load(f"system: illevar\ncards: {listed}")).cards
    assert [len(view.spendable[0].ticks) for view in views] == [7, 0, 0]
    assert not lacking(cards(desk, listed, "illevar"), "Regains 1d6 at dawn", "Charges: 50", "Charges: 1d6+3")


def test_arrows_share_one_card_and_potions_do_not(desk):
    arrows, potions = views_of(desk.load("system: 5e\ncards: [12 +1 Arrows, 2 Potions of Healing]")).cards
    assert (arrows.action.count, len(arrows.spendable[0].ticks), potions.action.count) == (1, 12, 2)


def test_a_long_table_runs_on_with_its_heading(desk):
    rows = [["Omen", "Meaning"], *([f"Sign {number}", f"Fate {number}."] for number in range(60))]
    deck = cards(desk, json.dumps([{"name": "Bones", "table": {"rows": rows, "heading": True}}]), "quick-combat")
    assert not lacking(deck, *(" ".join(row) for row in rows))
    assert text(deck).count("Omen Meaning") == text(deck).count("Bones") > 1


def test_a_table_is_numbered_for_its_die(desk):
    (card,) = desk.load("system: 5e\ncards: [{name: Sky, table: {die: d4, rows: [Rain, Fog]}}]").cards
    assert card["table"]["rows"] == [["1–2", "Rain"], ["3–4", "Fog"]]


def test_a_column_called_table_that_holds_no_rows_prints_as_text(desk):
    desk.write("loot.csv", "Name,Text,Table\nGem,Red.,B\n")
    (card,) = desk.load("system: 5e\ncards: loot.csv", warnings=1).cards
    assert card["text"] == "Red.\nTable: B"


def test_a_rule_set_keeps_its_own_charges_and_items(desk):
    desk.write("own.yaml", "extends: 5e\nstats: {items: number}\naction_stats: {charges: flag, casts: text}")
    found = desk.load("system: own.yaml\nparty: [{name: Wren, items: 3}]\ncards: [{name: A, charges: yes, casts: far}]")
    assert (found.party[0]["items"], found.cards[0]["charges"], found.cards[0]["casts"]) == (3, True, "far")
    assert not lacking(printkit.build(found, aids=["ability-cards"])[0], "far")


def test_the_spells_of_an_item_have_cards_in_the_usual_kit(desk):
    kit = desk.build("system: 5e\nparty: [{name: Wren, dc: 19, items: [Staff of Fire, Wand of Web]}]")
    assert not lacking(kit["spell-cards"], "Wall of Fire", "8d6", "Cast from Staff of Fire", "DC 15")
    assert lacking(kit["spell-cards"], "V, S", "Higher slots") == ["V, S", "Higher slots"]


def test_each_fights_treasure_has_its_own_cards(desk):
    evening = desk.load("""
        system: 5e
        treasure: [Bag of Holding]
        fights: [{treasure: [2 Potions of Healing]}, {treasure: [Potion of Healing]}]
    """)
    assert [(card["count"], card["name"][:3]) for card in evening.cards] == [(1, "Bag"), (2, "Pot"), (1, "Pot")]


def test_too_many_items_are_refused(desk):
    assert "limit of 200" in desk.fault(f"system: 5e\nparty: [{{name: Wren, items: {['rope'] * 201}}}]")


def test_an_npcs_items_are_words_for_the_dm(desk):
    (orc,) = desk.load("system: 5e\nnpcs: [{from: Orc, items: [Bag of Holding]}]", warnings=1).npcs
    assert (orc["notes"], orc["items"]) == ("Items: Bag of Holding", [])


CURSED = "[Potion of Poison, Berserker Greataxe, {name: Doomring, alias: Gold Band, text: It gleams., curse: Zzyzx.}]"
SECRETS = ["Potion of Poison", "Berserk", "Doomring", "Zzyzx", "3d6"]


@pytest.mark.parametrize(
    "place",
    [
        f"party: [{{name: Wren}}]\ntreasure: {CURSED}",
        f"party: [{{name: Wren}}]\ncards: {CURSED}",
        f"party: [{{name: Wren, items: {CURSED}}}]\nfights: [{{title: One}}, {{title: Two}}]",
    ],
)
def test_a_curse_is_on_the_dms_page_alone(desk, place):
    aids = ["ability-cards", "hero-cards", "cheat-sheet"] if "items" not in place else ["hero-cards", "cheat-sheet"]
    paths = printkit.build(desk.write("fight.yaml", f"system: 5e\n{place}"), aids=aids, format=["pdf", "svg"])
    for sheet in [path for path in paths if "cheat-sheet" in path.name and path.suffix == ".pdf"]:
        assert not lacking(sheet, *SECRETS, "Its card says Potion of Healing", "Its card says Gold Band", "SRD 5.1")
    players = [path for path in paths if "cheat-sheet" not in path.name]
    pdfs = [path for path in players if path.suffix == ".pdf"]
    seen = " ".join(f"{text(path)} {pypdf.PdfReader(path).outline} {pypdf.PdfReader(path).metadata}" for path in pdfs)
    seen += " ".join(path.read_text("utf-8") + path.name for path in players if path.suffix == ".svg")
    assert "Potion of Healing" in seen and "Gold Band" in seen
    assert [secret for secret in SECRETS if secret.casefold() in seen.casefold()] == []


def test_a_false_potion_has_the_very_card_of_a_true_one(desk):
    true = cards(desk, "[Potion of Healing]").read_bytes()
    assert cards(desk, "[Potion of Poison]").read_bytes() == true


def test_a_players_own_template_cannot_reach_a_curse(desk):
    desk.write("layouts/peek.yaml", "version: 2\nsize: page")
    dump = "{{ (cards + party[0]['items'])|map('dictsort')|list }}"
    desk.write(
        "templates/peek.yaml", f'version: 2\naudience: players\npieces: [{{run_on: true, front: {{text: "{dump}"}}}}]'
    )
    paths = desk.build(f"system: 5e\nparty: [{{name: Wren, items: {CURSED}}}]\ncards: {CURSED}", aids=["peek"])
    assert not lacking(paths["peek"], "Gold Band") and lacking(paths["peek"], *SECRETS) == SECRETS


def test_one_that_passes_for_nothing_known_still_keeps_its_secret(desk):
    found = desk.load("system: 5e\ntreasure: [{name: Maw, text: It bites., dc: 17, passes_for: Bag of Holdng}]", 1)
    deck, sheet = printkit.build(found, aids=["ability-cards", "cheat-sheet"])
    assert lacking(deck, "Bag of Holdng", "Maw", "It bites") == ["Maw", "It bites"] and not lacking(sheet, "It bites")
    assert "Bag of Holding" in found.diagnostics[1].hint and "dc `17`" in found.diagnostics[0].message


def test_treasure_changes_nothing_that_lies_in_the_open(desk):
    def in_the_open(treasure):
        fight = desk.load(f"system: 5e\nparty: [{{name: Wren}}]\nnpcs: [Orc]\naids+: [area-templates]\n{treasure}")
        pieces = pipeline.make(fight.evening).pieces
        return [piece.fingerprint for piece in pieces if piece.audience != "dm" and not piece.held_back]

    assert in_the_open("treasure: [Wand of Fear, Scroll of Web, Potion of Poison]") == in_the_open("")


def test_a_false_potion_is_not_set_apart_in_a_pcs_hands(desk):
    def printed(items):
        fight = f"system: 5e\nparty: [{{name: Wren, items: [rope, {items}]}}]"
        return text(desk.build(fight, aids=["hero-cards"])["hero-cards"])

    assert "rope" in (true := printed("3 Potions of Healing"))
    assert printed("Potion of Poison, 2 Potions of Healing") == true


def test_charges_stay_on_the_first_card_of_an_item_that_runs_on(desk):
    deck = text(cards(desk, "[Wand of Wonder]", "5e")).casefold()
    assert deck.index("charges: 7") < deck.index("continued")

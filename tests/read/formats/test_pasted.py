"""Stat blocks as they come out of a PDF or a web page."""

import json
from random import Random

import pasting
import pytest
import yaml

import printkit
from printkit.diagnostics import Report
from printkit.files.filesystem import MemoryFiles
from printkit.read import formats
from printkit.read.library.built_in import built_in_folders
from printkit.schema.keys import ACTION, CREATURE

HEAD = "Medium humanoid, neutral\nArmor Class 14 (hide)\nHit Points 33 (6d8 + 6)\nSpeed 30 ft.\n"
SCORES = "STR DEX CON INT WIS CHA\n14 (+2) 18 (+4) 13 (+1) 9 (-1) 11 (+0) 8 (-1)\n"
FOOT = "Skills Stealth +6\nSenses passive Perception 10\nLanguages Common\nChallenge 2 (450 XP)\n"
OAR = "Oar. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 12 (2d10 + 1) bludgeoning damage.\n"
POLER = f"Ferry Poler\n{HEAD}{SCORES}{FOOT}Sea Legs. The poler never falls on a deck.\nActions\n{OAR}"


def read(text, name="block.txt"):
    reading = formats.Reading(CREATURE, ACTION, Report(), "npcs")
    return formats.read(formats.split_path(name, files := MemoryFiles({name: text}))[0], "", files, reading).entries


def told(entry):
    return " ".join(each.message for each in entry.remarks)


@pytest.mark.parametrize("library", ["srd-5.1", "srd-5.2"])
@pytest.mark.parametrize("letter", "acgmv")
def test_the_librarys_own_blocks_are_read_back_however_they_are_copied(library, letter):
    path = built_in_folders()[library] / "monsters" / f"{letter}.yaml"
    creatures, random = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader), Random(letter)
    entries = read("\n".join(pasting.pasted(each, random) for each in creatures))
    for creature, entry in zip(creatures, entries, strict=True):
        stated, found = pasting.stated(creature), pasting.read_back(entry)
        assert {key: found.get(key) for key in stated} == stated
        assert "villagers" not in json.dumps([entry.get("actions"), entry.get("traits")]).lower()


SAME = {
    "one line": POLER.replace("\n", " "),
    "labels above their values": POLER.replace("Class ", "Class\n").replace("Points ", "Points\n"),
    "a page's foot": POLER.replace("Skills", "\n212 The Book Of Marshes\n\nSkills"),
    "a page's foot in a sentence": POLER.replace("one target", "one\n\nThe Book Of Marshes 2.1 212\n\ntarget"),
    "split numbers": POLER.replace("s 14", "s 1 4").replace("18 (", "1 8 (").replace("12 (2d10", "1 2 (2d1 0"),
    "letters for digits": POLER.replace("2d10", "2dlO").replace("14 (hide", "l4 (hide").replace("30 ft", "3O ft"),
    "scores with bare modifiers": POLER.replace(
        "14 (+2) 18 (+4) 13 (+1) 9 (-1) 11 (+0) 8 (-1)", "14 +2 18 +4 13 +1 9 -1 11 +0 8 -1"
    ),
    "the challenge beside the name": POLER.replace("Poler", "Poler CR 2", 1).replace("Challenge 2 (450 XP)", "XP 450"),
    "a wrap before a plus": POLER.replace(" + ", "\n+ "),
    "a hyphen": POLER.replace("bludgeoning", "blud-\ngeoning"),
    "figures below the actions": POLER.replace(FOOT, "") + FOOT,
    "figures again as attributes": f"{POLER}Attributes\nHP\n33 (6d8+6)\nAC\n14 (hide)\nSize\nMedium\nSpeed\n30 ft.",
    "a labelled name": f"Name: {POLER}",
    "colons everywhere": POLER.replace("Class", "Class:").replace("Oar.", "Oar:").replace("Actions", "Actions:"),
    "a name alone on its line": POLER.replace("Oar. ", "Oar\n"),
    "no heading for the actions": POLER.replace("Actions\n", ""),
    "small capitals": POLER.replace("Ferry Poler", "feRRy pOler").replace("Actions", "aCtiOns"),
    "a chat's emoji": POLER.replace("Armor", "🛡️ Armor").replace("Actions", "⚔️ Actions").replace("Ferry", "🚣 Ferry"),
    "labels with their short forms": POLER.replace("Class", "Class (AC):").replace("Points", "Points (HP):"),
    "figures under their labels": POLER.replace(
        HEAD[25:], "| AC | HP | Speed |\n|---|---|---|\n| 14 (hide) | 33 (6d8 + 6) | 30 ft. |\n"
    ),
    "a web page's table": POLER.replace(HEAD[25:], "Armor Class\tHit Points\tSpeed\n14 (hide)\t33 (6d8 + 6)\t30 ft.\n"),
    "the XP beside the type": POLER.replace("Poler", "Poler CHALLENGE 2", 1)
    .replace("Challenge 2 (450 XP)", "")
    .replace("neutral", "neutral 450 XP"),
    "a scan's brackets and ones": POLER.replace("(+1)", "(+l)").replace("+ 1)", "+ 1}"),
    "a site's banner": POLER.replace("Poler\n", "Poler\nLegacy\nThese rules are old. Learn More\n", 1),
}


@pytest.mark.parametrize("habit", SAME)
def test_a_copys_habits_change_nothing(habit):
    (clean,), (copied,) = read(POLER), read(SAME[habit])
    assert (clean["ac"], clean["dex"], clean["cr"], clean["actions"][0]["damage"]) == (
        14,
        18,
        "2",
        "2d10+1 bludgeoning",
    )
    assert ({**copied, "notes": None}, told(copied)) == ({**clean, "notes": None}, "")


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Odo: Ferry Poler", "Odo: Ferry Poler"),
        ("Ferry Poler\nFamily: Boatmen", "Ferry Poler"),
        ("Ferry Poler\nScourge of the Fens", "Ferry Poler"),
        ("Ferry Poler\nHe has carried the living and the dead over\nthe river for years.", "Ferry Poler"),
        ("River Folk\nFerry Poler", "Ferry Poler"),
        ("Chapter 3\nResistance Poler", "Resistance Poler"),
        ("Speed Demon", "Speed Demon"),
        ("Huge Dragon Poler", "Huge Dragon Poler"),
    ],
)
def test_the_name_is_found_among_the_lines_above(top, name):
    block = POLER.replace("Ferry Poler", top)
    assert [(each["name"], each["speed"]) for each in read(f"{block}\n{block}")] == [(name, 30)] * 2


def test_a_block_with_no_name_asks_for_one():
    first, second = read(POLER + POLER.removeprefix("Ferry Poler").replace("Class 14", "Class 15"))
    assert (first["ac"], second["ac"], told(first)) == (14, 15, "") and "has no name" in told(second)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("line", ["Tools Boat hook", "Tools: Boat hook"])
def test_an_unknown_line_among_the_figures_is_printed_under_its_label(gap, line):
    (poler,) = read(POLER.replace("\nChallenge", f"{gap}{line}\nChallenge"))
    assert (poler["traits"][0], poler["languages"], poler["cr"]) == (
        {"name": "Tools", "text": "Boat hook"},
        "Common",
        "2",
    )


@pytest.mark.parametrize(
    "below",
    [
        "\nPolers gather at the landing at dawn.",
        "Polers gather at the landing at dawn.",
        "\n4. Boathouse\nPolers gather here. Trap. A creature that enters takes 7 (2d6) acid damage.",
        "\nPolers gather in this room, where any creature takes 7 (2d6) acid damage.",
        "Early Risers. Polers gather at dawn, and never forget a fare.",
        "Polers gather in fours, so let me know if you want lair actions.",
        "\nPolers gather at dawn.\n\nOld Grudges. They never forget a fare.",
    ],
)
def test_what_is_copied_below_a_block_is_named_and_is_no_part_of_its_attack(below):
    (poler,) = read(POLER + below)
    assert poler["actions"] == read(POLER)[0]["actions"] and "Polers gather" in told(poler)


@pytest.mark.parametrize("text", ["The poler vanishes in the reeds.", "One oar attack.", "Up to 10 feet, backward."])
def test_a_last_action_with_few_rules_is_no_lore(text):
    assert [each["name"] for each in read(f"{POLER}Slip Away. {text}")[0]["actions"]] == ["Oar", "Slip Away"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("+ 1)", "+ 7)", "not the average"),
        ("+4 to hit", "+S to hit", "attack bonus of `Oar`"),
        ("damage.", "damage plus 7 (246) cold damage.", "all the damage"),
        (OAR, "Oar. Swung at +4 for 2d10+1.", "attack bonus"),
        (SCORES, "MOD SAVE\nStr 8 -1 1 Dex 10 +0 +0 Con 10 +0 +0\nInt 10 +0 +0 Wis 10 +0 +0 Cha 10 +0 +0\n", "match"),
    ],
)
def test_a_misread_digit_or_an_unread_attack_is_named(old, new, words):
    assert words in told(read(POLER.replace(old, new))[0])


def test_with_no_heading_what_follows_an_attack_is_an_action_too():
    more = "Wail. Each creature in a 15- foot cone must make a DC 13 Wisdom saving throw."
    (poler,) = read(POLER.replace("Actions\n", "") + more)
    assert [poler["actions"][1][key] for key in ("dc", "area")] == [13, "15 ft cone"] and len(poler["traits"]) == 1


def test_a_description_under_its_heading_is_the_creatures_note():
    (poler,) = read(f"{POLER}\nAbout\n\nPolers gather at dawn.")
    assert (poler["notes"], "text" in poler["actions"][0]) == ("Polers gather at dawn.", False)


@pytest.mark.parametrize(
    "more",
    [
        "\nIf the target is in a boat, it falls out.",
        "The oar has\nAC 10, HP 5 and no other use.",
        "• Left: It spins ★.",
    ],
)
def test_more_of_an_actions_rules_stays_with_it(more):
    (poler,) = read(POLER.rstrip() + (" One of these:\n" if "•" in more else "\n") + more)
    assert (len(poler["actions"]), poler["ac"]) == (1, 14) and more[-9:] in poler["actions"][0]["text"]


def test_what_stands_above_the_name_is_named():
    assert "The river is wide" in told(read(f"The river is wide here.\n\n{POLER}")[0])


@pytest.mark.parametrize(
    ("old", "new", "blank", "words"),
    [
        ("Speed 30 ft.", "Speed 30 ft. Armor Class 12", "ac", "two figures"),
        ("Hit Points 33 (6d8 + 6)\n", "", "hp", "HP"),
        (" 8 (-1)\n", "\n", "cha", "CHA"),
        *(("33 (6d8 + 6)", hp, "hp", hp) for hp in ("3S (6d8 + 6)", "1 033", "12/33", "6d8 + 6")),
    ],
)
def test_an_unsure_figure_is_a_blank_with_a_warning(old, new, blank, words):
    (poler,) = read(POLER.replace(old, new))
    assert blank not in poler and words in told(poler)


def test_a_limit_after_the_names_full_stop_and_spells_in_a_sentence_are_read(desk):
    more = "Spray. (Recharge 5-6). It soaks.\nSpellcasting. It casts fog cloud or entangle (save DC 12)."
    desk.write("block.txt", POLER + more)
    (poler,) = desk.load("system: 5e\nnpcs: block.txt").npcs
    assert [each["recharge"] for each in poler["actions"] if each["name"] == "Spray"] == [5]
    assert [(each["name"], each["dc"]) for each in poler["spells"]] == [("Fog Cloud", None), ("Entangle", 12)]


@pytest.mark.parametrize("line", ["Oar +4 (2d10+1 cold)", "Oar: +4, 2d10+1 cold, range 20/60", "Oar +4 2d10+1 cold"])
def test_an_attack_in_a_chats_shorthand_is_read(line):
    (oar,) = read(f"Ferry Poler\nAC 14 HP 33\n{line}")[0]["actions"]
    assert (oar["name"], oar["to_hit"], oar["damage"]) == ("Oar", 4, "2d10+1 cold")


def test_a_magic_weapons_plus_is_no_attack_bonus():
    (poler,) = read("Ferry Poler\nAC 14 HP 33\nOar +1 (1d8+4 cold)")
    assert "actions" not in poler and told(poler)


def test_an_adventures_short_blocks_are_read():
    found = read("Ferry Poler: AC 14, HP 33, Speed 30 ft.\n\nDeck Hand (AC 11, HP 9)\n" + OAR)
    assert [(each["name"], each["ac"], each["hp"]) for each in found] == [("Ferry Poler", 14, 33), ("Deck Hand", 11, 9)]


def test_scores_that_differ_from_their_modifiers_are_named():
    assert "do not match" in told(read(POLER.replace("18 (+4)", "13 (+4)"))[0])


def test_a_save_that_has_lost_its_minus_sign_is_no_bonus():
    rows = "MOD SAVE\nStr 18 +4 +6\nDex 10 +0 +0\nCon 12 +1 +1\nInt 6 -2 2\nWis 8 -1 +1\nCha 10 +0 +0"
    (eel,) = read(f"Eel\nAC 13\nHP 11 (2d8 + 2)\nSpeed 40 ft.\n{rows}")
    assert {name: int(bonus) for name, bonus in eel["saves"].items()} == {"str": 6, "wis": 1}


def test_labels_that_a_copy_has_parted_from_their_figures_are_refused(desk):
    desk.write("block.txt", "Eel\nArmor Class\nHit Points\nSpeed\n13\n11 (2d8 + 2)\n40 ft.")
    assert "after its label" in desk.fault("system: 5e\nnpcs: block.txt")


FOREIGN = {
    "Pathfinder": "Bog Imp Creature 1\nItems sling\nAC 16; Fort +5, Ref +7, Will +3\nHP 6\nSpeed 25 feet",
    "d20 game": "Bog Imp CR 1\nInit +2\nDEFENSE\nAC 16, touch 13, flat-footed 14\nhp 6 (1d10+1)\nSpeed 30 ft.",
    "old-school": "Bog Imp\nAC 6 [13], HD 1 (4hp), Att 1 × claw (1d6), THAC0 19",
    "school game": "Bog Imp: AC 5; HD 2; hp 9; #AT 1; D 2-8",
    "Cthulhu": "Bog Imp\nSTR 70 CON 50 SIZ 80 DEX 50 INT 65 POW 50\nHP: 13",
    "English": "Moorwicht\nKleiner Humanoide\nRüstungsklasse 15\nTrefferpunkte 7 (2W6)",
    "not in English": "Lutin\nHumanoïde de taille P\nClasse d'armure 15\nPoints de vie 7 (2d6)",
}


@pytest.mark.parametrize("name", ["block.txt", "block.md"])
@pytest.mark.parametrize("why", FOREIGN)
def test_a_block_of_another_game_or_language_is_refused_as_such(desk, why, name):
    desk.write(name, FOREIGN[why])
    with pytest.raises(printkit.PrintkitError, match=why):
        desk.load(f"system: 5e\nnpcs: {name}")


def test_a_translation_that_keeps_the_short_labels_is_refused(desk):
    desk.write("block.txt", "Moerasheks\nAC 17\nHP 82\n" + "Klauwen. Aanval met wapen: +6 om te raken.\n" * 3)
    assert "not in English" in desk.fault("system: 5e\nnpcs: block.txt")


def test_a_foreign_block_among_others_is_left_out_with_a_warning():
    (poler,) = read(f"{POLER}\n{FOREIGN['Pathfinder']}")
    assert "Pathfinder" in told(poler) and len(poler["actions"]) == 1


@pytest.mark.parametrize(
    "text", ["name: Eel\nac: 12\nhp: 9\nally: true", "name,ac,hp,ally,notes\nEel,12,9,yes,AC 2 HP 3"]
)
def test_yaml_or_a_sheet_in_a_text_file_is_no_pasted_block(desk, text):
    desk.write("eel.txt", text)
    (eel,) = desk.load("system: 5e\nnpcs: eel.txt").npcs
    assert (eel["ac"], eel["ally"]) == (12, True)

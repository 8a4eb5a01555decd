"""Simultaneous Combat as it is played from the paper, in both editions."""

import json
import re
from functools import cache

import paper
import pytest
import yaml

import printkit

PACKS = {"2014": "srd-5.1", "2024": "srd-5.2"}
editions = pytest.mark.parametrize("edition", PACKS)
WORDED = ("name", "text", "trigger", "limit", "rider_when", "upcast", "per", "duration", "casting_time")
A_TURN = re.compile(
    r"initiative|/turn|^turn$|\b(?:a|any|each|every|first|its|last|later|next|one|own|same|that|the|this|your|\w+'s)"
    r" turns?\b(?! undead)|\bturns? (?:ends?|starts?|in a row)",
    re.I,
)
TO_THE_NEXT_TURN = re.compile(r"\b(?:until|before|by) [^.,;]{0,40}next turn", re.I)
A_WHOLE_ROUND = re.compile(r"same phase of the next round|the next round(?:'s end| starts)|for that round", re.I)


def names(edition, kind):
    files = sorted((paper.ROOT / "printkit/systems/dnd5e/libraries" / PACKS[edition] / kind).glob("*.yaml"))
    return [entry["name"] for file in files for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    """The words of each action, trait and spell, by its owner and its place. `game` is `scs` or the plain one."""

    @cache
    def loaded(edition, game="scs"):
        system = {"system": game, "options": {"edition": edition}} if game == "scs" else {"system": game}
        file = tmp_path_factory.mktemp("library") / "all.yaml"
        file.write_text(json.dumps({**system, "npcs": names(edition, "monsters"), "cards": names(edition, "spells")}))
        fight = printkit.load(file)
        parts = {(card["name"], "card", 0): card for card in fight.cards}
        for monster in fight.npcs:
            for key in ("traits", "actions", "spells"):
                parts |= {(monster["name"], key, place): part for place, part in enumerate(monster[key])}
        return {key: [part[each] for each in WORDED if part.get(each)] for key, part in parts.items()}

    return loaded


def said(library, name):
    return " ".join(text for key, texts in library.items() if key[0] == name for text in texts)


@editions
def test_no_monster_or_spell_speaks_of_turns_or_initiative(library, edition):
    assert len(library(edition)) > 1500
    assert [(key, text) for key, texts in library(edition).items() for text in texts if A_TURN.search(text)] == []


@pytest.mark.parametrize(("edition", "game"), [("2014", "5e"), ("2024", "5e-2024")])
def test_whatever_lasts_to_a_next_turn_lasts_a_whole_round(library, edition, game):
    book = {key: len(TO_THE_NEXT_TURN.findall(". ".join(texts))) for key, texts in library(edition, game).items()}
    here = {key: len(A_WHOLE_ROUND.findall(". ".join(texts))) for key, texts in library(edition).items()}
    assert sum(book.values()) > 50
    assert [key for key in book if here[key] < book[key]] == []


@editions
@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("Blink", "right after your action, roll"),
        ("Blink", "as the same phase of the next round starts"),
        ("Shield", "through the same phase of the next round†"),
        ("Acid Arrow", "2d4 acid as the same phase of the next round ends"),
        ("Hold Person", "save again at the round's end"),
        ("Confusion", "1d10 as each round starts"),
        ("Troll", "at the round's end† it regains"),
        ("Hydra", "25 or more damage from one creature in a round"),
        ("Ghost", "ending a round in"),
    ],
)
def test_each_kind_of_timing(library, edition, name, phrase):
    assert phrase.casefold() in said(library(edition), name).casefold()


def test_a_reworded_trait_still_answers_to_the_books_name(desk):
    (spy,) = desk.load("system: scs\nnpcs: [{from: Spy, traits-: [Sneak Attack (1/Turn)]}]").npcs
    assert [trait.name for trait in spy.traits if "Sneak" in trait.name] == []


@pytest.mark.parametrize(
    ("action", "flat", "critical"),
    [
        ("to_hit: 6, damage: 1d10+4", 9, 14),
        ("to_hit: 6, damage: 2d6+3 slashing plus 1d6 fire", 12, 21),
        ("to_hit: 0, damage: 1 piercing", 1, None),
        ("dc: 12, save: dex, damage: 2d6", 6, None),
    ],
)
def test_only_npcs_deal_flat_damage_and_a_critical_adds_the_dice_again(desk, action, flat, critical):
    actions = f"actions: [{{name: Blow, {action}}}]"
    fight = desk.load(f"system: scs\nparty: [{{name: Vex, {actions}}}]\nnpcs: [{{name: Brute, {actions}}}]")
    figures = [(who.actions[0].flat_damage, who.actions[0].flat_critical) for who in (*fight.party, *fight.npcs)]
    assert figures == [(None, None), (flat, critical)]


@pytest.mark.parametrize(
    ("text", "phase"),
    [
        ("It casts Fireball.", "magic"),
        ("The old hag casts *ray of frost* twice.", "attacks"),
        ("It casts Scorching Ray (level 3).", "attacks"),
        ("It casts a net over the pit.", "moves"),
        ("It is unseen until it attacks or casts Fireball.", "moves"),
    ],
)
def test_an_ability_that_casts_a_spell_falls_in_that_spells_phase(desk, text, phase):
    (hag,) = desk.load(f"system: scs\nnpcs: [{{name: Crone, actions: [{{name: Trick, text: '{text}'}}]}}]").npcs
    assert hag.actions[0].phase == phase


def test_an_action_that_starts_with_an_attack_falls_in_attacks(desk):
    fight = desk.load("system: scs\nnpcs: [Behir, Giant Toad, Blink Dog]")
    phases = [each.phase for npc in fight.npcs for each in npc.actions if each.name in ("Swallow", "Teleport")]
    assert phases == ["attacks", "attacks", "moves"]


def test_a_bonus_action_that_readies_extra_damage_falls_in_moves(desk):
    smite = "{name: Smite, cost: bonus, adds_to: Axe, trigger: it hits, damage: 2d8}"
    priest, brute = desk.load(f"system: scs\nnpcs: [Priest, {{name: Brute, actions: [{smite}]}}]").npcs
    assert [each.phase for each in priest.traits if each.name == "Divine Eminence"] == ["moves"]
    assert brute.actions[0].phase == "attacks"


@pytest.mark.parametrize(("edition", "limit"), [("2014", "one-action cantrip"), ("2024", "may use a slot")])
def test_the_cheat_sheet_limits_a_rounds_spells_and_orders_its_end(desk, edition, limit):
    fight = f"system: scs\noptions: {{edition: {edition}}}\nnpcs: [{{name: Seer, spells: [Healing Word]}}]"
    sheet = desk.build(fight, aids=["cheat-sheet"])["cheat-sheet"]
    assert paper.lacking(sheet, limit, "then saves to end effects", "Together they cancel") == []


def test_the_cheat_sheet_says_who_is_a_humanoid(desk):
    sheet = desk.build("system: scs\nnpcs: [Orc, Giant Spider]", aids=["cheat-sheet"])["cheat-sheet"]
    assert paper.lacking(sheet, "Type humanoid", "Type beast") == []


def test_each_caster_has_a_concentrating_token(desk):
    party = ", ".join(f"{{name: {name}, dc: 13, spells: [Bless]}}" for name in ("Ann", "Bo", "Cy"))
    fight = desk.load(f"system: scs\nparty: [{party}]\nnpcs: [Priest]")
    assert [status.count for status in fight.statuses if status.name == "Concentrating"] == [4]


FIGHT = """
party:
  - {name: Odo, class: Wizard, level: 3, ac: 12, dc: 13, spells: [Acid Arrow, Hold Person],
     actions: [{name: Staff, to_hit: 2, damage: 1d6+1}]}
npcs: [{name: Brute, ac: 13, hp: 20, actions: [{name: Axe, to_hit: 6, damage: 1d10+4}]}]
"""


@editions
def test_each_side_of_the_screen_has_what_it_needs(desk, edition):
    aids = ["hero-cards", "spell-cards", "action-cycle", "hit-table", "cheat-sheet", "screen-insert"]
    kit = desk.build(f"system: scs\noptions: {{standard_ac: 19, edition: {edition}}}{FIGHT}", aids=aids)
    hero = ["1d6+1", "Move 5 ft", "Only hits go on the board", "half the damage"]
    assert paper.lacking(kit["hero-cards"], *hero) == []
    assert ("30 at most" in paper.text(kit["hero-cards"])) == (edition == "2024")
    assert paper.lacking(kit["action-cycle"], "Also moves you 5 ft", "Only hits go on the board") == []
    assert paper.lacking(kit["spell-cards"], "Phase Attacks", "Phase Magic") == []
    assert paper.lacking(kit["hit-table"], "Critical† 14") == []
    assert paper.lacking(kit["cheat-sheet"], "Critical† 14", "Every enemy has AC 19") == []
    assert "19" not in paper.text(kit["screen-insert"]).replace("10–19", "")
    for pdf in kit.values():
        spoken = re.sub("no (turns|initiative)", "", " ".join(paper.text(pdf).split()), flags=re.I)
        assert A_TURN.findall(spoken) == [], pdf


def test_a_game_of_turns_prints_no_phase_on_a_spell(desk):
    assert "Phase" not in paper.text(desk.build(f"system: 5e{FIGHT}", aids=["spell-cards"])["spell-cards"])


def test_the_paper_settles_what_comes_up_in_an_attacks_phase(desk):
    kit = desk.build(f"system: scs\noptions: {{standard_ac: 13}}{FIGHT}", aids=["cheat-sheet", "hit-table"])
    rulings = ["Equal totals†", "land together", "Hindered mid-phase†", "Cover and spells still add"]
    assert paper.lacking(kit["cheat-sheet"], *rulings) == []
    assert paper.lacking(kit["hit-table"], "Damage is flat.") == []


def test_a_hero_card_gives_the_limits_of_its_choices_and_a_casters_attack_bonus(desk):
    hero = "{name: Quill, class: Wizard, spell_attack: 7, spells: [Fire Bolt]}"
    card = desk.build(f"system: scs\nparty: [{hero}]", aids=["hero-cards"])["hero-cards"]
    assert paper.lacking(card, "one check", "passive Perception", "Ranged attacks", "+7") == []
    armed = "system: scs\nparty: [{name: Tam, to_hit: 5, actions: [{name: Axe, to_hit: 5}]}]"
    assert "To hit 5" not in paper.text(desk.build(armed, aids=["hero-cards"])["hero-cards"])


def test_the_damage_of_a_hits_save_is_flat_on_the_cheat_sheet(desk):
    sheet = desk.build("system: scs\nnpcs: [Giant Spider]", aids=["cheat-sheet"])["cheat-sheet"]
    assert paper.lacking(sheet, "+8 (2d8 poison)") == []


def test_a_hero_card_gives_what_a_contest_a_split_move_and_an_empty_hand_need(desk):
    hands = "{name: Lay on Hands, text: Heals.}"
    hero = f"{{name: Quill, class: Rogue, level: 5, speed: 30, str: 12, dex: 18, spells: [Light], actions: [{hands}]}}"
    card = desk.build(f"system: scs\nparty: [{hero}]", aids=["hero-cards"])["hero-cards"]
    wanted = ["left: __", "Dex contest +4", "(d20 +4)", "+4 to hit, 2 bludgeoning", "Lay on Hands · Action"]
    assert paper.lacking(card, *wanted) == []


@pytest.mark.parametrize(("count", "has_blanks"), [(6, True), (7, False)])
def test_a_few_foes_have_blanks_for_what_they_hold_over(desk, count, has_blanks):
    table = desk.build(f"system: scs\nnpcs: [{count} goblins]", aids=["hit-table"])["hit-table"]
    assert paper.squeezed(paper.text(table)).casefold().count("spent") == count * has_blanks


def test_the_screen_explains_a_range_and_a_contest(desk):
    screen = desk.build("system: scs", aids=["screen-insert"])["screen-insert"]
    assert paper.lacking(screen, "past the first", "reroll a tie†") == []


@pytest.mark.parametrize(
    ("spell", "token", "other"), [("Bless", "Adds 1d4", "Takes 1d4"), ("Bane", "Takes 1d4", "Adds 1d4")]
)
def test_a_spell_that_changes_the_rolls_of_three_brings_its_tokens(desk, spell, token, other):
    tokens = desk.build(f"system: scs\nparty: [{{name: Tam, spells: [{spell}]}}]", aids=["status-tokens"])
    assert paper.lacking(tokens["status-tokens"], token, other) == [other]


@pytest.mark.parametrize(
    ("edition", "passing"), [("2014", "Pass allies, or foes two sizes apart"), ("2024", "allies and the Tiny freely")]
)
def test_the_screen_says_whose_space_can_be_crossed_on_its_three_sheets(desk, edition, passing):
    screen = desk.build(f"system: scs\noptions: {{edition: '{edition}'}}", aids=["screen-insert"])["screen-insert"]
    assert paper.lacking(screen, passing, "difficult terrain cost double", "page 3 of 3") == []


@editions
@pytest.mark.parametrize(
    ("aid", "wanted"),
    [
        ("hero-cards", ("no attacks this round†", "sees you and can act")),
        ("screen-insert", ("provokes no more that round†", "sees you and can act", "same box")),
    ],
)
def test_disengage_close_shots_and_minutes_need_no_book(desk, edition, aid, wanted):
    fight = f"system: scs\noptions: {{edition: '{edition}'}}\nparty: [{{name: Tam}}]"
    assert paper.lacking(desk.build(fight, aids=[aid])[aid], *wanted) == []


@editions
def test_a_rampage_moves_in_one_phase_and_attacks_in_the_next(library, edition):
    rampages = [" ".join(texts) for texts in library(edition).values() if texts[:1] == ["Rampage"]]
    assert len(rampages) == 2
    assert all(re.search(r"speed in Moves \+ Misc\., and .* in Attacks", text) for text in rampages)


@editions
def test_the_screen_places_a_bonus_attack_and_says_what_0_hp_does(desk, edition):
    kit = desk.build(f"system: scs\noptions: {{edition: '{edition}'}}{FIGHT}", aids=["screen-insert"])
    assert (
        paper.lacking(kit["screen-insert"], "An attack goes in Attacks", "A foe dies", "unconscious until healed") == []
    )


@pytest.mark.parametrize(("edition", "roll"), [("2014", "Athletics or Acrobatics"), ("2024", "Str or Dex save")])
def test_a_shove_a_crawl_and_a_change_of_weapon_need_no_book(desk, edition, roll):
    kit = desk.build(f"system: scs\noptions: {{edition: '{edition}'}}{FIGHT}", aids=["screen-insert"])
    wanted = "Grapple or shove", roll, "as does crawling", "stowing one weapon is free", "Reach is 5 ft", "page 3 of 3"
    assert paper.lacking(kit["screen-insert"], *wanted) == []

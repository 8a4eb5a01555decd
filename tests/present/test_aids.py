"""What is on each aid, read back from its PDF."""

import json

import paper
import pytest
from paper import MM, SYSTEMS, example, views_of

from printkit.files.search import SearchPath
from printkit.read.library.built_in import built_in_library

NEED_MORE_THAN_NAMES = ("battle-map", "ac-sign", "ability-cards", "stat-cards", "spell-cards", "area-templates")
FOR_PLAYERS = ["round-tracker", "status-tokens", "turn-order-cards", "zone-cards", "ability-cards", "creature-tokens"]
FOR_PLAYERS += ["area-templates", "order-track", "hero-cards", "level-sheet"]
RULES = {
    "scs": "three cycles|Dexterity contest|Lay on Hands|highest total|loses the attack|lair|"
    "legendary|5 ft|assign the dice|opportunity|half the dice|one AC for all|"
    "A round ends with death saves†, ongoing damage†, then saves to end effects|Objective_Peanut42|Exhaustion",
    "5e": "surprise|highest first|recharge|count 20|Use an Object|three-quarters|half the damage|"
    "Dying|Wizards of the Coast",
    "5e-2024": "surprised|Influence|Study|Utilize|Grappl|Exhaustion|SRD 5.2.1",
    "quick-combat": "lowest Stealth|lookout|+2 initiative|revise|delaying|interrupts|ties|charge +1|nocked|"
    "both can succeed|fireball|surge restores 1|brute|full 2 levels|Weakened",
    "illevar": "1d10 + agility|higher DEX|Acted|Trade|critical|MDEF|Check 4|7+|up to 5|Deadly Poison|"
    "Shift Target|Zone Lock|Freezing",
    "world-of-roleplay": "a minute|6 to 10|1-3|after the speaker|lowest first|act together|small bag|× 10 ft|"
    "score − 10|by 15|arcane|10 higher",
    "ultra-bastard": "big one|no shooting|interrupted|winner goes first|Mostly optional|alertness|All-out|"
    "provokes|Flanking|longer weapon|while closing|12 at most|morale|Michael Foreman",
}


def aids_of(system):
    return [name for name in SearchPath().aids() if name != "order-track" or system in paper.WITH_AN_ORDER_TRACK]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("sheet", "ink"), [("letter", "color"), ("a4", "saver"), ("legal", "gray"), ("a3", "color"), ("a5", "color")]
)
def test_the_examples_are_fit_to_print(desk, system, sheet, ink):
    kit = desk.build(example(system), paper=sheet, ink=ink)
    assert {name: paper.print_faults(pdf) for name, pdf in kit.items()} == dict.fromkeys(kit, [])
    if sheet != "a5":
        assert [len(paper.pages(kit[name])) for name in ("action-cycle", "hit-table")] == [1, 1]
        assert len(paper.pages(kit["cheat-sheet"])) <= (2 if system == "5e-2024" else 1)  # it has three casters


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_aid_works_blank_and_with_long_names(desk, system):
    aids = [name for name in aids_of(system) if name not in NEED_MORE_THAN_NAMES]
    name = "Maximiliana Thistlewhistle-Oakenshield the Unready"
    party = ", ".join(f"{{name: {name} {n}}}" for n in range(12))
    crowd = f"party: [{party}]\nnpcs: [{{name: {'W' * 50}, count: 3, size: huge}}]"
    for creatures in ("", crowd):
        wanted = [aid for aid in aids if creatures or aid not in ("hero-cards", "party-sheet", "level-sheet")]
        kit = desk.build(f"system: {system}\n{creatures}", aids=wanted)
        assert {name: paper.print_faults(pdf) for name, pdf in kit.items()} == dict.fromkeys(wanted, [])
    assert paper.text(kit["action-cycle"]).count("Maximiliana") == 12


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_screen_insert_has_the_rules(desk, system):
    pdf = desk.build(example(system), aid="screen-insert")["screen-insert"]
    assert paper.lacking(pdf, *RULES[system].split("|")) == []


@pytest.mark.parametrize(
    ("fight", "absent"),
    [
        ("system: scs\noptions: {flat_damage: false}", ["Flat damage", "Standard AC", "highest first"]),
        ("system: quick-combat", ["Level gap"]),
        ("system: ultra-bastard", ["each side"]),
        ("system: illevar", ["d20", "bonus action", "Armor"]),
    ],
)
def test_rules_that_are_off_are_left_out(desk, fight, absent):
    assert paper.lacking(desk.build(fight, aid="screen-insert")["screen-insert"], *absent) == absent


@pytest.mark.parametrize("system", SYSTEMS)
def test_players_see_no_secret(desk, system):
    left_out = {"spell-cards", "battle-map", "ac-sign" if system != "scs" else None}
    stats = {"quick-combat": "ac: 8641, hits: 862", "illevar": "def: 8641, hp: 8642, agility: 8643"}
    kit = desk.build(
        f"""
        system: {system}
        title: Varo's trap
        party: [Wren]
        npcs:
          - {{name: Varo, alias: Stranger, count: 2, {stats.get(system, "ac: 8641, hp: 8642, initiative: 8643")},
             notes: Coward, traits: [Undying], actions: [{{name: Drain, applies: Prone, area: 15 ft cone}}]}}
        events: [{{round: 2, text: Collapse}}]
        notes: Trapdoor
        cards: [{{name: Trip, text: Down.}}]
        {"options: {standard_ac: 14}" if system == "scs" else ""}""",
        aids=[name for name in aids_of(system) if name not in left_out],
        duplex="long",
    )
    secrets = ["Varo", "864", "862", "Coward", "Undying", "Drain", "Collapse", "Trapdoor"]
    assert paper.lacking(kit["cheat-sheet"], *secrets) in (["862"], [])
    for name in {*FOR_PLAYERS, "ac-sign", "screen-insert"} & set(kit):
        assert paper.lacking(kit[name], *secrets) == secrets, name
        assert b"Varo" not in kit[name].read_bytes()
    for name in ("action-cycle", "initiative-tents"):
        # What faces the DM is upside down on the sheet.
        assert [word for word in secrets for *_, angle in paper.spots(kit[name], word) if angle != 180] == [], name
    assert paper.lacking(kit["turn-order-cards"], "Stranger 1", "Stranger 2") == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("sheet", ["letter", "a4"])
def test_the_fold_outs_track_is_large_and_on_the_edge(desk, system, sheet):
    first = {"scs": "Moves", "quick-combat": "Contact", "world-of-roleplay": "Turn", "ultra-bastard": "Ranged"}
    pdf = desk.build(example(system), aid="action-cycle", paper=sheet)["action-cycle"]
    assert any(size >= 16 and y < 55 * MM for _, y, size, _ in paper.spots(pdf, first.get(system, "Start")))


def test_a_creature_has_one_colour_and_number_everywhere(desk):
    aids = ["turn-order-cards", "initiative-tents", "creature-tokens", "hit-table"]
    kit = desk.build("system: 5e\nnpcs: [{name: Orc, count: 2, color: '#c80064'}, 2 imps]", aids=aids)
    for name in aids:
        if name in ("turn-order-cards", "hit-table"):  # a token's number is on a seal, and a kind shares a tent
            assert paper.lacking(kit[name], "Orc 1", "Orc 2") == []
        assert (200, 0, 100) in {color for _, color in paper.picture(kit[name], dpi=72).getcolors(1 << 20)}


def test_a_big_fight_runs_on_down_and_across_with_its_headings(desk):
    party = ", ".join(f"{{name: Hero{n}, ac: {n}}}" for n in range(10, 30))
    npcs = "[{name: Kobold, count: 90, hp: 5, actions: [{name: Sling, to_hit: 4}]}]"
    pdf = desk.build(f"system: scs\nparty: [{party}]\nnpcs: {npcs}", aid="hit-table")["hit-table"]
    assert paper.lacking(pdf, *(f"Kobold {n}" for n in range(1, 91)), *(f"Hero{n}" for n in range(10, 30))) == []
    assert paper.text(pdf).count("Sling") > 1
    assert len(paper.pages(pdf)) > 2 and all("Cross off" in page for page in paper.pages(pdf))


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "100x60mm"])
def test_a_long_card_runs_on_and_keeps_every_word(desk, size):
    words = [f"w{n}x" for n in range(700)]
    pdf = desk.build(
        f"system: illevar\ncards: [{{name: Saga, text: {' '.join(words)}}}]", aids={"ability-cards": {"size": size}}
    )["ability-cards"]
    assert [word for word in paper.text(pdf).split() if word in set(words)] == words
    assert paper.text(pdf).count("Saga") == paper.text(pdf).count("CONTINUED") + 1 > 1
    assert paper.spots(pdf, "w1x")[0][2] >= 6.99


def test_users_text_stays_text(desk):
    names = ["D&D <b>x</b>", "{{ 7*7 }}", "Žofie Жук Ωμέγα", "a(b)\\c", "**not bold**"]
    fight = f"system: scs\nparty: {[{'name': name} for name in names]}\nnotes: 2*3*4 is **bold** and *slanted*".replace(
        "\\\\", "\\"
    )
    assert paper.lacking(desk.build(fight, aid="cheat-sheet")["cheat-sheet"], *names, "2*3*4 is bold and slanted") == []


def test_statuses_can_be_changed_and_added(desk):
    fight = "system: scs\nstatuses: {prone: 7, Blinded: 0, Hexed: {count: 3, text: Bad luck}}"
    printed = "".join(paper.text(desk.build(fight, aid="status-tokens")["status-tokens"]).split())
    assert [printed.count(word) for word in ("Prone", "Blinded", "Hexed", "Hexed.Badluck")] == [7 + 1, 0, 3 + 1, 1]


def test_zone_slots_have_the_pitch_of_the_turn_order_cards(desk):
    kit = desk.build("system: illevar\nnpcs: [{name: Asp, count: 11}]")
    for name, word in (("turn-order-cards", "ACTED"), ("zone-cards", "TILE")):
        rows = sorted({round(y, 1) for _, y, *_ in paper.spots(kit[name], word)})
        assert paper.text(kit[name]).count(word) == 11
        assert {round(upper - lower) for lower, upper in zip(rows, rows[1:], strict=False)} == {108}
    assert paper.squeezed(paper.text(kit["status-tokens"])).count("acted") == 11 + 1  # and once in the key


def test_quick_combat_draws_the_box_that_leaves_a_foe_bloodied(desk):
    encounter = desk.load("system: quick-combat\nnpcs: [{name: A, rank: solo, role: brute}, {name: B, rank: minion}]")
    assert [(len(npc.track.stops), npc.track.marked) for npc in views_of(encounter).npcs] == [(11, 6), (1, None)]


def test_numbers_and_colours_betray_no_disguise(desk):
    encounter = desk.load("""
        system: 5e
        npcs:
          - {from: Assassin, alias: Guard}
          - {name: Guard, count: 2, type: giant}
          - {name: Mimic, alias: Chest}
          - {name: Mimic, alias: Door}""")
    seen = views_of(encounter).public.cast.combatants
    assert [each.shown for each in seen] == ["Guard 1", "Guard 2", "Guard 3", "Chest", "Door"]
    assert len({each.look for each in seen[:3]}) == 1 and seen[3].look.icon != seen[4].look.icon


def test_no_two_creatures_share_a_mark(desk):
    encounter = desk.load("system: 5e\nparty: [{name: Wren}]\nnpcs: [2 wolves, 2 worgs, Wight]")
    assert [each.mark for each in views_of(encounter).copies] == ["W", "Wo1", "Wo2", "Wr1", "Wr2", "Wi"]


def test_a_card_has_a_cost_and_a_shift_in_any_system(desk):
    pdf = desk.build("system: scs\ncards: [{name: Trip, ap: 7, shift_target: 9}]")["ability-cards"]
    assert paper.lacking(pdf, "7 AP", "Shift Target 9") == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("size", ["15mm", "0.75in", "2in"])
def test_status_tokens_of_any_usual_size_keep_their_names_whole(desk, system, size):
    pdf = desk.build(f"system: {system}", aids={"status-tokens": {"size": size, "key": False, "all": True}})[
        "status-tokens"
    ]
    names = [status.name for status in desk.load(f"system: {system}").statuses]
    assert paper.lacking(pdf, *(name.split("mm")[-1] for name in names)) == []  # on a tight rim, pdfium reads mm as m
    assert paper.print_faults(pdf) == []


def test_every_round_has_room_for_its_declared_intents(desk):
    pdf = desk.build("system: quick-combat\nrounds: 70\naids: [{round-tracker: {style: grid}}]")["round-tracker"]
    assert "Declared intents" in paper.text(pdf)
    assert {str(number) for number in range(1, 71)} <= set(paper.text(pdf).split())


def test_a_turn_order_card_has_its_ap_whatever_the_name(desk):
    party = "[{name: Bartholomew of the Marches, ap: 8}, {name: Ysa, ap: 14}]"
    pdf = desk.build(f"system: illevar\nparty: {party}", aid="turn-order-cards")["turn-order-cards"]
    stops_for_a_clip = " ".join(f"{left} AP" for left in range(8, -1, -1))
    boxes_to_tick = "AP " + " ".join(map(str, range(14, 0, -1)))
    assert paper.lacking(pdf, stops_for_a_clip, boxes_to_tick) == []


def test_a_tent_gives_a_riders_save_after_the_damage(desk):
    pdf = desk.build("system: 5e\nnpcs: [Wolf]", aid="initiative-tents")["initiative-tents"]
    assert paper.lacking(pdf, "+4 · then DC 11 Str") == []


@pytest.mark.parametrize("system", ["quick-combat", "illevar"])
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "4x2in"])
def test_every_card_aid_takes_every_card_size(desk, system, size):
    aids = ["turn-order-cards", "zone-cards", "initiative-tents", "stat-cards"]
    kit = desk.build(example(system), aids={name: {"size": size} for name in aids}, duplex="long")
    assert {name: paper.print_faults(pdf) for name, pdf in kit.items()} == dict.fromkeys(aids, [])


def test_an_added_phase_takes_the_next_number(desk):
    desk.write("mine.yaml", "extends: scs\nphases+: [{name: Morale}]")
    phases = views_of(desk.load("system: mine.yaml")).fight.rules.phases.value
    assert [phase.number for phase in phases if phase.track] == [1, 2, 3, 4]


@pytest.mark.parametrize("style", ["round", "standee"])
def test_no_built_in_monsters_name_is_cut_short_on_its_token(desk, style):
    names = built_in_library("srd-5.1").shelves["creatures"].names
    fight = f"system: 5e\nnpcs: {json.dumps(names)}"
    printed = paper.text(desk.build(fight, aids={"creature-tokens": {"style": style}})["creature-tokens"])
    assert [name for name in names if "Form" not in name and paper.squeezed(name) not in paper.squeezed(printed)] == []

"""The DM screen: its blocks, its panels, and the rules that it prints."""

import paper
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import SYSTEMS

from printkit.typeset.boxes.balancing import Load, balanced, fill_columns

FOOT = 95  # the ruler and the credit stand below this


def screen(desk, text, panels=None, orientation="landscape", **options):
    chosen = {"orientation": orientation, **({"panels": panels} if panels else {})}
    return desk.build(text, aids=[{"screen-insert": chosen}], **options)["screen-insert"]


def emptiest_sixth(page):
    """Its letters, as a share of the mean over the six parts of the page."""
    (width, height), counts = page.get_size(), [0] * 6
    across = 3 if width > height else 2
    for _, (left, bottom, _, _), _, _ in paper.letters(page):
        counts[int(bottom / height * 6 / across) * across + int(left / width * across)] += 1
    return 6 * min(counts) / sum(counts)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("sheet", "orientation"), [("letter", "landscape"), ("a4", "portrait"), ("a5", "landscape"), ("a5", "portrait")]
)
def test_the_default_screen_fills_few_sheets_with_type_of_9_pt(desk, system, sheet, orientation):
    pdf = screen(desk, paper.example(system), None, orientation, paper=sheet, strict=False)
    *own, players = pypdfium2.PdfDocument(pdf)
    assert 1 <= len(own) <= (4 if sheet == "a5" else 2) and paper.print_faults(pdf) == []
    above_the_credit = (size for page in own for _, box, size, _ in paper.letters(page) if box[1] > FOOT)
    assert min(above_the_credit) >= 9
    assert min(map(emptiest_sixth, own)) > (0.05 if sheet == "a5" else 0.25)  # the party's figures have few letters
    assert max(len({round(size * 2) for _, _, size, _ in paper.letters(page)}) for page in (*own, players)) <= 8
    assert "yourchoices" in paper.squeezed(paper.pages(pdf)[-1])


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_default_screen_is_the_same_in_every_fight(desk, system):
    party = f"system: {system}\nparty: [{{name: Wren}}]\n"
    other = "title: Ambush\nrounds: 4\nnpcs: [{name: Orc, count: 9, actions: [{name: Axe, applies: Prone}]}]"
    assert screen(desk, party).read_bytes() == screen(desk, party + other).read_bytes()


@pytest.mark.parametrize("system", ["5e", "5e-2024", "scs"])
def test_the_default_screen_has_what_dms_look_up(desk, system):
    party = ", ".join(f"{{name: Hero {n}}}" for n in range(6))
    pdf = screen(desk, f"system: {system}\nparty: [{party}]")
    assert paper.lacking(pdf, "Conditions", "Setting a DC", "Arrow slit", "Light and sight", "Dying", "CC-BY") == []
    assert paper.text(pdf).count("Petrified") == 1 and "Death saves" not in paper.text(pdf)


BOTH = {
    "dcs": "5 Very easy|10 Easy|15 Medium|20 Hard|25 Very hard|30 Nearly impossible",
    "cover": "creature +2|Arrow slit +5",
    "light": "Candle 5 ft +5 ft 1 h|20 ft +20 ft 1 h|lantern 30 ft +30 ft 6 h|60 ft +60 ft 6 h",
    "skills": "Str. Athletics|Int. Arcana, History, Investigation, Nature, Religion",
    "falling": "1d6 bludgeoning for each 10 ft, up to 20d6",
    "travel": "Fast 400 ft 4 mi 30 mi|Normal 300 ft 3 mi 24 mi|Slow 200 ft 2 mi 18 mi|DC 10 + 1",
    "objects": "11 Cloth|13 Glass|15 Wood|17 Stone|19 Iron|21 Mithral|23 Adamantine|2 (1d4) 5 (2d4)|3 (1d6) 10 (3d6)"
    "|4 (1d8) 18 (4d8)|5 (1d10) 27 (5d10)",
    "dying": "1 Two failures|2–9 A failure|10–19 A success|20 Regains 1 HP|DC 10 Medicine|1d4 hours",
}
ONLY_2014 = {
    "conditions": "4 half HP maximum|cannot move, and speech falters",
    "grappling": "Athletics against its Athletics or Acrobatics",
    "resting": "half its total Hit Dice",
    "travel": "−5 passive Perception",
    "dying": "unconscious and stable",
    "suffocating": "Con modifier rounds",
}
ONLY_2024 = {
    "conditions": "−2 to d20 tests and −5 ft|anyone but the grappler|Stunned. Incapacitated. Fails",
    "grappling": "DC 8 + Str modifier + proficiency",
    "resting": "all Hit Dice|16 hours",
    "travel": "advantage if slow",
    "dying": "unconscious at 1 HP",
    "falling": "DC 15 Athletics or Acrobatics halve",
    "concentration": "at most 30",
    "hiding": "DC 15 Stealth",
}


@pytest.mark.parametrize(
    ("system", "own", "other"),
    [
        ("5e", ONLY_2014, ONLY_2024),
        ("scs", ONLY_2014, ONLY_2024),
        ("5e-2024", ONLY_2024, ONLY_2014),
    ],
)
def test_each_edition_prints_its_own_rules(desk, system, own, other):
    pdf = screen(desk, f"system: {system}", list(BOTH | own | other))
    right, wrong = "|".join([*BOTH.values(), *own.values()]).split("|"), "|".join(other.values()).split("|")
    assert (paper.lacking(pdf, *right), paper.lacking(pdf, *wrong)) == ([], wrong)


def test_panels_pick_and_order_blocks(desk):
    text = "system: 5e\nparty: [{name: Wren}]\ntables: [{name: Tavern names, die: d2, rows: [The Ox, The Hen]}]"
    panels = ["players", ["PARTY", "tavern_names"], "Setting a DC, cover", ["cover", "dcs"]]
    players, own, one, other = paper.pages(screen(desk, text, panels))
    assert "Dodge" in players and "Wren" not in players
    assert own.index("Wren") < own.index("The Ox") and "Arrow slit" not in own
    assert one.index("Very easy") < one.index("Arrow slit") and other.index("Arrow slit") < other.index("Very easy")


@pytest.mark.parametrize(("system", "count"), [*((system, 4) for system in SYSTEMS), ("5e", 3), ("base", 6)])
def test_a_count_fills_that_many_panels(desk, system, count):
    *own, players = paper.pages(screen(desk, f"system: {system}", count))
    assert len(own) == count and all("GAME MASTER" in page for page in own) and "GAME MASTER" not in players


def test_more_panels_hold_more_to_look_up(desk):
    assert paper.lacking(screen(desk, "system: 5e", 4), "Mounts", "Underwater", "Adamantine", "Petrified") == []


def test_too_few_panels_get_a_warning_and_lose_nothing(desk):
    desk.write("fight.yaml", "system: 5e\naids:\n  - screen-insert: {panels: 1}")
    said = desk.run("build", "fight.yaml").stderr
    assert "fight.yaml:3:" in said and "takes 2 panels, not 1" in said


def test_the_hunted_number_is_the_largest(desk):
    pdf = screen(desk, "system: 5e", ["dcs"])
    assert paper.spots(pdf, "25")[0][2] > 1.5 * paper.spots(pdf, "Veryhard")[0][2]


def test_players_get_the_tips_and_the_dagger_is_explained(desk):
    pdf = screen(desk, "system: illevar", ["players"])
    assert paper.lacking(pdf, "Swap places", "Use Item", "End statuses", "† marks", "designer's blog") == []


@pytest.mark.parametrize(
    ("panels", "said"),
    [
        ("[[conditons]]", "did you mean `conditions`?"),
        ("[[tavern]]", "did you mean `Tavern names`?"),
        ("[[xyzzy]]", "use one of: round, choices"),
        ("[[dcs, players]]", "`players` is a whole panel"),
        ("[[dcs, [cover]]]", "plain list of the names"),
        ("[[]]", "from 1 to 100 blocks"),
        *((count, "from 1 to 24 `panels`") for count in ("[]", "0", "-1", "2.5", "25")),
        (f"[{'dcs, ' * 25}]", "from 1 to 24 `panels`"),
    ],
)
def test_bad_panels(desk, panels, said):
    message = desk.fault(f"system: 5e\ntables: {{Tavern names: [Ox]}}\naids:\n  - screen-insert: {{panels: {panels}}}")
    assert "fight.yaml:4:" in message and said in message


def test_a_table_on_no_panel_gets_a_note(desk):
    desk.write("fight.yaml", "system: 5e\ntables: {Inns: [Ox]}\naids: [{screen-insert: {panels: [dcs]}}]")
    result = desk.run("build", "fight.yaml", "--strict")
    assert result.exit_code == 0 and "`Inns` is on no panel" in result.stderr


def test_a_table_wins_over_a_block_of_its_name_and_stays_text(desk):
    pdf = screen(desk, "system: 5e\ntables: {Travel: ['{{ 6 * 7 }} <b>miles</b>']}", ["travel"])
    assert paper.lacking(pdf, "{{ 6 * 7 }} <b>miles</b>", "Pace") == ["Pace"]


@pytest.mark.parametrize("panels", [None, [["Loot", "Wide", "Essay", "party"]]])
def test_long_tables_and_a_large_party_run_on_and_lose_nothing(desk, panels):
    desk.write("loot.txt", "\n".join(f"Trinket {n} of the hoard" for n in range(200)))
    desk.write("wide.csv", "\n".join(",".join(f"cell{row}x{n}y" for n in range(20)) for row in range(6)))
    party = ", ".join(f"{{name: Hero {n}z}}" for n in range(40))
    tables = f"[{{name: Loot, die: d200, rows: loot.txt}}, wide.csv, Essay: [{'word ' * 1500} omega]]"
    pdf = screen(desk, f"system: illevar\nparty: [{party}]\ntables: {tables}", panels)
    loot, heroes = (f"{n + 1} Trinket {n} of" for n in range(200)), (f"Hero {n}z" for n in range(40))
    assert paper.lacking(pdf, *loot, *heroes, *(f"cell5x{n}y" for n in range(20)), "omega") == []
    assert paper.print_faults(pdf) == [] and paper.text(pdf).count("word") == 1500


def test_a_users_rule_set_gets_blocks_and_keeps_its_house_rules(desk):
    desk.write(
        "rulesets/house.yaml",
        """
        extends: 5e
        rules+:
          - {name: Attacks, items: [{name: Cover, text: Any cover is +3.}]}
          - {name: The DM's luck, items: [{name: Coin, text: Toss one.}]}
        tables: [{name: Fumbles, rows: [[d2, Result], [1], [2, Trip, Ouch]]}]
        """,
    )
    text = "system: house\nstatuses: {Poisoned: {text: Turns green.}, Cursed: {text: Rolls twice.}}"
    wanted = ["Any cover is +3", "Toss one", "Ouch", "Turns green", "Rolls twice"]
    assert paper.lacking(screen(desk, text), *wanted, "Arrow slit") == ["Arrow slit"]
    assert paper.lacking(screen(desk, text, [["the-dms-luck", "fumbles"]]), "Toss one", "Trip") == []
    assert "the-dms-luck" in desk.run("list", "panels", "--system", "house").stdout


def test_a_rule_set_can_have_a_library_of_its_own(desk):
    desk.write("rulesets/house.yaml", "screen: mine")
    assert "rulesets/house.yaml:1:" in desk.fault("system: house", aid="screen-insert").replace("\\", "/")
    desk.write("rulesets/blocks/mine.yaml", "extends: srd-5.1\nblocks+: [{name: Falling, items: [{text: It hurts.}]}]")
    assert paper.lacking(screen(desk, "system: house", [["falling", "dcs"]]), "hurts", "Very easy", "20d6") == ["20d6"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_listed_block_prints(desk, system):
    ids = [line.split()[0] for line in desk.run("list", "panels", "--system", system).stdout.splitlines()]
    assert {"round", "statuses", "party", "players"} < set(ids) and len(set(ids)) == len(ids)
    assert paper.print_faults(screen(desk, f"system: {system}", [ids[:-1], ids[-1]])) == []


def test_list_panels_takes_a_word(desk):
    assert desk.run("list", "panels", "grapp").stdout.split()[:2] == ["grappling", "Grappling"]


@given(st.lists(st.builds(Load, st.integers(1, 100), st.booleans()), max_size=14), st.integers(1, 6))
def test_balancing_places_each_block_once_in_order_and_within_its_column(loads, columns):
    rooms = [150 + 20 * column for column in range(columns)]
    if (shelves := fill_columns(loads, rooms)) is None:
        assert sum(load.height for load in loads) > rooms[0]
        return
    shelves = balanced(loads, rooms, shelves)
    placed = [index for shelf in shelves for index in shelf]
    assert sorted(placed) == list(range(len(loads)))
    assert (ordered := [index for index in placed if loads[index].in_order]) == sorted(ordered)
    assert all(sum(loads[index].height for index in shelf) <= room for shelf, room in zip(shelves, rooms, strict=True))

"""Figures that follow from the book and the rule set, and what is said when a name is not in them."""

import pytest


def named(entries):
    return {each["name"]: each for each in entries}


def test_a_monster_comes_with_its_routine_its_worth_and_its_spells(desk):
    loaded = desk.load("system: scs\nparty: [{name: Ada, ac: 14}]\nnpcs: [Troll, Priest]").as_json()
    troll, priest = loaded["npcs"]
    spells = named(priest["spells"])
    assert (named(troll["actions"])["Multiattack"]["makes"], troll["xp"]) == ({"Bite": 1, "Claw": 2}, 1800)
    assert (list(priest["slots"]), spells["Sacred Flame"]["dc"], spells["Sacred Flame"]["damage"]) == (
        [4, 3, 2],
        13,
        "2d8",
    )
    assert (spells["Guiding Bolt"]["phase"], spells["Dispel Magic"]["phase"]) == ("attacks", "magic")
    assert [row["needs"] for row in loaded["odds"] if row["action"] == "Guiding Bolt"] == [9]


def test_a_heros_spells_follow_the_class_the_level_and_the_score(desk):
    hero = "{name: Ada, class: Druid, level: 5, wis: 16, spells: [healing word, Produce Flame, Thunderwave]}"
    word, flame, wave = desk.load(f"system: 5e\nparty: [{hero}]").as_json()["party"][0]["spells"]
    assert (word["healing"], flame["damage"], flame["to_hit"], wave["dc"], wave["area"]) == (
        "1d4+3",
        "2d8",
        6,
        14,
        "15 ft cube",
    )


def test_spells_are_looked_up_from_a_typed_text_and_the_users_book_comes_first(desk):
    desk.write("own.csv", "name,level,damage,save,description\nShatter,2,2d4 thunder,con,Quieter.")
    trait = "{name: Spellcasting, text: 'Spell save DC 12. 2nd level (2 slots): shatter'}"
    (ram,) = desk.load(f"system: 5e\nspellbook: [own.csv]\nnpcs: [{{name: Ram, traits: [{trait}]}}]").as_json()["npcs"]
    assert (list(ram["slots"]), ram["spells"][0]["dc"], ram["spells"][0]["damage"]) == ([0, 2], 12, "2d4")


@pytest.mark.parametrize(
    ("system", "level", "rated"),
    [("5e", 2, (250, 500, "medium")), ("5e-2024", 1, (250, None, "moderate")), ("5e", "null", None)],
)
def test_difficulty_counts_foes_only_and_needs_levels(desk, system, level, rated):
    party = ", ".join(f"{{name: {name}, level: {level}}}" for name in ("Ada", "Bex", "Cy", "Di"))
    found = desk.load(f"system: {system}\nparty: [{party}]\nnpcs: [5 boars, {{from: Troll, ally: true}}]").as_json()
    difficulty = found["difficulty"]
    adjusted = difficulty["adjusted_xp"] if difficulty and system == "5e" else None
    assert (difficulty and (difficulty["xp"], adjusted, difficulty["rating"])) == rated


def test_each_fight_of_an_evening_has_its_own_numbers_and_may_be_a_file(desk):
    desk.write("peak.yaml", "system: 5e\ntitle: Peak\nnpcs: [3 boars]")
    fights = desk.load("system: 5e\nfights: [{title: Pass, npcs: [2 boars]}, peak.yaml]").fights
    assert [(each["title"], each["npcs"][0]["labels"][-1]) for each in fights] == [
        ("Pass", "Boar 2"),
        ("Peak", "Boar 3"),
    ]


def test_illevars_magical_damage_meets_the_magic_defence(desk):
    fight = "party: [{name: Ada, def: 5, mdef: 2}]\nnpcs: [{name: Ram, actions: [{name: Hail, damage: 3d4 magical}]}]"
    (row,) = desk.load(f"system: illevar\n{fight}").odds
    assert (row["damage_min"], row["damage_max"]) == (1, 10)


def test_no_gear_is_no_burden_in_world_of_roleplay(desk):
    (ada,) = desk.load("system: world-of-roleplay\nparty: [{name: Ada, base_move: 15, gear: []}]").party
    assert (ada["initiative"], ada["move_per_ap"]) == (0, 150)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("party: [{name: Ada, spells: [Thunderwav]}]", "Thunderwave"),
        ("cards: [Flask of Echoes]", "Flask of Echoes"),
        ("npcs: [Goblin Minion]", "5e-2024"),
        ("tables: [{name: Wind, die: d8, rows: [Calm, Gale, Gust]}]", "3 rows"),
        ("aids: [{screen-insert: {panels: [[condtions]]}}]", "`conditions`"),
        ("print: {theme: slat}", "`slate`"),
        ("fights: [fight.yaml]", "itself"),
    ],
)
def test_a_slip_is_told_on_its_line(desk, line, said):
    told = desk.run("check", str(desk.write("fight.yaml", f"system: 5e\n{line}"))).output
    assert "fight.yaml:2:" in told and said in told

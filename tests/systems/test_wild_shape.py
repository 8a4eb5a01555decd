"""A druid's `forms` have its own figures in each shape, by the rule of the edition."""

import pytest
from paper import lacking, text

FERN = "name: Fern, hp: 40, str: 8, dex: 12, con: 14, int: 12, wis: 18, cha: 10"


def form(desk, system, keys, beast):
    encounter = desk.load(f"system: {system}\nparty: [{{{FERN}, {keys}, forms: [{beast}]}}]")
    return encounter.party[0]["forms"][0], [each.message for each in encounter.diagnostics]


def figures(creature, *keys):
    return [creature[key] for key in keys]


@pytest.mark.parametrize("system", ["5e", "scs"])
def test_in_2014_the_body_and_its_hit_points_are_the_beasts(desk, system):
    wolf, _ = form(desk, system, "class: Druid 5, senses: darkvision 60 ft, skills: {stealth: 4, nature: 4}", "Wolf")
    assert figures(wolf, "hp", "temp_hp", "str", "int", "wis", "senses") == [11, None, 12, 12, 18, None]
    assert wolf["saves"] == {"str": 1, "dex": 2, "con": 1, "int": 4, "wis": 7, "cha": 0}
    assert wolf["skills"] == {"nature": 4, "perception": 6, "stealth": 5}
    assert wolf["passive_perception"] == 16


@pytest.mark.parametrize("system", ["5e-2024", "scs\noptions: {edition: 2024}"])
def test_in_2024_the_druid_keeps_its_hit_points_and_gains_some(desk, system):
    bear, _ = form(desk, system, "class: Fighter 1 / Druid 4, languages: Elvish, current_hp: 9", "Black Bear")
    assert figures(bear, "hp", "current_hp", "temp_hp", "ac", "languages") == [40, 9, 4, 11, "Elvish"]
    assert bear["saves"] == {"str": 5, "dex": 1, "con": 5, "int": 1, "wis": 4, "cha": 0}
    assert bear["skills"] == {"perception": 7}


def test_the_circle_of_the_moon_has_its_own_figures(desk):
    bear, messages = form(desk, "5e-2024", "class: Druid 3 (Moon)", "Brown Bear")
    assert (*figures(bear, "ac", "temp_hp"), messages) == (17, 9, [])


def test_a_mind_that_is_not_given_is_blank_and_not_the_beasts(desk):
    (wolf,) = desk.load("system: 5e\nparty: [{name: Fern, class: Druid 2, forms: Wolf}]").party[0]["forms"]
    assert (wolf["wis"], wolf["saves"]["wis"], wolf["passive_perception"]) == (None, None, None)


@pytest.mark.parametrize(
    ("system", "written", "beast", "said"),
    [
        ("5e", "Druid 3", "Black Bear", "needs druid level 4"),
        ("5e", "Druid 3", "Giant Frog", "needs druid level 4"),
        ("5e-2024", "Druid 3", "Giant Frog", None),
        ("5e-2024", "Druid 7 / Monk 3", "Owl", "needs druid level 8"),
        ("5e", "Moon Druid 2", "Brown Bear", None),
        ("5e", "Moon Druid 5", "Polar Bear", "needs druid level 6"),
        ("5e", "Druid 20", "Polar Bear", "beyond Wild Shape"),
        ("5e-2024", "Druid 20", "Giant Eagle", "beyond Wild Shape"),
        ("5e", "Wizard 9", "Wolf", "is no druid"),
    ],
)
def test_a_form_out_of_reach_is_told_of(desk, system, written, beast, said):
    _, messages = form(desk, system, f"class: {written}", beast)
    assert [said in message for message in messages] == [True] * bool(said)


@pytest.mark.parametrize(("system", "level", "uses"), [("5e", 17, 2), ("5e", 20, None), ("5e-2024", 6, 3)])
def test_the_uses_follow_the_level(desk, system, level, uses):
    (fern,) = desk.load(f"system: {system}\nparty: [{{name: Fern, class: Druid {level}, forms: [Wolf]}}]").party
    assert fern["wild_shapes"] == uses


@pytest.mark.parametrize(
    ("system", "said", "unsaid"), [("5e", "less any damage past 0", "Temp HP"), ("5e-2024", "Temp HP", "past 0")]
)
def test_a_forms_card_has_its_editions_rule(desk, system, said, unsaid):
    cards = desk.build(f"system: {system}\nparty: [{{{FERN}, class: Druid 4, forms: [Wolf]}}]")["hero-cards"]
    assert not lacking(cards, "Pack Tactics", "Bite", "from druid level 2", said) and lacking(cards, unsaid)


def test_only_a_larger_form_has_a_token(desk):
    fight = f"system: 5e\nparty: [{{{FERN}, class: Druid 4, forms: [Wolf, Riding Horse]}}]"
    assert (
        text(desk.build(fight, aids=["creature-tokens"])["creature-tokens"]).replace(" ", "").upper().count("FERN") == 2
    )

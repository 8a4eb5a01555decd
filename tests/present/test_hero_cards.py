"""Each player's own card."""

import paper
import pypdfium2
import pytest
from paper import SYSTEMS

BRAN = """
name: Bran
class: Paladin
level: 3
ac: 18
hp: 28
speed: 25
actions:
  - {name: Longsword, to_hit: 5, damage: 1d8+5 slashing}
  - {name: Parry, cost: reaction, text: Turns a blade.}
  - {name: Lay on Hands, uses: 15, text: Heals by touch.}
"""


def cards(desk, fight, **options):
    return desk.build(fight, aid="hero-cards", **options)["hero-cards"]


def sizes_of(pdf, word):
    return [size for page in range(len(paper.pages(pdf))) for _, _, size, _ in paper.spots(pdf, word, page)]


def with_bran(desk, system):
    return cards(desk, f"system: {system}\nparty:\n  - " + BRAN.strip().replace("\n", "\n    "))


@pytest.mark.parametrize("system", [*SYSTEMS, "own.yaml"])
def test_a_kit_has_them_when_there_is_a_party(desk, system):
    desk.write("own.yaml", "stats: {hp: number}")
    for party, expected in (("[Wren]", True), ("[]", False)):
        kit = list(desk.load(f"system: {system}\nparty: {party}\nnpcs: [{{name: Eel}}]").evening.usual_kit())
        assert ("hero-cards" in kit) == expected
        assert "creature-tokens" in kit or system not in ("scs", "5e", "5e-2024")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("theme", "sheet"), [("classic", "letter"), ("tome", "a4"), ("slate", "letter")])
def test_two_bare_heroes_share_a_sheet(desk, system, theme, sheet):
    pdf = cards(desk, f"system: {system}\nparty: [Wren, Odo]", theme=theme, paper=sheet)
    assert len(paper.pages(pdf)) == 1
    assert paper.print_faults(pdf) == []


def test_a_5e_hero_rolls_their_own_dice(desk):
    wanted = "Level 3 Paladin", "Longsword slashing To hit +5 Deals 1d8+5", "Move 25 ft", "Death saves", "Dodge"
    assert paper.lacking(with_bran(desk, "5e"), *wanted) == []


def test_a_rule_set_sorts_its_cards_by_phase(desk):
    desk.write(
        "own.yaml",
        """
        stats: {grit: number}
        phases: [{name: Early}, {name: Late}, {name: Unused}]
        hero_card:
          by_phase: true
          spends: [{for: point in range(grit), name: Spark}]
          choices: [{name: Duck, phase: late, cost: 2 sparks}, {name: Whistle}]
          rules: [{name: Tough, when: grit > 1, text: "You have {{ grit }} lives."}]
        """,
    )
    hero = "{name: Wren, grit: 3, actions: [{name: Kick, phase: late}, {name: Jab, phase: early}, {name: Hum}]}"
    text = paper.text(cards(desk, f"system: own.yaml\nparty: [{hero}]"))
    in_order = ["Early", "Jab", "Late", "Kick", "Duck", "2 sparks", "Hum", "Whistle", "You have 3 lives."]
    assert sorted(in_order, key=text.index) == in_order
    assert text.count("Spark") == 3 and "Unused" not in text


def test_a_long_card_runs_on_at_full_size(desk):
    actions = ", ".join(f"{{name: Feat{n}x, text: {'Quite wordy. ' * 9}}}" for n in range(20))
    pdf = cards(desk, f"system: 5e\nparty: [{{name: Wren, actions: [{actions}]}}]")
    assert paper.lacking(pdf, "Wren continued", "Opportunity attack", *(f"Feat{n}x" for n in range(20))) == []
    assert min(sizes_of(pdf, "wordy")) >= 8


def test_a_card_that_nearly_fits_does_not_shrink(desk):
    for count in range(5, 13):
        actions = ", ".join(f"{{name: Feat{n}, text: Quite wordy.}}" for n in range(count))
        pdf = cards(desk, f"system: 5e\nparty: [{{name: Wren, actions: [{actions}]}}]")
        assert min(sizes_of(pdf, "wordy") + sizes_of(pdf, "Opportunity")) > 7.99


def test_a_card_tells_no_secret(desk):
    tale = "{{ words(name, notes, npcs|map(attribute='name')|join(' ')) }}"
    desk.write("own.yaml", f'extends: 5e\nhero_card: {{rules: [{{name: Tale, text: "{tale}"}}]}}')
    party = "[{name: Princess, alias: Wren, notes: Cursed}, {name: Odo, arrives: 3}]"
    pdf = cards(desk, f"system: own.yaml\nparty: {party}\nnpcs: [{{name: Lurker, hidden: true}}]")
    first, held_back = paper.pages(pdf)
    assert "Wren" in first and "Odo" not in first and "Odo" in held_back
    assert not any(secret in first + held_back for secret in ("Princess", "Cursed", "Lurker"))


@pytest.mark.parametrize("options", [{"paper": "a5"}, {"duplex": "fold"}, {"bleed": "3mm"}, {"margin": "0.75in"}])
def test_they_fit_any_paper(desk, options):
    pdf = cards(desk, paper.example("scs"), **options)
    assert len(pypdfium2.PdfDocument(pdf)) >= 2
    assert paper.print_faults(pdf) == []


def test_features_stand_before_the_phases_and_not_under_the_last(desk):
    text = paper.text(cards(desk, "system: scs\nparty: [{name: Bran, traits: [Action Surge], skills: {stealth: 4}}]"))
    assert text.index("Action Surge") < text.index("Stealth +4") < text.index("Moves + Misc")


@pytest.mark.parametrize("system", ["5e", "scs"])
def test_a_hero_whose_attacks_have_their_own_bonus_has_no_other_in_the_head(desk, system):
    hero = f"system: {system}\nparty:\n- name: Bran\n  to_hit: 17\n"
    assert "+17" in paper.text(cards(desk, hero))
    assert "+17" not in paper.text(cards(desk, hero + "  actions: [{name: Axe, to_hit: 6}]"))


@pytest.mark.parametrize("system", ["5e", "scs"])
def test_a_second_card_holds_all_of_the_games_own_words(desk, system):
    for count in range(4, 16, 2):
        attacks = ", ".join(f"{{name: Blade {each}, to_hit: 6, damage: 1d8}}" for each in range(count))
        text = paper.text(cards(desk, f"system: {system}\nparty: [{{name: Bran, hp: 9, actions: [{attacks}]}}]"))
        _, continued, second = text.partition("CONTINUED")
        assert not continued or ("Dash" in second and "Opportunity attack" in second)
    assert continued

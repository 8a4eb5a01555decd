"""The limits and exceptions of the 5e rules, read back from each aid that prints them."""

import paper
import pytest

GAMES = {
    "5e": "system: 5e",
    "5e-2024": "system: 5e-2024",
    "scs": "system: scs",
    "scs-2024": "system: scs\noptions: {edition: 2024}",
}
OF_2014, OF_2024 = ["5e", "scs"], ["5e-2024", "scs-2024"]
FIGHT = "\nparty: [Wren]\nnpcs: [{name: Imp, actions: [{name: Sting, applies: Unconscious}]}]"

BOTH = {
    "conditions": ["Unconscious. Cannot act, react, move or speak", "(not at speed 0)", "grappler is incapacitated"],
    "dying": ["even if stable; two for a critical hit", "clears the counts"],
    "resting": ["Nothing strenuous", "of light activity"],
    "suffocating": ["Out of breath or choking"],
    "movement": ["climbing or swimming without that speed", "DC 10 Acrobatics or prone", "each foot costs movement"],
    "weapons": ["any ranged attack within 5 ft", "Two weapons. After the Attack action"],
    "mounts": ["at least a size larger", "A trained mount", "or prone beside it"],
    "sizes": ["moves only 5 ft"],
}
ONLY_2014 = {
    "conditions": ["magic or a special sense", "noise and tracks betray it"],
    "resting": ["an hour of walking, fighting or casting restarts it"],
    "suffocating": ["cannot be healed or made stable until it breathes"],
    "hiding": ["Noise or an attack, hit or miss"],
    "grappling": ["its Athletics or Acrobatics against the grappler's Athletics"],
    "movement": ["disadvantage on attacks and Dex saves; attacked with advantage"],
}
ONLY_2024 = {
    "conditions": ["escapes effects that need sight"],
    "resting": ["At least 6 asleep", "an hour of exertion breaks a long one", "A short one is lost"],
    "suffocating": ["Only those levels go"],
    "hiding": ["invisible while hidden", "an enemy finds it"],
    "dying": ["until healed or given first aid"],
    "weather": ["immunity to cold", "immunity to fire"],
}


def screen(desk, text, panels=None):
    return desk.build(text, aids=[{"screen-insert": {"panels": panels} if panels else {}}])["screen-insert"]


def phrases(*blocks):
    return [phrase for block in blocks for listed in block.values() for phrase in listed]


@pytest.mark.parametrize("game", GAMES)
def test_the_screens_blocks_keep_their_limits(desk, game):
    own, other = (ONLY_2014, ONLY_2024) if game in OF_2014 else (ONLY_2024, ONLY_2014)
    pdf = screen(desk, GAMES[game], [list(BOTH | own)])
    assert paper.lacking(pdf, *phrases(BOTH, own)) == []
    assert paper.lacking(pdf, *phrases(other)) == phrases(other)


@pytest.mark.parametrize(
    ("game", "limits"),
    [
        ("5e", ["not from those who see you clearly", "count 20, losing ties"]),
        ("5e-2024", ["check you are proficient in", "heavily obscured or in ¾ cover", "Invisible until found"]),
    ],
)
def test_actions_keep_their_limits(desk, game, limits):
    pdf = screen(desk, GAMES[game])
    dodge = ["Until your next turn, attackers you see", "Not if incapacitated or at speed 0"]
    others = ["one attack on a foe within 5 ft of you", "A spell takes concentration", "a foe you see leaves"]
    assert paper.lacking(pdf, *dodge, *others, *limits) == []
    assert "potion" not in paper.text(pdf)  # a magic item is not used with Use an Object


@pytest.mark.parametrize("game", GAMES)
def test_the_cheat_sheet_and_the_key_need_no_other_page(desk, game):
    fight = FIGHT.replace("[Wren]", "[{name: Wren, spells: [Bless]}]")  # someone must be able to concentrate
    kit = desk.build(GAMES[game] + fight, aids=["cheat-sheet", "status-tokens"])
    for pdf in kit.values():
        assert paper.lacking(pdf, "Unconscious. Cannot act, react, move or speak", "Ends if incapacitated") == []
        assert ("30 at most" in paper.text(pdf)) == (game in OF_2024)
    assert paper.lacking(kit["cheat-sheet"], "a critical two", "as much as the HP maximum kills") == []


def test_the_2024_game_has_no_lair_count_and_still_takes_a_lair_action(desk):
    fight = "system: 5e-2024\nnpcs: [{name: Hag, actions: [{name: Roots, cost: lair}, {name: Mist, phase: lair}]}]"
    kit = desk.build(fight, aids=["screen-insert", "action-cycle", "cheat-sheet"])
    assert [name for name, pdf in kit.items() if "count 20" in paper.text(pdf)] == []
    assert paper.lacking(kit["cheat-sheet"], "Roots", "Mist") == []


@pytest.mark.parametrize("game", ["scs", "scs-2024"])
def test_a_game_without_turns_prints_no_rule_of_turns_or_initiative(desk, game):
    blocks = [*BOTH, *(ONLY_2024 if game in OF_2024 else ONLY_2014)]
    panels = [list(dict.fromkeys(blocks)), ["timing"]]
    kit = desk.build(GAMES[game], aids=[{"screen-insert": {"panels": panels}}, {"status-tokens": {"all": True}}])
    for pdf in kit.values():
        assert paper.lacking(pdf, "initiative", "its turn", "each turn") == ["initiative", "its turn", "each turn"]
    assert paper.lacking(kit["screen-insert"], "ends with death saves†") == []
    assert paper.lacking(kit["status-tokens"], "Petrified", "Move spent") == []


def test_an_earlier_releases_wording_is_no_house_rule(desk):
    old = "Prone and unaware; drops what it holds. Fails Str and Dex saves; attacked with advantage; "
    old += "hits from within 5 ft are critical."
    desk.write("rulesets/mine.yaml", f"extends: 5e\nstatuses+: [{{name: Unconscious, text: '{old}'}}]")
    assert paper.lacking(screen(desk, "system: mine"), "Unconscious. Cannot act", old) == [old]


def test_an_edition_adds_to_an_inherited_list(desk):
    edition = "options: {edition: {choices: [new], about: Which.}}\neditions: {new: {statuses+: [{name: Soaked}]}}"
    desk.write("rulesets/mine.yaml", f"extends: 5e\n{edition}")
    pdf = screen(desk, "system: mine\noptions: {edition: new}", ["statuses"])
    assert paper.lacking(pdf, "Soaked", "Blinded") == []

"""A status that an action applies has tokens, though nobody declared it."""

import pytest
from held_back import held_back, in_the_open
from paper import lacking, squeezed, text, views_of

from printkit.read.status_names import status_names

SYSTEMS = ["5e", "5e-2024", "scs", "quick-combat", "illevar", "world-of-roleplay", "ultra-bastard"]


def statuses_of(desk, encounter):
    return [status.name for status in views_of(desk.load(encounter)).fight.rules.statuses.value]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("frozen", ["Frozen"]),
        ("Frozen 2", ["Frozen"]),
        ("Frozen 2 rounds", ["Frozen"]),
        ("Burning 1d6", ["Burning"]),
        ("On fire", ["On fire"]),
        ("Frozen for 2 rounds, Slimed (DC 12, or worse)", ["Frozen", "Slimed"]),
        ("frozen and slimed until the start or end of its turn", ["Frozen", "Slimed"]),
        ("Frozen; save ends", ["Frozen"]),
        ("Hunter's Mark", ["Hunter's Mark"]),
        ("The target forgets all that it ever knew of the fight", []),
        ("3", []),
        ("none", []),
    ],
)
def test_names_are_read_without_their_terms(typed, names):
    assert list(status_names(typed)) == names


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_gives_it_tokens(desk, system):
    party = "party: [{name: Ida, actions: [{name: Nova, applies: Frozen}, {name: Rime, applies: frozen 2}]}]"
    assert statuses_of(desk, f"system: {system}\n{party}").count("Frozen") == 1


@pytest.mark.parametrize("applies", ["Poison 2", "Bad Poison 3", "stun"])
def test_a_declared_status_gets_no_second_token(desk, applies):
    usual = statuses_of(desk, "system: illevar")
    assert statuses_of(desk, f"system: illevar\ncards: [{{name: Dart, applies: {applies}}}]") == usual


@pytest.mark.parametrize(
    "secret",
    [
        "npcs: [{name: Hag, actions: [{name: Spit, applies: Slimed}]}]",
        "npcs: [{name: Hag, hidden: true, traits: [{name: Ooze, applies: Slimed}]}]",
        "hazards: [{name: Pit, applies: Slimed}]",
        "treasure: [{name: Wand, text: It drips., applies: Slimed}]",
    ],
)
def test_one_that_only_a_secret_applies_is_held_back(desk, secret):
    party = "party: [{name: Ida, actions: [{name: Nova, applies: Frozen}]}]"
    kit = desk.build(f"system: world-of-roleplay\naids: [status-tokens]\n{party}\n{secret}")
    shown, kept = (squeezed(part(kit["status-tokens"])) for part in (in_the_open, held_back))
    assert "frozen" in shown and "slimed" not in shown
    assert kept.count("slimed") == 3 and "frozen" not in kept  # two tokens, and their key


def test_the_screen_stays_fit_for_other_fights(desk):
    kit = desk.build("system: world-of-roleplay\naids: [screen-insert]\nhazards: [{name: Pit, applies: Slimed}]")
    assert not lacking(kit["screen-insert"], "Surprised")
    assert "Slimed" not in text(kit["screen-insert"])


@pytest.mark.parametrize(
    ("side", "words", "told"),
    [
        ("party", "It cannot move.", "From Nova: It cannot move."),
        ("party", "It cannot move. " * 20, None),
        ("npcs", "It cannot move.", None),
    ],
)
def test_its_key_quotes_a_short_action_of_the_party(desk, side, words, told):
    ida = f"{{name: Ida, actions: [{{name: Nova, applies: Frozen, text: {words}}}]}}"
    fight = desk.load(f"system: world-of-roleplay\n{side}: [{ida}]")
    assert [each.text for each in views_of(fight).fight.rules.statuses.value if each.name == "Frozen"] == [told]

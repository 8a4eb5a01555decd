"""A kit has the tokens and tiles for what can happen in it."""

import shutil
from collections import Counter
from pathlib import Path

import paper
import pytest

from printkit import pipeline
from printkit.read.flags import read_flags


def pieces(desk, text, aid="status-tokens", **options):
    evening = pipeline.load(Path(desk.write("fight.yaml", text)), flags=read_flags(aids=[{aid: options}]))
    return pipeline.make(evening).pieces


def tokens(desk, text, aid="status-tokens", **options):
    return Counter(piece.subject.name for piece in pieces(desk, text, aid, **options) if piece.subject)


@pytest.mark.parametrize(
    ("rest", "extra"),
    [
        ("npcs: [Orc]", set()),
        ("npcs: [Ghoul]", {"Paralyzed"}),
        ("npcs: [Constrictor Snake]", {"Grappled", "Restrained"}),
        ("party: [{name: Fern, spells: [Entangle]}]", {"Restrained", "Concentrating"}),
        ("party: [{name: Fern, slots: [2]}]", {"Concentrating"}),
        ("npcs: [Orc]\nhazards: [{name: Gas, applies: Blinded}]", {"Blinded"}),
        (
            "fights: [{npcs: [Orc]}, {npcs: [Orc], cards: [{from: Bless}]}, {npcs: [Ghoul]}]",
            {"Concentrating", "Paralyzed"},
        ),
    ],
)
def test_5e_has_the_usual_few_and_what_the_evening_brings(desk, rest, extra):
    assert set(tokens(desk, f"system: 5e\n{rest}")) == {"Prone", "Unconscious", *extra}


def test_a_stated_count_wins(desk):
    text = "system: 5e\nnpcs: [Ghoul]\nstatuses: {Deafened: 5, Paralyzed: 0, Prone: 1, Unconscious: 0}"
    assert tokens(desk, text) == {"Deafened": 5, "Prone": 1}
    assert "Paralyzed" not in tokens(desk, text, all=True)


def test_a_blank_kit_has_every_status_and_all_adds_the_spent_markers(desk):
    blank, whole = tokens(desk, "system: scs"), tokens(desk, "system: scs\nnpcs: [Orc]", all=True)
    assert "Petrified" in blank
    assert set(whole) - set(blank) == {"Reaction spent", "Move spent", "Action spent", "Bonus action spent"}


def test_a_status_of_ones_own_rule_set_is_in_every_kit(desk):
    desk.write("own.yaml", "extends: 5e\nstatuses+: [{name: Rattled}]")
    assert "Rattled" in tokens(desk, "system: own.yaml\nnpcs: [Orc]")


def test_a_worse_poison_does_not_bring_the_plain_one(desk):
    text = "system: illevar\nparty: [{name: Bo, actions: [{name: Dart, applies: Bad Poison 2}]}]"
    assert set(tokens(desk, text)) == {"Bad Poison", "Acted"}


def test_tiles_are_those_of_the_fight(desk):
    text = "system: illevar\nparty: [{name: Bo, actions: [{name: Arc, zone: Zone Lock}]}]\nterrain: [fire]"
    assert set(tokens(desk, text, "zone-cards")) == {"Zone Lock", "Fire"}
    assert set(tokens(desk, text, "zone-cards", all=True)) == set(tokens(desk, "system: illevar", "zone-cards"))


@pytest.mark.parametrize("ejected", [False, True])
@pytest.mark.parametrize(("options", "is_round"), [({}, False), ({"shape": "round"}, True), ({"style": "round"}, True)])
def test_tokens_are_square_unless_asked(desk, options, is_round, ejected):
    if ejected:
        shutil.copytree(paper.ROOT / "tests/stored/8b76f13/templates", "templates")
    (token,) = pieces(desk, "system: 5e\nnpcs: [Orc]", "creature-tokens", **options)
    assert (token.size, token.round) == ((72, 72), is_round)


@pytest.mark.parametrize("system", paper.SYSTEMS)
def test_a_trimmer_cuts_the_usual_kit(system):
    kit = pipeline.make(pipeline.load(paper.ROOT / "examples" / f"{system}.yaml"))
    assert [piece.name for piece in kit.pieces if piece.round or piece.outline] == []

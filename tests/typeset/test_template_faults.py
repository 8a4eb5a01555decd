"""What a template's author is told."""

import pytest
from plain import write_aid

from printkit.typeset.pieces import bound_aid

FIGHT = "system: 5e\nnpcs: [Goblin]\naids: [tags]"


@pytest.mark.parametrize("piece", ["{front: {text: '{{ notes }}'}}", "{for: each in hazards, front: {text: x}}"])
def test_a_name_that_players_lack_is_said_to_be_the_dms(desk, piece):
    write_aid(desk, "tags", piece, audience="players")
    assert "is for the DM only" in desk.fault(FIGHT)


def test_a_misspelt_name_is_still_a_misspelling(desk):
    write_aid(desk, "tags", "{front: {text: '{{ prty }}'}}", audience="players")
    assert "did you mean `party`?" in desk.fault(FIGHT)


@pytest.mark.parametrize(("debug", "file"), [("", "fight.yaml"), ("1", "tags.yaml:4")])
def test_a_fault_in_a_built_in_template_keeps_its_line_for_debugging(desk, monkeypatch, debug, file):
    write_aid(desk, "tags", "{for: who in npcs, front: {text: '{{ nonesuch }}'}}")
    monkeypatch.setattr(bound_aid, "is_built_in", lambda name: name.endswith("tags.yaml"))
    monkeypatch.setenv("PRINTKIT_DEBUG", debug)
    assert file in desk.fault(FIGHT)

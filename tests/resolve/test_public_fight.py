import dataclasses

import pytest

from printkit.model.fight import Fight

AMBUSH = """
title: SECRET title
notes: SECRET notes
party: [{name: SECRET prince, alias: Wren, notes: SECRET oath}, {name: SECRET friend, arrives: 3}]
npcs:
  - {name: SECRET mimic, alias: Chest, notes: SECRET glue, actions: [{name: SECRET bite, applies: SECRET stuck}]}
  - {name: SECRET lurker, hidden: true}
  - {name: Guard, count: 2, traits: [SECRET coward]}
statuses: {SECRET stuck: 2}
events: [{round: 2, text: SECRET collapse}]
hazards: [SECRET pit]
treasure: [{name: SECRET ring, text: SECRET curse}]
"""


def texts_in(root):
    """Every text that can be reached through fields, lists and mappings."""
    pending, met = [root], set()
    for value in pending:
        if isinstance(value, str):
            yield value
        elif id(value) not in met:
            met.add(id(value))
            if dataclasses.is_dataclass(value):
                pending += [getattr(value, field.name) for field in dataclasses.fields(value)]
            elif isinstance(value, dict):
                pending += [*value, *value.values()]
            elif isinstance(value, list | tuple):
                pending += value


def secrets_in(fight):
    return {text for text in texts_in(fight) if "secret" in text.casefold() and "/" not in text}


@pytest.mark.parametrize("more", ["", "fights: [{npcs: [{name: SECRET wave, arrives: 2}]}, {title: SECRET second}]"])
@pytest.mark.parametrize("system", ["5e", "scs", "illevar"])
def test_nothing_in_a_public_fight_holds_one_of_the_dms_words(desk, system, more):
    evening = desk.load(f"system: {system}{AMBUSH}{more}").evening
    for fight in (*evening.fights, *evening.merged_fights):
        assert len(secrets_in(fight)) > 10
        assert secrets_in(fight.public) == set()
        assert [creature.name for creature in fight.public.creatures] == ["Wren", "Chest", "Guard"]


def test_a_public_fight_is_no_fight(desk):
    public = desk.load(f"system: 5e{AMBUSH}").evening.fights[0].public
    assert not isinstance(public, Fight)
    assert [name for name in ("title", "notes", "events", "treasure", "matchups") if hasattr(public, name)] == []

"""The figures that Foundry works out and does not store."""

import json

import pytest


def actor(cr, calculation):
    save = {"type": "save", "activation": {"type": "action"}, "save": {"ability": ["dex"], "dc": calculation}}
    spit = {
        "description": {"value": "<p>One creature must make a [[/save]] saving throw.</p>"},
        "activities": {"a": save},
    }
    return {
        "name": "Tar Hag",
        "type": "npc",
        "system": {
            "abilities": {"con": {"value": 17}, "wis": {"value": 9}, "cha": {"value": 18}},
            "attributes": {"hp": {"max": 40}, "spellcasting": "cha"},
            "details": {"cr": cr},
        },
        "items": [{"name": "Spit", "type": "feat", "system": spit}, {"name": "Sacred Flame", "type": "spell"}],
    }


@pytest.mark.parametrize(
    ("cr", "calculation", "action_dc", "spell_dc"),
    [
        (3, {"calculation": "con"}, 8 + 2 + 3, 8 + 2 + 4),
        (5, {"calculation": "wis"}, 8 + 3 - 1, 8 + 3 + 4),
        (9, {"calculation": "spellcasting"}, 8 + 4 + 4, 8 + 4 + 4),
        (3, {"calculation": "", "formula": "@abilities.con.dc + 1"}, 8 + 2 + 3 + 1, 8 + 2 + 4),
    ],
)
def test_a_dc_is_eight_plus_proficiency_plus_the_modifier(desk, cr, calculation, action_dc, spell_dc):
    desk.write("hag.json", json.dumps(actor(cr, calculation)))
    (hag,) = desk.load("system: 5e\nnpcs: hag.json").npcs
    assert (hag["actions"][0]["dc"], hag["dc"], hag["spell_attack"]) == (action_dc, spell_dc, spell_dc - 8)

"""A caster's attack bonus and DC, and the figures of a spell that is cast higher."""

import json

import paper
import pytest

CLERIC = {"class": "Cleric", "level": 5, "wis": 16}


def caster(desk, keys, side="party", system="5e", spells=("Guiding Bolt", "Sacred Flame")):
    fight = {"system": system, side: [{"name": "Odo", "spells": spells, **keys}]}
    return getattr(desk.load(json.dumps(fight)), side)[0]


@pytest.mark.parametrize("system", ["5e", "5e-2024", "scs"])
@pytest.mark.parametrize(
    ("keys", "attack", "dc"),
    [
        ({**CLERIC, "to_hit": 4, "dc": 15, "spell_attack": 9}, 9, 15),
        ({**CLERIC, "to_hit": 4, "dc": 15}, 7, 15),
        ({**CLERIC, "to_hit": 4}, 6, 14),
        ({**CLERIC, "class": "Life Cleric", "to_hit": 4}, 6, 14),
        ({"to_hit": 4, "spell_attack": 9}, 9, 17),
        ({"to_hit": 4}, 4, None),
    ],
)
def test_a_weapons_bonus_is_the_last_resort_of_a_spell(desk, system, keys, attack, dc):
    odo = caster(desk, keys, system=system)
    assert (odo.spells[0].to_hit, odo.spells[1].dc, odo.dc, odo.to_hit) == (attack, dc, dc, 4)


@pytest.mark.parametrize(
    ("keys", "attack", "dc"),
    [({"to_hit": 4, "dc": 15}, 4, 15), ({"dc": 15}, 7, 15), ({"casting": "wis", "wis": 18, "cr": 5}, 7, 15)],
)
def test_a_monsters_to_hit_is_that_of_its_spells(desk, keys, attack, dc):
    odo = caster(desk, {**keys, "actions": ["Spellcasting"]}, side="npcs")
    assert (odo.spells[0].to_hit, odo.spells[1].dc, odo.actions[0].dc) == (attack, dc, dc)


@pytest.mark.parametrize(("system", "aid"), [("5e", "cheat-sheet"), ("5e", "initiative-tents"), ("scs", "cheat-sheet")])
def test_the_dm_has_the_dc_that_the_cards_have(desk, system, aid):
    party = [{"name": "Odo", "class": "Cleric", "level": 17, "wis": 24, "spells": ["Sacred Flame"]}]
    kit = desk.build(json.dumps({"system": system, "party": party, "aids": [aid, "spell-cards"]}))
    assert "DC 21" in paper.text(kit["spell-cards"])
    assert "21" in paper.text(kit[aid]).split()


@pytest.mark.parametrize(
    ("spell", "key", "value"),
    [
        ({"from": "Fireball", "level": 5}, "damage", "10d6 fire"),
        ({"from": "Fireball", "level": 5, "damage": "7d6 fire"}, "damage", "7d6 fire"),
        ({"from": "Flame Strike", "level": 7}, "damage", "7d6 fire plus 7d6 radiant"),
        ({"from": "Ice Storm", "level": 5}, "damage", "3d10 bludgeoning plus 4d6 cold"),
        ({"from": "Ice Knife", "level": 3}, "save_damage", "4d6 cold"),
        ({"from": "Cure Wounds", "level": 2}, "healing", "4d8+3"),
        ({"from": "Heal", "level": 8}, "healing", "90"),
        ({"from": "Magic Missile", "level": 3}, "projectiles", 5),
        ("Eldritch Blast", "projectiles", 2),
        ("Eldritch Blast", "damage", "1d10 force"),
    ],
)
def test_a_spell_has_the_figures_of_the_level_at_which_it_is_cast(desk, spell, key, value):
    (cast,) = caster(desk, CLERIC, system="5e-2024", spells=[spell]).spells
    assert (cast[key], cast.upcast) == (value, None)


def test_what_a_higher_level_adds_stays_in_words_where_no_figure_holds_it(desk):
    pdf = desk.build("system: 5e\naids: [ability-cards]\ncards: [{from: Hold Person, level: 3}]")["ability-cards"]
    assert paper.lacking(pdf, "Cast at 3rd level", "One more humanoid") == []


def test_a_stat_blocks_list_of_spells_keeps_its_levels_and_limits(desk):
    text = "Save DC 15. 2/day each: fireball (level 5 version). 1/long rest: lightning bolt."
    npc = {
        "name": "Ash",
        "actions": [{"name": "Spellcasting", "text": text}, {"name": "Fog", "uses": 2, "per": "rest"}],
    }
    kit = desk.build(json.dumps({"system": "5e", "npcs": [npc], "aids": ["hit-table", "stat-cards"]}))
    assert paper.lacking(kit["hit-table"], "10d6 fire", "2/day", "1/long rest") == []
    assert paper.lacking(kit["stat-cards"], "2/rest", "slot level") == ["slot level"]


def test_an_action_that_casts_a_spell_falls_in_that_spells_phase(desk):
    drider, fanatic = desk.load("system: scs\noptions: {edition: 2024}\nnpcs: [Drider, Cultist Fanatic]").npcs
    phases = {action.name: action.phase for action in (*drider.actions, *fanatic.actions)}
    assert (phases["Magic of the Spider Queen"], phases["Spiritual Weapon"]) == ("magic", "attacks")

"""The worked figures and rulings of each system."""

import pytest


def odds(encounter, *keys):
    return [tuple(row[key] for key in keys) if len(keys) > 1 else row[keys[0]] for row in encounter.odds]


@pytest.mark.parametrize(
    ("system", "needs", "chances"),
    [
        *((system, [2, 10, 20], [0.95, 0.55, 0.05]) for system in ("5e", "scs", "quick-combat", "world-of-roleplay")),
        ("ultra-bastard", [1, 10, 21], [1, 0.55, 0]),
    ],
)
def test_the_d20(desk, system, needs, chances):
    encounter = desk.load(f"""
        system: {system}
        party: [{{name: A, ac: 3}}, {{name: B, ac: 15}}, {{name: C, ac: 40}}, {{name: D}}]
        npcs: [{{name: Orc, actions: [{{name: Axe, to_hit: 5}}]}}]""")
    assert odds(encounter, "needs") == [*needs, None]
    assert odds(encounter, "chance") == [*chances, None]


@pytest.mark.parametrize(
    ("action", "phase"),
    [
        ("name: Dash", "moves"),
        ("name: Multiattack", "attacks"),
        ("name: Flurry, makes: {Claw: 2}", "attacks"),
        ("name: Ray, spell: true, to_hit: 0", "attacks"),
        ("name: Splash, spell: true, dc: 14, damage: d6", "magic"),
        ("name: Ward, spell: true, cost: bonus", "magic"),
        ("name: Breath, dc: 14, damage: 4d6", "moves"),
        ("name: Breath, dc: 14, phase: MAGIC", "magic"),
        ("name: Swipe, cost: legendary, to_hit: 6", "magic"),
        ("name: Roots, cost: lair, spell: true", "moves"),
        ("name: Parry, cost: reaction, to_hit: 2", "reaction"),
    ],
)
def test_scs_phases(desk, action, phase):
    assert desk.load(f"system: scs\nnpcs: [{{name: Hag, actions: [{{{action}}}]}}]").npcs[0].actions[0].phase == phase


@pytest.mark.parametrize(("option", "flat"), [("true", 9), ("false", None)])
def test_scs_flat_damage(desk, option, flat):
    fight = (
        f"system: scs\noptions: {{flat_damage: {option}}}\nnpcs: [{{name: A, actions: [{{name: B, damage: 2d6+3}}]}}]"
    )
    assert desk.load(fight).npcs[0].actions[0].flat_damage == flat


def test_scs_standard_ac_trades_armour_for_hit_points(desk):
    encounter = desk.load("""
        system: scs
        options: {standard_ac: 14}
        party: [{name: A, ac: 19, hp: 9, to_hit: 5}, {name: B, to_hit: 6}]
        npcs:
          - {name: Knight, ac: 18, hp: 52}
          - {name: Zombie, ac: 8, hp: 22}
          - {name: Orc, ac: 13, hp: 15}
          - {name: Fly, ac: 1, hp: 1}
          - {name: Shade, hp: 7}
          - {name: Friend, ac: 18, hp: 52, ally: true}""")
    assert [(npc.table_ac, npc.table_hp) for npc in encounter.npcs] == [
        (14, 75),
        (14, 15),
        (14, 15),
        (14, 1),
        (14, 7),
        (18, 52),
    ]
    assert (encounter.party[0].table_ac, encounter.party[0].table_hp) == (19, 9)


@pytest.mark.parametrize(
    ("npcs", "shared"),
    [
        ("{name: A, ac: 12}, {name: B, ac: 13}", 13),
        ("{name: A, ac: 10, count: 3}, {name: B, ac: 18}, {name: C}, {name: D, ac: 30, ally: true}", 12),
        ("{name: A}", None),
    ],
)
def test_scs_auto_ac_is_the_mean_of_enemy_copies(desk, npcs, shared):
    assert desk.load(f"system: scs\noptions: {{standard_ac: AUTO}}\nnpcs: [{npcs}]").npcs[0].table_ac == shared


def test_5e_figures(desk):
    lich, rat = desk.load("""
        system: 5e
        npcs:
          - {name: Lich, dex: 16, con: 9, saves: {Constitution: 10},
             actions: [{name: Gaze, cost: legendary, damage: 2d6+3}]}
          - {name: Rat, dex: 11, initiative: 4}""").npcs
    assert (lich.initiative, lich.saves, lich.legendary) == (3, {"dex": 3, "con": 10}, 3)
    assert (lich.actions[0].phase, lich.actions[0].average_damage) == ("legendary", 10)
    assert (rat.initiative, rat.legendary, rat.hp) == (4, None, None)


@pytest.mark.parametrize(
    ("npc", "hits", "bloodied"),
    [
        ("rank: minion", 1, None),
        ("ac: 1", 2, 1),
        ("rank: ELITE", 4, 2),
        ("rank: solo", 10, 5),
        ("role: brute", 3, 1),
        ("role: Elite Brute (Leader)", 5, 2),
        ("rank: Boss, role: Wrecker", 11, 5),
        ("rank: solo, hits: 7, level: 20", 7, 3),
        ("rank: minion, level: 10", 3, 1),
        ("level: 4", 2, 1),
        ("level: 1", 1, None),
        ("rank: elite, level: 2", 3, 1),
    ],
)
def test_quick_combat_hits(desk, npc, hits, bloodied):
    party = "party: [{name: A, level: 4, surges: 9}, {name: B, level: 5, surges: 2}, {name: C, surges: 0}, {name: D}]"
    encounter = desk.load(f"system: quick-combat\noptions: {{level_divisor: 2}}\n{party}\nnpcs: [{{name: N, {npc}}}]")
    assert (encounter.npcs[0].hits, encounter.npcs[0].bloodied) == (hits, bloodied)
    assert [(pc.hits, pc.bloodied) for pc in encounter.party] == [(4, None), (2, None), (0, None), (4, None)]


def test_quick_combat_rolls_against_the_right_defence(desk):
    encounter = desk.load("""
        system: quick-combat
        party: [{name: A, ac: 20, fort: 18, ref: 14, will: 13}]
        npcs: [{name: N, actions: [{name: a, to_hit: 8},
                                   {name: b, to_hit: 8, vs: Reflex}, {name: c, to_hit: 8, vs: will}]}]""")
    assert odds(encounter, "needs") == [12, 6, 5]


def test_illevar_damage(desk):
    encounter = desk.load("""
        system: illevar
        party: [{name: A, def: 2, mdef: 3}, {name: B}]
        npcs: [{name: N, weapon: 1d6, str: 4, actions: [{name: Cloud, kind: magic, damage: 2d4}]}]""")
    attack = encounter.npcs[0].actions[0]
    assert (attack.name, attack.damage, attack.crit_damage) == ("Attack", "1d6+4", 10)
    assert odds(encounter, "damage_min", "damage_max") == [(3, 8), (None, None), (0, 5), (None, None)]
    assert set(odds(encounter, "needs", "chance", "crit_on")) == {(2, 0.9, 10)}


@pytest.mark.parametrize(("length", "moves"), [("full", (120, 360)), ("half", (60, 180))])
def test_world_of_roleplay_gear_and_movement(desk, length, moves):
    encounter = desk.load(f"""
        system: world-of-roleplay
        options: {{round_length: {length}}}
        party:
          - {{name: A, gear: [light armor, medium weapon, shield]}}
          - {{name: B, base_move: 20, gear: [Light Armour, medium weapon, shield, small bag]}}
          - {{name: C, base_move: 3, gear: [large weapon, {{name: heavy armor, initiative: 4}}]}}
          - {{name: D, gear: [shield], initiative: 0}}
          - {{name: E}}
        npcs: [{{name: N, gear: [small bag, shield]}}]""")
    assert [pc.initiative for pc in encounter.party] == [6, 8, 7, 0, None]
    assert (encounter.party[1].move_per_ap, encounter.party[1].move_per_round) == moves
    assert [encounter.party[0].move_per_ap, encounter.party[2].move_per_ap] == [None, 0]
    assert (encounter.npcs[0].initiative, encounter.npcs[0].ap, encounter.party[0].ap) == (3, 1, 2)


def test_world_of_roleplay_spells(desk):
    encounter = desk.load("""
        system: world-of-roleplay
        party: [{name: A, ac: 10}, {name: B, ac: 10, defense: {Frost: 2}}]
        npcs:
          - name: N
            int: 16
            dex: 12
            actions:
              - {name: Nova, kind: save, bonus: 1, damage: 2d6 frost}
              - {name: Fear, kind: save, mind: true}
              - {name: Hold, kind: save}
              - {name: Bolt, kind: spell, bonus: 2, damage: 1d8 frost}
              - {name: Dart, kind: ranged, damage: 1d4 frost}
        cycles: [{rounds: 5}, {rounds: 6}, {rounds: 6}, {rounds: 3}]""")
    saves = [(action.dc, action.save) for action in encounter.npcs[0].actions[:3]]
    assert saves == [(17, "frost"), (26, "willpower"), (16, "arcane")]
    assert odds(encounter, "needs", "crit_on") == [(2, 17), (4, 19), (8, 20), (8, 20)]
    assert encounter.rounds == 20


@pytest.mark.parametrize(
    ("option", "phases"),
    [("individual", ["turn"] * 4 + ["resolution"]), ("group", ["melee", "ranged", "ranged", "ranged", "resolution"])],
)
def test_ultra_bastard_phases(desk, option, phases):
    actions = "{name: a, damage: d8, off_hand: d4}, {name: b, kind: ranged}, {name: c, kind: thrown}"
    actions += ", {name: d, kind: spell}, {name: e, follow_up: true}"
    encounter = desk.load(
        f"system: ultra-bastard\noptions: {{initiative: {option}}}\nnpcs: [{{name: N, actions: [{actions}]}}]"
    )
    assert [action.phase for action in encounter.npcs[0].actions] == phases


@pytest.mark.parametrize(
    ("system", "line", "words"),
    [
        ("illevar", "npcs: [{name: A, actions: [{name: B, applies: Poison 6}]}]", "up to 5"),
        ("illevar", "cards: [{name: B, applies: Stun 9}]", "up to 5"),
        ("illevar", "zones: [{effect: Sap Zone}]", "position"),
        ("illevar", "zones: [{position: 2, effect: Sap Zone}]\nnpcs: [{name: A}]", "no position 2"),
        ("ultra-bastard", "npcs: [{name: A, actions: [{name: B, damage: d8, off_hand: d6}]}]", "12"),
        ("world-of-roleplay", "party: [{name: A, gear: [heavy armor]}]", "heavy armor"),
        ("quick-combat", "options: {level_divisor: 5}", "4"),
        ("scs", "npcs: [{name: A, actions: [{name: B, phase: magik}]}]", "did you mean `magic`"),
    ],
)
def test_a_broken_rule_is_an_error_with_its_line(desk, system, line, words):
    fault = desk.fault(f"system: {system}\n{line}")
    assert fault.startswith("fight.yaml:2:") and words in fault


def test_world_of_roleplay_tells_an_actions_kind_from_its_other_keys(desk):
    goblin, hound, witch = desk.load(
        """
        system: world-of-roleplay
        npcs:
          - Goblin
          - Hell Hound
          - {name: Witch, int: 15, gear: [{name: bagpipes, initiative: 3}],
             actions: [{name: Charm, mind: true}, {name: Bolt, spell: true}]}""",
        warnings=1,
    ).npcs
    assert [action.to_hit for action in (*goblin.actions, hound.actions[1], *witch.actions)] == [-2, 4, None, None, 5]
    assert (witch.actions[0].dc, witch.initiative) == (25, 3)


def test_illevar_spells_are_magic_and_amounts_are_no_stacks(desk):
    encounter = desk.load("""
        system: illevar
        party: [{name: A, def: 0, mdef: 3}]
        npcs: [{name: N, actions: [{name: Bolt, spell: true, damage: 2d6, applies: Regen 3 (10 HP)}]}]
        zones: [{position: 1, effect: Burning Zone 10}]""")
    assert odds(encounter, "damage_max") == [9]


def test_a_misspelt_save_gets_a_warning_on_its_line(desk):
    actions = "    actions:\n      - {name: Web, dc: 12, save: Str or Dex}\n      - {name: Fire, dc: 12, save: dexx}"
    (warning,) = desk.load(f"system: scs\nnpcs:\n  - name: Imp\n{actions}", warnings=1).diagnostics
    assert warning.where.line == 6 and "dexx" in warning.message


def test_world_of_roleplay_rolls_no_attack_for_mere_text(desk):
    actions = "[{name: Shout, text: Calls for help}, {name: Punch}, {name: Trip, kind: melee, text: Falls}]"
    (npc,) = desk.load(f"system: world-of-roleplay\nnpcs: [{{name: M, str: 12, actions: {actions}}}]").npcs
    assert [action.to_hit for action in npc.actions] == [None, 2, 2]


def test_ultra_bastard_takes_a_delayed_action_for_a_spell(desk):
    npcs = "[{name: M, actions: [{name: Doom, delayed: true}, {name: Axe}]}]"
    (npc,) = desk.load(f"system: ultra-bastard\noptions: {{initiative: group}}\nnpcs: {npcs}").npcs
    assert [(action.kind, action.phase) for action in npc.actions] == [("spell", "ranged"), ("melee", "melee")]

# gear sets initiative: light armor, medium weapon, large weapon, shield, small bag,
# or your own, like {name: heavy armor, initiative: 4}.
party:
  - {name: Knight, ac: 16, hp: 30, str: 15, base_move: 18, gear: [light armor, medium weapon, shield]}
  - {name: Mage, ac: 11, hp: 18, int: 16, base_move: 20, gear: [small bag]}

# An action's kind is melee, ranged, spell or save; its roll comes from the scores.
npcs:
  - name: Frost Witch
    ac: 13
    hp: 35
    str: 10
    int: 16
    initiative: 2
    actions:
      - {name: Ice Bolt, kind: spell, bonus: 2, damage: 1d8 frost}
      - {name: Dread, kind: save, mind: true}

# Players see only "Cycle 1" and "Cycle 2".
cycles: [{name: Parley, rounds: 4}, {name: The storm, rounds: 6}]

# gear sets initiative: light armor, medium weapon, large weapon, shield, small bag,
# or your own, like {name: heavy armor, initiative: 4}.
# An action's kind is melee, ranged, spell or save; its roll comes from the scores.
party:
  - name: Knight
    ac: 16
    hp: 30
    str: 15
    base_move: 18
    gear: [light armor, medium weapon, shield]
    saves: {frost: 2, willpower: 11}
    actions:
      - {name: Longsword, damage: 1d8+2}
  - name: Mage
    ac: 11
    hp: 18
    int: 16
    base_move: 20
    gear: [small bag]
    saves: {frost: 1, willpower: 14}
    actions:
      - {name: Flare, kind: save, damage: 1d8 fire, applies: Dazzled}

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
  - 2 wolves

# Players see only "Cycle 1" and "Cycle 2".
cycles: [{name: Parley, rounds: 4}, {name: The storm, rounds: 6}]

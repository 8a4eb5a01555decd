version: 1
system: world-of-roleplay
title: The count's last dance

party:
  - name: Aldric
    ac: 16
    hp: 34
    str: 15
    dex: 11
    int: 10
    wil: 12
    base_move: 18
    gear: [light armor, medium weapon, shield]
    saves: {arcane: 0, willpower: 12}
    defense: {frost: 1}
    actions: [{name: Longsword, damage: 1d8+2 slashing}]
  - name: Nim
    ac: 13
    hp: 24
    str: 10
    dex: 16
    int: 12
    wil: 11
    base_move: 22
    gear: [light armor, small bag]
    saves: {arcane: 1, willpower: 11}
    actions: [{name: Thrown Knife, kind: ranged, damage: 1d6+1 piercing, range: 40 ft}]
  - name: Oriel
    ac: 11
    hp: 20
    str: 8
    dex: 12
    int: 16
    wil: 15
    base_move: 20
    gear: [small bag]
    saves: {arcane: 2, willpower: 15}
    actions:
      - {name: Spark, kind: spell, damage: 1d10 fire}
      - {name: Sunburst, kind: save, bonus: 1, ap: 2, uses: 2, damage: 2d6 fire, applies: Dazzled, text: All who fail have −2 to hit on their next turn.}

npcs:
  - name: Thrall
    count: 2
    ac: 12
    hp: 14
    str: 13
    dex: 10
    int: 7
    wil: 6
    base_move: 16
    gear: [medium weapon]
    actions: [{name: Sabre, damage: 1d8 slashing}]
  - name: Count Varo
    alias: Pale host
    type: undead
    ac: 16
    hp: 90
    str: 17
    dex: 16
    int: 16
    wil: 18
    base_move: 24
    initiative: 1
    ap: 2
    saves: {fire: 1, willpower: 18}
    notes: Flees to his coffin at 20 HP.
    actions:
      - {name: Claws, bonus: 2, damage: 2d6 slashing}
      - {name: Grave Chill, kind: spell, bonus: 2, damage: 1d8 frost}
      - {name: Beckon, kind: save, mind: true, text: The target spends its turn walking to him.}

cycles:
  - {name: Parley, rounds: 4}
  - {name: The duel, rounds: 8}
events: [{round: 5, text: The musicians drop their bows and bar the doors.}]

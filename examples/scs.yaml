version: 1
system: scs
title: Ambush at the ford
options: {standard_ac: 14}

party:
  - {name: Wren, class: Rogue, ac: 15, hp: 24, speed: 30, to_hit: 5, passive_perception: 15,
     str: 10, dex: 17, con: 14, int: 12, wis: 13, cha: 8, saves: {dex: 5, int: 3},
     actions: [{name: Shortsword, to_hit: 5, damage: 1d6+3 piercing},
               {name: Cunning Action, cost: bonus, text: "Dash, Disengage or Hide."}]}
  - {name: Ilsabet, class: Wizard, ac: 12, hp: 17, speed: 30, to_hit: 5, dc: 13, passive_perception: 11,
     str: 8, dex: 14, con: 13, int: 17, wis: 12, cha: 10, saves: {int: 5, wis: 3},
     actions: [{name: Fire Bolt, spell: true, to_hit: 5, damage: 1d10 fire, range: 120 ft}]}
  - {name: Corvane, class: Paladin, ac: 18, hp: 31, speed: 30, to_hit: 5, dc: 12, passive_perception: 10,
     str: 16, dex: 10, con: 16, int: 8, wis: 10, cha: 14, saves: {wis: 2, cha: 4},
     actions: [{name: Longsword, to_hit: 5, damage: 1d8+3 slashing}]}

npcs:
  - name: Orc
    count: 3
    ac: 13
    hp: 15
    speed: 30
    passive_perception: 10
    str: 16
    dex: 12
    con: 16
    int: 7
    wis: 11
    cha: 10
    actions:
      - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing}
      - {name: Javelin, to_hit: 5, damage: 1d6+3 piercing, range: 30/120 ft}
      - {name: Aggressive, cost: bonus, text: A full move toward an enemy.}

  - name: Ghazra the Tidecaller
    alias: Masked shaman
    ac: 16
    hp: 45
    speed: 30
    passive_perception: 13
    str: 14
    dex: 12
    con: 14
    int: 10
    wis: 16
    cha: 13
    legendary: 2
    notes: Bargains at 15 HP. She knows who paid for the ambush.
    actions:
      - {name: Ice Lance, spell: true, to_hit: 5, damage: 2d8 cold, range: 60 ft}
      - {name: Drowning Grip, spell: true, dc: 13, save: str, damage: 2d6 bludgeoning, applies: Restrained, uses: 2}
      - {name: War Cry, cost: legendary, text: One orc moves 15 ft and swings.}
      - {name: River Surge, cost: lair, dc: 13, save: dex, applies: Prone, text: Everyone standing in the ford.}
      - {name: Water Veil, cost: reaction, recharge: 5, text: +2 AC against one ranged attack.}

events:
  - {round: 2, text: The pack mule bolts downstream with the party's rope.}
  - {round: 4, text: "A horn sounds: **two more orcs** are a round away."}
notes: The ford is difficult terrain. The overturned cart gives half cover.

version: 1
system: 5e
title: The drowned abbey

party:
  - {name: Brannoch, class: Fighter, level: 5, ac: 18, hp: 49, speed: 30, to_hit: 7, passive_perception: 11,
     str: 18, dex: 12, con: 16, int: 10, wis: 12, cha: 8, saves: {str: 7, con: 6}}
  - {name: Wren, class: Rogue, level: 5, ac: 16, hp: 38, speed: 30, to_hit: 7, passive_perception: 17,
     str: 10, dex: 18, con: 14, int: 12, wis: 13, cha: 8, saves: {dex: 7, int: 4}}
  - {name: Ilsabet, class: Wizard, level: 5, ac: 12, hp: 32, speed: 30, to_hit: 7, dc: 15, passive_perception: 11,
     str: 8, dex: 14, con: 14, int: 18, wis: 12, cha: 10, saves: {int: 7, wis: 4},
     slots: [4, 3, 2], spells: [Fire Bolt, Magic Missile, Shield, Misty Step, Fireball]}
  - {name: Odo, class: Cleric, level: 5, ac: 18, hp: 43, speed: 25, to_hit: 7, dc: 15, passive_perception: 14,
     str: 14, dex: 8, con: 16, int: 10, wis: 18, cha: 12, saves: {wis: 7, cha: 4}}

fights:
  - title: The gatehouse
    npcs: [6 goblins, Worg, {from: Goblin, count: 4, arrives: 3}]
    hazards: [{name: Spiked pit, notice: 15, dc: 15, save: dex, damage: 2d10 piercing, disarm: A plank across it.}]
    treasure: [42 gp, {name: Abbot's key, text: Opens the crypt under the altar.}]

  - title: The flooded cloister
    npcs: [3 ghouls, Ghast, 2 skeletons]
    notes: Knee-deep water is difficult terrain.
    events: [{round: 3, text: The sluice bursts and puts out every torch.}]

  - title: The altar
    npcs: [{from: Wight, name: The Last Abbot, alias: Kneeling monk}, Specter, 4 skeletons]
    treasure: [A silver censer worth 250 gp]

tables:
  - {name: In the water, die: d4, rows: [A drowned hymnal, Eels, A rusted mace, A hand that grips back]}

aids: [action-cycle, round-tracker, status-tokens, hit-table, cheat-sheet, screen-insert,
       initiative-tents, stat-cards, creature-tokens, spell-cards, ability-cards]
print: {pack: true}

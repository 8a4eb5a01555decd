version: 1
system: 5e
title: The toll bridge

party:
  - {name: Wren, class: Rogue, ac: 15, hp: 31, speed: 30, to_hit: 6, passive_perception: 15,
     str: 10, dex: 18, con: 14, int: 12, wis: 13, cha: 8, saves: {dex: 6, int: 3}}
  - {name: Ilsabet, class: Wizard, ac: 12, hp: 22, speed: 30, to_hit: 6, dc: 14, passive_perception: 11,
     str: 8, dex: 14, con: 13, int: 18, wis: 12, cha: 10, saves: {int: 6, wis: 3}}
  - {name: Brother Odo, class: Cleric, ac: 18, hp: 35, speed: 25, to_hit: 5, dc: 13, passive_perception: 13,
     str: 14, dex: 8, con: 16, int: 10, wis: 17, cha: 12, saves: {wis: 5, cha: 3}}

# These come from the built-in monsters.
npcs:
  - 3 goblins
  - 2 wolves
  - {from: Ogre, name: Mulch, hp: 68, notes: Lets anyone pass who can make him laugh.}

events:
  - {round: 3, text: The goblins start sawing through the bridge ropes.}
  - {round: 5, text: "The bridge drops: **DC 12 Dexterity** or fall 20 ft into the river."}
notes: The bridge is 10 ft wide. The toll hut gives three-quarters cover.

aids+: [stat-cards]

version: 1
system: 5e-2024
title: The salt shrine

party:
  - {name: Tamsin, class: Fighter, level: 4, ac: 18, hp: 36, speed: 30, to_hit: 6, passive_perception: 12,
     str: 18, dex: 12, con: 14, int: 8, wis: 10, cha: 12, saves: {str: 6, con: 4}}
  - {name: Quill, class: Wizard, level: 4, ac: 12, hp: 26, speed: 30, to_hit: 6, dc: 14, passive_perception: 11,
     str: 8, dex: 14, con: 14, int: 18, wis: 12, cha: 10, saves: {int: 6, wis: 3},
     slots: [4, 3], spells: [Fire Bolt, Shield, Burning Hands, Misty Step, Web]}
  - {name: Mother Aldith, class: Cleric, level: 4, ac: 18, hp: 31, speed: 30, to_hit: 6, dc: 14, passive_perception: 14,
     str: 14, dex: 8, con: 14, int: 10, wis: 18, cha: 12, saves: {wis: 6, cha: 3},
     slots: [4, 3], spells: [Sacred Flame, Bless, Cure Wounds, Guiding Bolt, Spiritual Weapon]}

# These come from the built-in monsters of the 2024 game.
npcs:
  - {from: Cultist Fanatic, name: The Brine Speaker, notes: Flees by the sea stair when bloodied.}
  - 3 cultists
  - Imp

events:
  - {round: 3, text: "The tide comes in: the floor is difficult terrain."}
notes: The pillars give half cover.

aids+: [stat-cards, area-templates]

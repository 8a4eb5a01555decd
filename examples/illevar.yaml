version: 1
system: illevar
title: The spore cellar

party:
  - {name: Maren, player: Duelist, hp: 20, ap: 4, agility: 2, dex: 3, str: 2, def: 2, mdef: 1, weapon: 1d8,
     actions: [Trip, Lunge]}
  - {name: Tobb, player: Warden, hp: 26, ap: 3, agility: 0, dex: 1, str: 4, def: 4, mdef: 0, weapon: 1d6,
     actions: [Trip, {name: Shield Bash, ap: 2, damage: 1d4+STR, check: 4, applies: Stun 1, flavor: Ring their bell.}]}
  - {name: Ysa, player: Mender, hp: 16, ap: 6, agility: 1, dex: 2, str: 0, def: 1, mdef: 3, weapon: 1d4,
     actions: [Ember Ring, {name: Mending Word, kind: magic, ap: 2, applies: Regen 3, text: On an ally.}]}

npcs:
  - {name: Sporeling, count: 4, hp: 9, agility: 1, dex: 1, str: 2, def: 1, mdef: 0, weapon: 1d6,
     notes: Leaves a Sap Zone where it dies.}
  - name: Mother Cap
    alias: Looming shape
    hp: 40
    ap: 6
    agility: -1
    dex: 0
    str: 3
    def: 3
    mdef: 2
    weapon: 1d8
    actions:
      - {name: Spore Cloud, kind: magic, damage: 2d4, ap: 2, applies: Poison 2, check: 4}
      - {name: Grasping Roots, ap: 1, shift_target: 2, direction: down, applies: Stun 1, check: 6}

zones: [{position: 3, effect: Burning Zone, text: 1d6 fire}]
terrain: [Obscured]
events: [{round: 3, text: The lantern gutters and a second wave of spores rises.}]

cards:
  - {name: Antidote, kind: item, count: 2, text: "Ends Poison, however high it has stacked.", flavor: Tastes of wet dog.}
  - {name: Smoke Pot, kind: item, applies: Obscured 2, text: You and your neighbours in the order are hidden., footer: Playtest 3}

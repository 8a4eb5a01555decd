version: 1
system: ultra-bastard
title: Reavers on the causeway
options: {initiative: group}

party:
  - {name: Ysolde, player: Fighter, ac: 17, hp: 22, initiative: 1, alertness: 1, actions: [{name: Spear, to_hit: 4, damage: d8+2, reach: true}]}
  - {name: Crake, player: Thief, ac: 13, hp: 13, initiative: 3, alertness: 4, actions: [{name: Two Knives, to_hit: 4, damage: d4, off_hand: d4}]}
  - {name: Old Fen, player: Magic-user, ac: 10, hp: 9, initiative: 0, alertness: 2, actions: [{name: Thunderhead, to_hit: 5, damage: 3d6, delayed: true, uses: 2}]}

npcs:
  - name: Reaver
    count: 3
    ac: 13
    hp: 9
    initiative: 1
    alertness: 0
    morale: 8
    actions:
      - {name: Axe and Knife, to_hit: 3, damage: d8, off_hand: d4}
      - {name: Hatchet, kind: thrown, to_hit: 2, damage: d6}
  - name: Pikeman
    ac: 15
    hp: 12
    initiative: 0
    alertness: 1
    morale: 9
    actions: [{name: Pike, to_hit: 4, damage: d10, reach: true}]
  - name: Archer
    count: 2
    ac: 12
    hp: 6
    initiative: 2
    alertness: 2
    morale: 7
    actions: [{name: Yew Bow, kind: ranged, again: true, to_hit: 2, damage: d6}]
  - name: Marsh Witch
    alias: Figure in the reeds
    ac: 11
    hp: 16
    initiative: 2
    alertness: 3
    morale: 6
    notes: The reavers run if she falls.
    actions:
      - {name: Bog Fire, kind: spell, to_hit: 9, damage: 2d6, delayed: true, uses: 2}
      - {name: Leech Swarm, kind: ranged, follow_up: true, to_hit: 2, damage: d4}

events: [{round: 4, text: The tide covers the causeway; everyone moves at half speed.}]

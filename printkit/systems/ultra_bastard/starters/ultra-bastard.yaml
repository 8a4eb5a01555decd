options: {initiative: individual}   # or group

# An action's kind is melee, ranged, thrown or spell.
party:
  - {name: Fighter, ac: 17, hp: 20, initiative: 1, alertness: 1, saves: {str: 3}, actions: [{name: Spear, to_hit: 4, damage: d8+2, reach: true}]}
  - {name: Thief, ac: 13, hp: 12, initiative: 3, alertness: 4, saves: {dex: 3}, actions: [{name: Bow, kind: ranged, to_hit: 4, damage: d6, again: true}]}

npcs:
  - Hedge Witch   # `printkit list monsters --system ultra-bastard` has more
  - name: Reaver
    count: 3
    ac: 13
    hp: 9
    initiative: 1
    morale: 8
    actions:
      - {name: Axe and Knife, to_hit: 3, damage: d8, off_hand: d4}
      - {name: Hatchet, kind: thrown, to_hit: 2, damage: d6}

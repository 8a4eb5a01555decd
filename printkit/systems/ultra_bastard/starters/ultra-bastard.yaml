options: {initiative: individual}   # or group

party:
  - {name: Fighter, ac: 17, hp: 20, initiative: 1, alertness: 1}
  - {name: Thief, ac: 13, hp: 12, initiative: 3, alertness: 4}

# An action's kind is melee, ranged, thrown or spell.
npcs:
  - name: Reaver
    count: 3
    ac: 13
    hp: 9
    morale: 8
    actions:
      - {name: Axe and Knife, to_hit: 3, damage: d8, off_hand: d4}
      - {name: Hatchet, kind: thrown, to_hit: 2, damage: d6}

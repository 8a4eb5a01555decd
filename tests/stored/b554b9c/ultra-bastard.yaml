# yaml-language-server: $schema=ultra-bastard.schema.json
#
# Change anything below, then run:   printkit build ultra-bastard.yaml
# To see each change as you save:    printkit preview ultra-bastard.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: ultra-bastard
title: My first fight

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

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

# yaml-language-server: $schema=world-of-roleplay.schema.json
#
# Change anything below, then run:   printkit build world-of-roleplay.yaml
# To see each change as you save:    printkit preview world-of-roleplay.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: world-of-roleplay
title: My first fight

# gear sets initiative: light armor, medium weapon, large weapon, shield, small bag,
# or your own, like {name: heavy armor, initiative: 4}.
party:
  - {name: Knight, ac: 16, hp: 30, str: 15, base_move: 18, gear: [light armor, medium weapon, shield]}
  - {name: Mage, ac: 11, hp: 18, int: 16, base_move: 20, gear: [small bag]}

# An action's kind is melee, ranged, spell or save; its roll comes from the scores.
npcs:
  - name: Frost Witch
    ac: 13
    hp: 35
    str: 10
    int: 16
    initiative: 2
    actions:
      - {name: Ice Bolt, kind: spell, bonus: 2, damage: 1d8 frost}
      - {name: Dread, kind: save, mind: true}

# Players see only "Cycle 1" and "Cycle 2".
cycles: [{name: Parley, rounds: 4}, {name: The storm, rounds: 6}]

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

# yaml-language-server: $schema=5e-2024.schema.json
#
# Change anything below, then run:   printkit build 5e-2024.yaml
# To see each change as you save:    printkit preview 5e-2024.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: 5e-2024
title: My first fight

# Initiative comes from dex, unless you give `initiative`.
party:
  - {name: Fighter, level: 3, ac: 18, hp: 28, dex: 12}
  - {name: Wizard, class: Wizard, level: 3, ac: 12, hp: 17, dex: 14, dc: 13,
     slots: [4, 2], spells: [Fire Bolt, Shield, Magic Missile]}   # any from `printkit list spells --system 5e-2024`

npcs:
  - 3 goblin warriors    # any name from `printkit list monsters --system 5e-2024`
  - name: Bandit Chief   # or one of your own
    alias: Hooded rider  # the name that players see
    ac: 15
    hp: 40
    dex: 14
    actions:
      - {name: Sabre, to_hit: 5, damage: 1d8+3 slashing}

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

# yaml-language-server: $schema=5e.schema.json
#
# Change anything below, then run:   printkit build 5e.yaml
# To see each change as you save:    printkit preview 5e.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: 5e
title: My first fight

# Initiative comes from dex, unless you give `initiative`.
party:
  - {name: Fighter, ac: 18, hp: 28, dex: 12}
  - {name: Wizard, ac: 12, hp: 17, dex: 14, dc: 13}

npcs:
  - 3 goblins            # any name from `printkit list monsters`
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

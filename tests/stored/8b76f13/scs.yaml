# yaml-language-server: $schema=scs.schema.json
#
# Change anything below, then run:   printkit build scs.yaml
# To see each change as you save:    printkit preview scs.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: scs
title: My first fight

# One AC for all enemies: a number, or auto. Their HP changes to match.
options: {standard_ac: auto}

# to_hit is the best attack bonus, and dc the spell save DC.
party:
  - {name: Fighter, ac: 18, hp: 28, to_hit: 5}
  - {name: Wizard, ac: 12, hp: 17, to_hit: 5, dc: 13}

npcs:
  - 3 goblins            # any name from `printkit list monsters`
  - name: Bandit Chief   # or one of your own
    ac: 15
    hp: 40
    dex: 14
    actions:
      - {name: Sabre, to_hit: 5, damage: 1d8+3 slashing}
      - {name: Smoke Spell, spell: true, dc: 12, save: con, uses: 1}

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

# yaml-language-server: $schema=illevar.schema.json
#
# Change anything below, then run:   printkit build illevar.yaml
# To see each change as you save:    printkit preview illevar.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: illevar
title: My first fight

# weapon and str make the Attack action.
party:
  - {name: Duelist, hp: 20, ap: 4, agility: 2, dex: 3, str: 2, def: 2, mdef: 1, weapon: 1d8}
  - {name: Mender, hp: 16, ap: 6, agility: 1, dex: 2, str: 0, def: 1, mdef: 3, weapon: 1d4}

npcs:
  - name: Asp
    count: 2
    hp: 8
    def: 1
    mdef: 0
    actions:
      - {name: Bite, damage: 1d4+2, applies: Poison 2, check: 4}

# A position is a place in the turn order, from 1.
zones: [{position: 2, effect: Burning Zone, text: 1d6}]
terrain: [Obscured]

cards:
  - {name: Trip, kind: ability, ap: 1, shift_target: 1, text: The target falls one place., count: 2}
  - {name: Antidote, kind: item, text: Ends Poison.}

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

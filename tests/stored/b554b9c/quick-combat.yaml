# yaml-language-server: $schema=quick-combat.schema.json
#
# Change anything below, then run:   printkit build quick-combat.yaml
# To see each change as you save:    printkit preview quick-combat.yaml
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: quick-combat
title: My first fight

# options: {level_divisor: 2}   # lets the level gap change an NPC's hits

# A PC has the lower of 4 and its surges as hits.
party:
  - {name: Fighter, level: 3, surges: 9, ac: 20, fort: 17, ref: 14, will: 13}
  - {name: Wizard, level: 3, surges: 3, ac: 15, fort: 12, ref: 16, will: 16}

# rank is minion, standard, elite or solo; `role: brute` adds a hit.
npcs:
  - {name: Thug, count: 4, rank: minion, ac: 16, actions: [{name: Club, to_hit: 7}]}
  - name: Hexer
    rank: elite
    ac: 17
    actions:
      - {name: Curse, to_hit: 6, vs: will, hits: 2}

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

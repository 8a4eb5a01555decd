# yaml-language-server: $$schema=$schema
#
# Change anything below, then run:   printkit build $file
# To see each change as you save:    printkit preview $file
# A line that starts with # is a comment. A number that you leave out prints as a blank.
version: 1
system: $system
title: My first fight

$creatures

# Only the DM's pages show these.
events:
  - {round: 3, text: Something changes.}
notes: Terrain, tactics and anything else to remember.

# Remove the # to use these.
# print: {paper: a4, ink: saver}
# statuses: {Hexed: {count: 2, icon: skull, text: -1 to saves}}
# aids: [cheat-sheet, hit-table, stat-cards, creature-tokens]

# A block in which to write a foe.
version: 2
keep: true
with: {who: blank_npc}
stroke: rule
line: 0.8
radius: corner
pad: [0.5, 1, 1]
column:
  - {gap: 1, valign: bottom, row: [{if: wide, text: Foe, style: label, under: rule, line: 0.6, width: 31%}, {use: creature-figures, grow: 1}]}
  - {ruled: 7mm, lines: 1, color: rule}

# An outside panel: the round's wheel, as large as it goes, and what happens in each step.
version: 2
with: {steps: "phases|selectattr('track')|list"}
style: page
for_players: true
gap: 2
column:
  - {use: screen-banner, with: {heading: round.title, aside: system.name, large: true}}
  - {prose: "{{ round.text }}", style: name, size: "{{ 'head' if piece.height > 450 else 'lead' }}", align: center, pad: [0, 3]}
  - if: piece.wide
    grow: 1
    gap: 5
    pad: [1, 4]
    row: [{use: cycle, grow: 5}, {use: phase-list, grow: 4}]
  - {if: not piece.wide, use: cycle, grow: 5}
  - {if: not piece.wide, use: phase-list, grow: 3, pad: [0, 6]}
  - {use: screen-credit}

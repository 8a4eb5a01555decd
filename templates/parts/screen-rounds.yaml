# An outside panel: the rounds along its upper edge, where a clip grips, each over lines for what ends in it.
# Rounds that the edge has no room for are counted in tens along the lower one.
version: 2
with:
  room: "max(10, floor(piece.width / 34.1))"
  ones: "max(10, rounds) if rounds <= max(10, floor(piece.width / 34.1)) else 10"
style: page
for_players: true
column:
  - row:
      - {for: "number in range(1, ones + 1)", use: clip-stop, fill: "{{ 'accent' if number is odd else 'accent deep' }}", color: reverse accent, with: {label: number, edge: "'top'", size: "'huge' if piece.width / ones > 60 else 'display' if piece.width / ones > 40 else 'head'"}}
  - grow: 1
    row:
      - for: "number in range(1, ones + 1)"
        grow: 1
        stroke: accent
        line: 0.8
        pad: [1.5, 1.75, 3]
        column:
          - {emblem: timer-sand, height: 18pt, color: gold}
          - {ruled: 13mm, grow: 1, color: rule}
  - {use: screen-banner, pad: [2.5, 2.5, 3], with: {heading: "'Rounds'", aside: "'Note what ends in each'", large: true}}
  - if: rounds > ones
    row:
      - {for: "tens in range(10, min(rounds, 10 * room + 1), 10)", use: clip-stop, with: {label: "'+' ~ tens", edge: "'bottom'", size: "'large'"}}

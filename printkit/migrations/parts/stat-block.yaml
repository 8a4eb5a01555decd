# One kind of creature, `who`, whole.
version: 2
keep: true
stroke: "{{ who.color }} light"
line: 0.6
radius: corner
column:
  - repeat: true
    fill: "{{ who.color }} tint"
    radius: corner
    pad: [0.5, 1, 0.5, 0.5]
    gap: 0.5
    column:
      - if: piece.width > 450
        gap: 1
        valign: middle
        row:
          - {use: who, with: {side: 26}, width: 27%}
          - {use: stat-strip, grow: 1}
      - if: piece.width <= 450
        each: [{use: who, with: {side: 26}}, {use: stat-strip}]
  - {if: who.has_particulars, use: particulars, pad: [0.6, 0.5, 0.75, 1.5]}

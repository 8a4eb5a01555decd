# The back of a card that belongs to `who`.
version: 2
fill: white
pad: 2.5
column:
  - style: art frame
    fill: "{{ who.color }} tint"
    grow: 1
    pad: [5, 3]
    gap: 2
    align: center
    valign: middle
    column:
      - {use: cameo, with: {side: "0.5 * min(piece.across, piece.down)"}}
      - {use: nameplate, height: 36pt, color: "{{ who.color }} deep"}

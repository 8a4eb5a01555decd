# Counts `total` points of `label` down along a card's foot: stops for a paperclip, else boxes to cross off, else a blank.
version: 2
with: {stops: piece.across // 34.5, boxes: (piece.across - 32) // 17.5}
height: 25pt
color: ink
stack:
  - if: total <= stops
    row:
      - for: left in range(total, -1 if total < stops else 0, -1)
        width: "{{ 99.99 / min(total + 1, stops) }}%"
        fill: white
        stroke: rule
        align: center
        pad: [0.5, 0, 0]
        text: [{text: "{{ left }}", style: name, size: large}, {text: "\_{{ label }}", style: label, spacing: 0}]
  - if: total > stops
    pad: [0, 1.5, 1.5]
    gap: 1
    valign: middle
    row:
      - {text: "{{ label }}", style: label, color: reverse}
      - if: total <= boxes
        row: [{for: "left in range(total, 0, -1)", text: "{{ left }}", style: blank fine, width: 17.5pt, align: center, valign: middle}]
      - {if: total > boxes, text: "{{ total }}", style: blank name, grow: 1, valign: middle, pad: [0, 1]}

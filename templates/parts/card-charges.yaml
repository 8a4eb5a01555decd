# The charges of `card`, as boxes to tick or one to write in, and what comes back.
version: 2
with: {pool: card.charge_boxes}
keep: true
fill: "{{ card.color }} tint"
radius: corner
pad: [0.5, 1]
gap: 0.4
column:
  - gap: 1
    valign: middle
    row:
      - {text: "{{ words(pool.value, pool.label) }}", style: label, color: ink, width: auto}
      - {if: not pool.ticks, box: , style: blank, width: 34pt}
      - {text: "{{ pool.regains }}", size: fine, align: right, leading: 1.05, grow: 1}
  - {if: pool.ticks, boxes: "{{ pool.ticks }}", size: large, color: muted}

# What the item `card` has to spend, as boxes to tick or one to write in, and what comes back.
version: 2
keep: true
fill: "{{ card.color }} tint"
radius: corner
pad: [0.5, 1]
gap: 0.4
column:
  - for: pool in card.spendable
    with: {is_short: pool.ticks|length <= 3}
    each:
      - gap: 1
        valign: middle
        row:
          - {text: "{{ pool.label }}", font: heading, size: body, width: auto}
          - {if: not pool.ticks, box: , style: blank, width: 30pt}
          - {if: pool.ticks and is_short, boxes: "{{ pool.ticks }}", size: large, color: muted}
          - {text: "{{ pool.regains }}", size: fine, align: right, leading: 1.05, grow: 1}
      - {if: not is_short, boxes: "{{ pool.ticks }}", size: large, color: muted}

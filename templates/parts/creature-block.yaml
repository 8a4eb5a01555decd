# One kind of creature, `who`, whole: its figures, a place for its damage, its deeds in `columns`, and its traits.
version: 2
keep: "{{ who.lines|length <= 5 and who.count <= 16 }}"
with:
  indent: 0
  is_beside: "wide and who.hit_points and who.hit_points.numbers|length / who.hit_points.across <= 0.5"
stroke: "{{ who.color }} light"
line: 0.8
radius: corner
pad: [0, 0, 0.4]
column:
  - repeat: true
    fill: "{{ who.color }} tint"
    radius: corner
    pad: [0.5, 1, 0.5, 0.5]
    gap: 0.5
    column:
      - {if: wide, gap: 1, valign: middle, row: [{use: who, with: {side: 24}, width: 31%}, {use: creature-figures, grow: 1}]}
      - {if: not wide, each: [{use: who, with: {side: 24}}, {use: creature-figures}]}
  - if: is_beside
    pad: [0.6, 1, 0.2]
    gap: 2
    row:
      - width: "{{ 5 + 100 * who.hit_points.numbers|length // who.hit_points.across }}%"
        column: [{use: hit-points, with: {hp: who.hit_points, across: who.hit_points.numbers|length}}]
      - {use: creature-facts, grow: 1}
  - if: not is_beside
    pad: [0.6, 1, 0.2]
    gap: 0.5
    column:
      - {if: who.hit_points, use: hit-points, with: {hp: who.hit_points, across: "max(1, who.hit_points.across // (1 if wide else 2))"}}
      - use: creature-facts
  - {if: who.spent, use: use-boxes, pad: [0.4, 1, 0.2]}
  - {for: pool in who.other_refills, use: round-boxes, pad: [0.4, 1, 0.2]}
  - {for: group in who.deed_groups, use: deed-table, pad: [0, 1]}

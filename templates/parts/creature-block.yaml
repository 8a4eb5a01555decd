# One kind of creature, `who`, whole: its figures, a place for its damage, its traits, and its deeds in `columns`.
# The place for its damage is in the head if the figures leave room, else beside the traits, else on a line of its own.
version: 2
keep: "{{ who.lines|length <= 5 and who.count <= 16 }}"
with:
  indent: 0
  cells: 10 if wide else 5
  hp: who.hit_points
  share: "who.hit_points.numbers|length / who.hit_points.across if who.hit_points and wide else 2"
  room: "(0.72 - 30 * who.stats|length / piece.width) * (1 if who.hit_points and who.hit_points.boxes else 1.4) if who.stats|length <= 9 else 0"
stroke: "{{ who.color }} light"
line: 0.8
radius: corner
column:
  - repeat: true
    stack:
      # This squares the band's lower corners.
      - {if: aid.ink != 'saver', column: [{box: , grow: 1}, {box: , height: 8pt, fill: "{{ who.color }} tint"}]}
      - fill: "{{ who.color }} tint"
        radius: corner
        pad: [0.4, 1, 0.3, 0.5]
        gap: 0.5
        column:
          - if: wide
            gap: 1
            valign: middle
            row:
              - {use: creature-name, width: 26%}
              - {use: creature-figures, grow: 1}
              - if: room > 0
                width: "{{ floor(72 - 3000 * who.stats|length / piece.width) }}%"
                column: [{if: share <= room, use: hit-points, with: {across: hp.numbers|length}}]
          - {if: not wide, each: [{use: creature-name}, {use: creature-figures}]}
  - if: share <= room and (who.has_facts or who.spent)
    pad: [0.5, 1, 0]
    gap: 0.5
    column: [{if: who.has_facts, use: creature-facts}, {use: use-boxes, with: {lines: "who.pool_lines or [who.pools_beside]"}}]
  - if: share > room and share <= 0.6
    pad: [0.5, 1, 0.25]
    gap: 2
    valign: top
    row:
      - {use: hit-points, with: {across: hp.numbers|length}, width: "{{ 5 + floor(85 * share) }}%"}
      - {if: who.has_facts, use: creature-facts, grow: 1}
  - if: share > room and share > 0.6
    pad: [0.5, 1, 0.25]
    gap: 0.5
    column:
      - {if: hp, use: hit-points, with: {across: "max(1, hp.across // (1 if wide else 2))"}}
      - {if: who.has_facts, use: creature-facts}
  - {if: share > room and who.spent, use: use-boxes, with: {lines: "who.pool_lines or [who.pools_beside]"}, pad: [0.25, 1]}
  - if: who.pc and who.scores|selectattr('value', 'number')|list
    use: stat-details
    with: {details: "who.scores|selectattr('value', 'number')|list"}
    pad: [0.25, 1, 0.5]
  - {for: pool in who.other_refills, use: round-boxes, pad: [0.25, 1, 0.5]}
  - {for: group in who.deed_groups, use: deed-table, pad: [0, 1]}

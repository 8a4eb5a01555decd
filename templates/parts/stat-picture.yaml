# The picture of `who`, as large as there is room for, with its main figures and those of no group.
version: 2
gap: 0.5
column:
  - grow: 1
    gap: 1
    row:
      - {if: who.portrait, portrait: "{{ who.portrait }}", radius: 0.5, grow: 1}
      - {if: not who.portrait, emblem: "{{ who.icon }}", fill: "{{ who.color }} tint", color: "{{ who.color }}", radius: 0.5, pad: 0.5, grow: 1}
      - valign: middle
        gap: 1
        row:
          - for: stat in who.main
            style: seal
            fill: white
            stroke: "{{ who.color }}"
            width: "{{ 36 if piece.width > 160 else 28 }}pt"
            height: "{{ 36 if piece.width > 160 else 28 }}pt"
            column:
              - {text: "{{ stat.value }}", style: figure, leading: 0.9, lines: 1, height: 15pt}
              - {text: "{{ stat.label }}", style: label, spacing: 0, leading: 0.9}
  - for: stats in who.stat_rows
    if: not stats[0].group
    each: [{for: "some in chunks(stats, max(3, floor(piece.width / 38))|int)", row: [{for: stat in some, use: stat-cell}]}]

# The top of the hero card of `who`: picture, name and figures, with blanks where they are not known.
version: 2
gap: 1
with: {beside: 2 if piece.width > 320 else 0}
column:
  - gap: 1.5
    row:
      - {use: picture-window, width: "{{ 80 if beside else 45 }}pt"}
      - grow: 1
        gap: 0.75
        column:
          - fill: "{{ who.color }} frame"
            color: reverse
            radius: corner
            pad: [0.75, 1, 0.75, 2]
            gap: 1
            valign: middle
            row:
              - grow: 1
                column:
                  - {use: nameplate, align: left, height: 29pt}
                  - {text: "{{ who.caption }}", style: label, color: reverse muted, spacing: 0.08, pad: [0, 0, 0.25]}
              - if: beside
                for: stat in who.seals
                style: seal
                width: 37pt
                height: 37pt
                fill: white
                color: ink
                column:
                  - {text: "{{ stat.value }}", style: figure, leading: 0.9, lines: 1, height: 16pt}
                  - {text: "{{ stat.label }}", style: label, spacing: 0, leading: 0.9, lines: 1}
          - {for: "stats in who.stat_rows[:beside]", use: hero-stats}
  - {if: who.seals and not beside, use: hero-stats, with: {stats: who.seals}}
  - {for: "stats in who.stat_rows[beside:]", use: hero-stats}

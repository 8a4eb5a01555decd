# The top of the hero card of `who`: picture, name and figures, with blanks where they are not known.
version: 2
gap: 1
with:
  wide: piece.width > 320
  beside: 2 if piece.width > 320 and not roomy else 0
column:
  - gap: 1.5
    row:
      - {use: picture-window, width: "{{ 45 if not wide else 112 if roomy else 80 }}pt"}
      - grow: 1
        gap: "{{ 1.5 if roomy else 0.75 }}"
        column:
          - stroke: "{{ who.color }}"
            line: 1.6
            color: "{{ who.color }} deep"
            radius: corner
            pad: "{{ [1.5, 2] if roomy else [0.75, 1, 0.75, 2] }}"
            gap: 1
            valign: middle
            row:
              - grow: 1
                column:
                  - height: 29pt
                    valign: middle
                    first:
                      - {if: who.shown, text: "{{ who.known_as }}", style: display, lines: 1}
                      - {if: who.shown, text: "{{ who.known_as }}", style: display, size: large, leading: 1, lines: 2}
                      - {use: nameplate, align: left}
                  - {text: "{{ who.caption }}", style: label, spacing: 0.08, pad: [0, 0, 0.25]}
              - {if: beside, for: stat in who.seals, use: hero-seal, with: {side: 37}}
          - if: wide and roomy
            gap: 2.5
            align: center
            row: [{for: stat in who.seals, use: hero-seal, with: {side: 58}}]
          - {for: "stats in who.stat_rows[:beside]", use: hero-stats}
  - {if: who.seals and not wide, use: hero-stats, with: {stats: who.seals}}
  - {for: "stats in who.stat_rows[beside:]", use: hero-stats}

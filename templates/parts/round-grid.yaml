# Some `columns` of rounds, over a row for each who rolls or declares in them.
version: 2
keep: true
column:
  - repeat: true
    column:
      - if: columns[0].stretch
        row:
          - {box: , width: 25%}
          - for: run in runs(columns, 'stretch')
            grow: "{{ run|length }}"
            pad: [0, 0.25]
            column:
              - {text: "{{ run[0].stretch }}", style: name, align: center, color: accent, under: gold, line: 2, pad: [0, 0, 0.75]}
      - style: band
        valign: middle
        row:
          - {text: Round, style: name, caps: true, spacing: 0.1, width: 25%, pad: [0, 1.5]}
          - {for: column in columns, text: "{{ column.number }}", style: figure, pad: [0.75, 0], grow: 1, lines: 1}
  - if: round.declare
    row:
      - {box: , width: 25%}
      - for: column in columns
        grow: 1
        pad: [0.5, 0]
        row:
          - {text: "Deed, target", size: body, color: accent, grow: 1, lines: 1, pad: [0, 1]}
          - {text: Mod, size: body, color: accent, width: 8mm, align: center, lines: 1}
  - for: "side in ['The party', 'Their foes'] if round.sides"
    grow: 1
    row:
      - {text: "{{ side }}", style: head, width: 25%, color: accent, fill: accent tint, valign: middle, under: accent light, pad: 1.5}
      - {for: column in columns, box: , grow: 1, fill: white, stroke: accent light, line: 1}
  - {if: round.sides, text: What lasts on each, style: label, pad: [2, 0, 0.75]}
  - for: who in round_sheet.rows + padded([], round_sheet.spare)
    grow: 1
    row:
      - width: 25%
        pad: [0.25, 1, 0.25, 0.5]
        gap: 1.25
        valign: middle
        under: rule
        fill: "{{ 'wash' if loop.index is odd else 'none' }}"
        row:
          - {if: not who, box: , height: 6.2mm}
          - if: who
            each:
              - {use: cameo, with: {side: 18 if round_sheet.rows|length > 12 or round.declare else 24}}
              - grow: 1
                first:
                  - {text: "{{ who.shown }}", style: name, size: large, lines: 1}
                  - {text: "{{ who.shown }}", style: name, leading: 1}
              - {if: round.reroll and not round.sides, text: "{{ who.order }}", style: name, color: accent}
      - for: column in columns
        grow: 1
        fill: white
        stroke: rule
        align: right
        column: [{if: round.declare, box: , width: 8mm, grow: 1, stroke: rule, line: 0.4}]
  - grow: 1.5
    row:
      - {text: Ends this round, style: label, color: accent, valign: middle, pad: [3, 1.5], under: rule, fill: accent tint, width: 25%}
      - {for: column in columns, box: , grow: 1, fill: white, stroke: rule}

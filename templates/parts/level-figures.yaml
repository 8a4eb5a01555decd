# The stats of the PC `who` on the level sheet, each under its label and its score.
version: 2
first:  # all on one line, or else a line for each group, in wider cells
  - for: spare in [0, 18]
    gap: 0.5
    column:
      - for: line in runs(who.figures, 'group') if spare else [who.figures]
        each:
          - for: stats in chunks(line, max(1, floor(piece.across / (38 + spare)) - 1))
            gap: 0.25
            valign: bottom
            row:
              - for: run in runs(stats, 'group')
                each:
                  - {if: "run[0].group", text: "{{ run[0].group }}", style: label, spacing: 0, color: purple, pad: [0, 0, 0.6, 0.75]}
                  - for: stat in run
                    width: "{{ spare + (36 if stat.score|default(none) else 32) }}pt"
                    align: center
                    column:
                      - {text: "{{ words(stat.label, stat.score|default(none)) }}", style: label, spacing: 0, leading: 1, color: "{{ 'purple' if stat.group else 'muted' }}"}
                      - {text: "{{ stat.value }}", style: figure, size: large, leading: 1, lines: 1}

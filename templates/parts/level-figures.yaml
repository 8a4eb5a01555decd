# The stats of the PC `who` on the level sheet, each under its label and its score.
version: 2
gap: 0.5
column:
  - for: stats in chunks(who.figures, max(1, floor(piece.across / 38) - 1))
    gap: 0.25
    valign: bottom
    row:
      - for: run in runs(stats, 'group')
        each:
          - {if: "run[0].group", text: "{{ run[0].group }}", style: label, spacing: 0, color: purple, pad: [0, 0, 0.6, 0.75]}
          - for: stat in run
            width: "{{ 36 if stat.score|default(none) else 32 }}pt"
            align: center
            column:
              - {text: "{{ words(stat.label, stat.score|default(none)) }}", style: label, spacing: 0, leading: 1, color: "{{ 'purple' if stat.group else 'muted' }}"}
              - {text: "{{ stat.value }}", style: figure, size: large, leading: 1, lines: 1}

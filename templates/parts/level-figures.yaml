# The stats of the PC `who` on the level sheet, each under its label and its score.
version: 2
gap: 0.5
column:
  - for: stats in chunks(who.figures, 13)
    gap: 0.25
    valign: bottom
    row:
      - for: stat in stats
        grow: 1
        align: center
        column:
          - {text: "{{ words(stat.label, stat.score|default(none)) }}", style: label, spacing: 0, leading: 1, color: "{{ 'purple' if stat.group else 'muted' }}"}
          - {text: "{{ stat.value }}", style: figure, size: large, leading: 1, lines: 1}

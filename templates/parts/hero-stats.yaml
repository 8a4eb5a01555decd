# A row of `stats` on a hero card, each in a box under its label. A group's heading stands before its first.
version: 2
gap: 0.75
valign: bottom
row:
  - for: run in runs(stats, 'group')
    each:
      - {if: "run[0].group", text: "{{ run[0].group }}", style: label, spacing: 0, color: "{{ who.color }}", pad: [0, 0, 1.1]}
      - for: stat in run
        grow: 1
        align: center
        column:
          - {text: "{{ words(stat.label, stat.score|default(none)) }}", style: label, spacing: 0, leading: 1.15}
          - if: stat.value is none
            box:
            style: blank
          - {if: stat.value is not none, text: "{{ stat.value }}", style: figure, size: large, leading: 1, fill: "{{ who.color }} tint", radius: 0.5, pad: ["1.8pt", 0.25]}

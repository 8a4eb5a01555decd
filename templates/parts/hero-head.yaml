# The top of the hero card of `who`: picture, name and figures, with blanks where they are not known.
version: 2
keep: true
gap: 1.25
column:
  - gap: 1.5
    row:
      - {use: picture-window, width: 76pt, height: 76pt}
      - grow: 1
        gap: 1
        column:
          - fill: "{{ who.color }} frame"
            color: reverse
            radius: corner
            pad: [1, 1, 1, 2]
            gap: 1
            grow: 1
            valign: middle
            row:
              - grow: 1
                column:
                  - {use: nameplate, align: left, height: 27pt}
                  - {text: "{{ who.caption }}", style: label, color: reverse muted, spacing: 0.08}
              - for: stat in who.main[:3]
                style: seal
                width: 37pt
                height: 37pt
                fill: white
                color: ink
                column:
                  - {text: "{{ stat.value }}", style: figure, leading: 0.9, lines: 1, height: 16pt}
                  - {text: "{{ stat.label }}", style: label, spacing: 0, leading: 0.9, lines: 1}
          - for: stats in chunks(who.main[3:] + (who.stat_groups[0] if who.stat_groups and not who.stat_groups[0][0].group else []), 7)
            use: hero-stats
  - for: group in who.stat_groups
    if: not loop.first or group[0].group
    each:
      - for: stats in chunks(group, 7)
        gap: 1.5
        valign: middle
        row:
          - {text: "{{ stats[0].group or '' }}", style: name, color: "{{ who.color }}", align: right, width: 76pt}
          - {use: hero-stats, grow: 1}

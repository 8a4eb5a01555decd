# The figures of `who`, each under its label; blanks where they are not known.
version: 2
column:
  - for: stats in chunks(who.stats, 13)
    row:
      - for: run in runs(stats, 'group')
        # Saves and scores have short labels, and leave room for the likes of "Passive".
        grow: "{{ run|length * (1 if run[0].group else 1.5) }}"
        with: {ink: "'purple' if run[0].group else 'muted'"}
        column:
          - {text: "{{ run[0].group }}", style: label, color: purple, align: center, leading: 1}
          - grow: 1
            over: "{{ 'purple light' if run[0].group else 'none' }}"
            line: 0.4
            row:
              - for: stat in run
                grow: "{{ 1 if stat.main else 1.4 }}"
                align: center
                valign: bottom
                pad: [0.15, 0.15, 0]
                column:
                  - {text: "{{ stat.label }}", style: label, spacing: 0, color: "{{ ink }}", leading: 1.05}
                  - {text: "{{ stat.value }}", style: figure, size: "{{ 'head' if stat.main else 'lead' }}", leading: 1}
                  - {if: stat.value is none, box: , style: blank}

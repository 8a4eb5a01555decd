# The figures of `who`, each under its label; a blank where one is not known. A table gives long labels their room.
version: 2
column:
  - for: stats in chunks(who.stats, 13)
    table:
      - valign: top
        row:
          - for: run in runs(stats, 'group')
            each:
              - {if: "run[0].group", text: "{{ run[0].group }}", style: label, spacing: 0, color: purple, pad: [2.9, 0, 0, 1]}
              - for: stat in run
                grow: "{{ 1 if stat.group else 1.55 }}"
                align: center
                pad: [0, 0.3]
                column:
                  - {text: "{{ stat.label }}", style: label, spacing: 0, color: "{{ 'purple' if stat.group else 'muted' }}", leading: 1}
                  - {if: stat.value is not none, text: "{{ stat.value }}", style: figure, size: "{{ 'head' if stat.main else 'lead' }}", leading: 1, height: 16pt, valign: middle}
                  - {if: stat.value is none, box: , style: blank, height: 6mm}

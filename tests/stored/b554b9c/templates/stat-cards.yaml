version: 1
title: Stat cards
about: A card for each kind of NPC, running on when it is long.
audience: dm
scope: evening
empty: add some under `npcs:`
pieces:
  - for: who in stat_cards
    run_on: true
    front:
      fill: "{{ who.color }} frame"
      pad: [1.5, 1.75, 1.25]
      gap: 1
      column:
        - {use: card-title, with: {name: who.heading, subtitle: who.caption}}
        - {use: stat-window, grow: 1}
        - style: plate
          pad: [1, 1.5, 1.25]
          gap: 0.75
          grow: 0.1
          leading: 1.1
          column:
            - {text: continued, continued: true, style: label}
            - for: stats in who.stat_rows
              under: "{{ who.color }} light"
              pad: [0, 0, 0.5]
              keep: true
              align: center
              column:
                - {text: "{{ 'Scores and ' if who.scores else '' }}{{ stats[0].group }}", style: label, color: "{{ who.color }}"}
                - gap: 0.5
                  row:
                    - for: stat in stats
                      grow: 1
                      column:
                        - {text: "{{ words(stat.label, stat.score) }}", style: label, spacing: 0}
                        - {text: "{{ stat.value }}", style: name, leading: 1}
                        - {if: stat.value is none, box: , style: blank}
            - text:
                - for: detail in who.details + who.asides
                  each:
                    - {text: "{{ detail.label|replace(' ', '\_') }}\_", style: strong, color: muted}
                    - {text: "{{ detail.value }}\_\_ ", color: muted}
            - for: trait in who.passives
              text: [{text: "{{ trait.name }}. ", style: strong}, {prose: "{{ trait.text }}"}]
            - {prose: "{{ who.notes }}", color: oxblood}
            - {for: pool in who.each_round, text: "{{ pool.label }}: {{ pool.value }} in each round", style: label}
            - if: who.spent
              across: "{{ 2 if who.spent|length > 1 and piece.width > 220 else 1 }}"
              gap: 0.5
              grid:
                - for: pool in who.spent
                  gap: 1
                  valign: middle
                  row:
                    - {text: "{{ pool.label }}", style: label, spacing: 0, leading: 1, align: right, width: 28%}
                    - {boxes: "{{ pool.ticks }}", size: head, color: muted, grow: 1}
            - {for: deed in who.deeds, use: deed, with: {owner: none}, over: rule, line: 0.4, pad: [0.6, 0, 0]}
        - {text: "{{ who.short_credit }}", style: footer, color: reverse muted, leading: 1, repeat: true}
    back: {use: card-back}

version: 2
title: Stat cards
about: A card for each kind of NPC, running on when it is long.
audience: dm
scope: evening
empty: add some under `npcs:`
pieces:
  - for: who in stat_cards
    run_on: true
    shrink: false
    front:
      with: {columns: who.columns, wide: piece.width > 450, cells: 5 if piece.width > 220 else 3}
      pad: 1.25
      gap: 0.5
      column:
        - style: plate
          stroke: "{{ who.color }}"
          line: 1.2
          inline: none
          grow: 1
          leading: 1.1
          gap: 0.5
          pad: [0, 0, 0.75]
          column:
            - repeat: true
              stack:
                # This squares the band's lower corners.
                - {if: aid.ink != 'saver', column: [{box: , grow: 1}, {box: , height: 8pt, fill: "{{ who.color }}"}]}
                - fill: "{{ who.color }}"
                  color: "reverse {{ who.color }}"
                  radius: corner
                  pad: [0.75, 30pt, 0.75, 1.25]
                  column:
                    - first:
                        - {text: "{{ who.heading }}", style: display, size: head, lines: 1}
                        - {text: "{{ who.heading }}", style: display, size: lead}
                    - {text: "{{ who.caption }}", style: label, color: "reverse {{ who.color }}"}
            - {use: stat-picture, grow: 1, pad: [0.25, 1.25]}
            - pad: [0, 1.25]
              gap: 0.5
              column:
                - for: stats in who.stat_rows
                  if: stats[0].group
                  keep: true
                  fill: "{{ who.color }} tint"
                  radius: 0.5
                  pad: [0.25, 0.5]
                  valign: middle
                  row:
                    - {if: piece.width > 160, text: "{{ stats[0].group }}", style: label, spacing: 0}
                    - {for: stat in stats, use: stat-cell}
                - {if: piece.width <= 160 and who.stat_rows|length > 1, text: "{{ who.stat_rows[-1][0].group }}", style: label, align: center}
                - {use: stat-details, with: {details: who.details}}
                - {use: use-boxes, with: {lines: who.short_pool_lines}}
                - {for: group in who.deed_groups, use: deed-table}
                - {for: pool in who.other_refills, use: round-boxes}
                - if: who.passives or who.notes
                  gap: 0.5
                  column:
                    - {text: Traits, style: label, color: "{{ who.color }}", under: "{{ who.color }}", line: 0.6, pad: [0.5, 0, 0.15], sticky: true}
                    - for: trait in who.passives
                      text: [{text: "{{ trait.name }}. ", style: strong}, {prose: "{{ trait.text }}"}]
                    - {prose: "{{ who.notes }}", color: oxblood}
                - {use: stat-details, with: {details: who.asides}}
        - {text: "{{ who.short_credit }}", style: footer, leading: 1, repeat: true, pad: [0, 0.5, 0.25]}
    folio:
      pad: 2.25
      align: right
      column:
        - {text: "{{ number }}\_of\_{{ count }}", style: label, caps: false, spacing: 0, color: ink, fill: white, radius: round, pad: [0.25, 0.75], width: auto}
    back: {use: card-back}

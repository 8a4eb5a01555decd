version: 2
title: Level sheet
about: The party's figures at this level, to copy on to cards that have boxes to pencil in.
audience: players
empty: add some under `party:`
pieces:
  - if: party
    run_on: true
    front:
      style: sheet
      gap: 1.75
      leading: 1.15
      column:
        - {use: page-head, with: {heading: "'Pencil these in'", rating: none}}
        - text: Copy your figures into the empty boxes on your cards. The DM copies them to the pieces behind the screen.
          color: muted
        - for: who in level_sheet
          keep: true
          stroke: "{{ who.color }} light"
          line: 0.8
          radius: corner
          pad: [0.75, 1.25, 1]
          gap: 0.75
          column:
            - gap: 1.5
              valign: middle
              row:
                - {use: cameo, with: {side: 18}}
                - grow: 1
                  text:
                    - {text: "{{ who.shown }}\_ ", style: name, size: large, color: "{{ who.color }} deep"}
                    - {text: "{{ who.caption }}", style: strong, color: muted}
            - use: level-figures
            - {for: details in who.lines, use: stat-details}
            - for: shape in who.shapes
              over: rule
              line: 0.4
              pad: [0.5, 0, 0]
              text:
                - {text: "{{ shape.shown }}\_\_ ", style: name, size: body, color: "{{ who.color }} deep"}
                - for: "detail in shape.figures + shape.lines|first|default([])"
                  each:
                    - {text: "{{ words(detail.label, detail.score|default(none))|replace(' ', '\_') }}\_", style: strong, color: muted}
                    - {text: "{{ detail.value }}\_\_ "}
        - {box: , grow: 1, repeat: true}
        - {text: "{{ level_sheet|map(attribute='shapes')|select|map('first')|map(attribute='credit')|select|first|default(none) }}", style: footer, repeat: true}

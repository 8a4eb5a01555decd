version: 1
title: Screen insert
about: Panels for a pocket screen, with the rules for the DM and the round for the players.
audience: both
pieces:
  - enlarge: 150
    front:
      column:
        - {use: masthead, with: {kicker: "'Game master'", heading: system.name}}
        - across: "{{ max(1, piece.width // 230) }}"
          gap: 2.5
          pad: [3, 4, 1]
          grow: 1
          flow:
            - gap: 1.25
              column:
                - {text: "{{ round.title }}", style: section}
                - prose: "{{ round.text }}"
                - for: thing in phases
                  gap: 1.25
                  row:
                    - use: medal
                    - grow: 1
                      valign: middle
                      text:
                        - {text: "{{ thing.name|trim('.') }}. ", style: name, size: 10, color: "{{ thing.color }}"}
                        - prose: "{{ thing.detail or thing.text }}"
            - if: round.choices
              keep: true
              gap: 0.75
              column:
                - {text: Choices, style: section}
                - {for: item in round.choices, use: line}
            - for: section in rules
              gap: 0.75
              keep: "{{ section.items|length < 6 }}"
              column:
                - {text: "{{ section.name }}", style: section}
                - {for: item in section.items, use: line}
            - {for: reference in tables, use: reference-table}
        - {text: "{{ system.credit }}", style: footer, pad: [0, 4, 2.5], repeat: true}

  - enlarge: 150
    front:
      column:
        - {use: masthead, with: {kicker: "'Game master'", heading: "'Statuses and party'"}}
        - grow: 1
          pad: [3, 4]
          gap: 3
          column:
            - across: "{{ max(1, piece.width // 230) }}"
              gap: 1.5
              flow:
                - {for: thing in statuses, use: status-line}
            - {use: roster, with: {heading: "'PARTY'", creatures: "padded(party, 6 if statuses|length < 14 else 0)", blank: blank_pc}}

  - enlarge: 135
    with: {steps: "phases|selectattr('track')|list"}
    front:
      column:
        - {use: masthead, with: {kicker: system.name, heading: round.title}}
        - grow: 1
          pad: [3, 4, 4]
          gap: 3
          column:
            - {prose: "{{ round.text }}", size: 13, color: accent, style: strong}
            - {if: piece.wide, grow: 1, gap: 4, row: [{use: round-order, grow: 1.5}, {use: choices, grow: 1}]}
            - {if: not piece.wide, use: round-order, grow: 2}
            - {if: not piece.wide, use: choices, grow: 1}

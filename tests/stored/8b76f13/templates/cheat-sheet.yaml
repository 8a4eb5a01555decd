version: 1
title: Cheat sheet
about: The whole encounter on one page, with who can do what in each phase.
audience: dm
pieces:
  - front:
      gap: 2.5
      column:
        - {use: masthead, with: {kicker: "aid.title ~ ' · ' ~ system.name", heading: title or 'Encounter'}}
        - {use: roster, with: {heading: "'PARTY'", creatures: party, blank: blank_pc}}
        - column:
            - {use: roster, with: {heading: "'NPCs'", creatures: npcs, blank: blank_npc}}
            - if: versus and npcs
              over: rule
              line: 0.4
              pad: [0.75, 0, 0]
              align: right
              text:
                - {text: They save against, style: label}
                - for: hero in versus
                  each: [{text: "\_\_ {{ hero.label }}\_"}, {text: "{{ hero.value }}", style: name, size: 10, color: purple}]
        - across: 2
          gap: 2.25
          flow:
            - for: thing in groups
              if: thing.actors or thing.track
              gap: 0.75
              column:
                - repeat: "{{ 'true' if thing.actors else 'false' }}"
                  fill: "{{ thing.color }} tint"
                  under: "{{ thing.color }}"
                  line: 1.2
                  pad: [0.6, 1]
                  gap: 1.25
                  valign: middle
                  row:
                    - use: medal
                    - {text: "{{ thing.name }}", style: name, color: "{{ thing.color }}"}
                    - {prose: "{{ thing.text }}", size: 8, grow: 1, leading: 1.08}
                - for: who in thing.actors
                  keep: "{{ who.actions|length <= 4 }}"
                  gap: 0.5
                  pad: "{{ [0, 0, 0, 1] if loop.first else [0.75, 0, 0, 1] }}"
                  over: "{{ 'none' if loop.first else 'rule' }}"
                  line: 0.4
                  column:
                    - {if: who.actions|length > 1, text: "{{ who.name }}", style: name, size: 9.5, color: "{{ who.color }}", repeat: true}
                    - {for: action in who.actions, use: action, with: {owner: who if who.actions|length == 1}}
            - if: events
              gap: 0.75
              column:
                - {text: Events, style: section}
                - for: event in events
                  gap: 1.5
                  row:
                    - {text: "Round {{ event.round }}", style: name, size: 9.5, color: accent, width: 42pt}
                    - {prose: "{{ event.text }}", grow: 1}
            - if: briefing or notes
              gap: 0.75
              column:
                - {text: This fight, style: section}
                - {for: item in briefing, use: line}
                - {prose: "{{ notes }}"}
            - if: rules
              gap: 0.75
              size: 8
              column:
                - {text: Rules in play, style: section}
                - for: section in rules
                  each:
                    - {if: "section.name is containing('optional') and section.items|selectattr('brief')|list", text: "{{ section.name }}", style: label}
                    - {for: item in section.items, if: item.brief, use: line}
                - {for: thing in statuses, if: thing.in_play, use: status-line}
        - if: round.declare
          grow: 1
          keep: true
          gap: 1
          column:
            - {text: "{{ round.declare }}", style: section}
            - across: 2
              grow: 1
              gap: 1
              grid:
                - {for: "number in range(1, rounds + 1)", text: "Round {{ number }}", style: label, color: accent, stroke: rule, radius: 0.5, pad: [0.75, 1, 2.5]}
        - {if: not round.declare, ruled: 7mm, color: rule, grow: 1}
        - {text: "{{ credit }}", style: footer, repeat: true}

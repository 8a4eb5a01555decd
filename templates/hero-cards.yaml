version: 2
title: Hero cards
about: A card for each PC, with their figures, attacks and choices, and room to mark what they spend.
audience: players
empty: add some under `party:`
pieces:
  - for: who in hero_cards
    run_on: true
    shrink: false
    front:
      fill: white
      pad: 2
      gap: 1.25
      leading: 1.1
      column:
        - continued: true
          gap: 1.5
          valign: middle
          row:
            - {use: cameo, with: {side: 26}}
            - {text: "{{ who.shown }}", style: display, size: head, color: "{{ who.color }}", grow: 1}
            - {text: continued, style: label}
        - use: hero-head
        - use: hero-marks
        - {for: section in who.sections, use: hero-section}
        - if: who.passives or who.details or who.asides
          gap: 0.5
          column:
            - {text: Features, style: section}
            - for: trait in who.passives
              text: [{text: "{{ trait.name }}. ", style: strong}, {prose: "{{ trait.text }}"}]
            - text:
                - for: detail in who.details + who.asides
                  each:
                    - {text: "{{ detail.label|replace(' ', '\_') }}\_", style: strong, color: muted}
                    - {text: "{{ detail.value or '' }}\_\_ "}
        - grow: 1
          column:
            - {if: who.is_bare and not who.sections, text: Your attacks and features, style: section}
            - {ruled: 6.5mm, lines: "{{ 3 if who.is_bare and not who.sections else 0 }}", color: rule, grow: 1}
        - if: who.choices
          keep: "{{ who.choices|length < 16 }}"
          gap: 0.75
          column:
            - {text: "{{ who.choices_title or 'You can always' }}", style: section}
            - {use: hero-choices, with: {choices: who.choices, ink: "'accent'"}}
        - if: who.rules
          style: panel
          keep: "{{ who.rules|length < 8 }}"
          pad: [1, 1.5]
          gap: 0.4
          size: 8
          column: [{for: item in who.rules, use: line}]
        - {continued: true, ruled: 6.5mm, color: rule, grow: 20}
        - {text: "{{ words(system.name, system.rulings, who.credit, between=' · ') }}", style: footer, leading: 1, repeat: true}

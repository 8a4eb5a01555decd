version: 1
title: AC sign
about: A stand-up d20 with the AC that all enemies share.
audience: players
empty: "it needs a rule set and an option that give all enemies one AC, such as `standard_ac`"
pieces:
  - if: sign
    front:
      column:
        - for: turn in [180, 0]
          each:
            - {if: not turn, fold: , color: muted}
            - rotate: "{{ turn }}"
              grow: 1
              align: center
              pad: [3, 3, 3]
              valign: middle
              gap: 1.5
              fill: wash
              column:
                - {use: d20, with: {number: sign}}
                - {text: Enemy Armor Class, style: display, size: 22, caps: true, spacing: 0.08, color: accent}

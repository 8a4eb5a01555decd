version: 2
title: AC sign
about: A stand-up d20 with the AC that all enemies share.
audience: players
scope: fight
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
              pad: 2
              column:
                - style: stage frame
                  stroke: accent
                  line: 2
                  grow: 1
                  align: center
                  valign: middle
                  column: [{use: d20, with: {number: sign}}]
                - {text: Enemy Armor Class, style: display, caps: true, spacing: 0.06, color: accent, align: center, lines: 1, pad: [1.25, 0, 0]}

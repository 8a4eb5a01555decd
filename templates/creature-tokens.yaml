version: 1
title: Creature tokens
about: Numbered round tokens or fold-up standees, sized for a 1 in grid.
audience: players
pieces:
  - for: "who in combatants|sort(attribute='squares') or padded([], 14)"
    if: aid.style == 'round'
    with: {who: who or blank_pc}
    front: {use: token}
  - for: "who in combatants|sort(attribute='squares') or padded([], 14)"
    if: aid.style == 'standee'
    with: {who: who or blank_pc}
    part: standee
    front:
      column:
        - for: turn in [180, 0]
          each:
            - {if: not turn, fold: , color: muted}
            - rotate: "{{ turn }}"
              grow: 1
              column:
                - grow: 1
                  fill: "{{ 'gold' if who.pc else 'wash' if who.ally else 'night' }}"
                  color: reverse
                  pad: [0.75, 0.75, 0]
                  column:
                    - {use: window, grow: 1}
                    - {use: nameplate, height: "{{ max(22, 0.085 * piece.down) }}pt"}
                - {fold: , color: muted}
                - {text: Foot, style: label, align: center, valign: middle, height: "{{ 0.105 * piece.down }}pt", fill: "{{ who.color }} tint"}

version: 2
title: Turn order cards
about: A wide, low card for each combatant, with spots for status dice and the Acted token, and a PC's HP and AP.
audience: players
grows_in_large_print: true
pieces:
  - for: who in combatants or padded([], 8)
    with: {who: who or blank_pc, numbered: true}
    front:
      fill: "{{ 'gold' if who.pc else 'wash' if who.ally else 'night' }}"
      color: reverse
      stack:
        - {if: who.pc, use: order-hero}
        - if: not who.pc
          pad: 1
          gap: 1
          column:
            - {if: not piece.wide, use: picture-window, grow: 5}
            - grow: 1
              gap: 1
              row:
                - {if: piece.wide, use: picture-window, width: "{{ clamp(piece.across - 244, 56, 112) }}pt"}
                - grow: 1
                  gap: 0.5
                  column:
                    - {use: nameplate, align: left, grow: 1, height: 23pt, pad: [0, 0.5]}
                    - first: [{for: "statuses_held in [2, 1, 0]", use: order-spots}]
    back:
      style: art
      fill: charcoal
      color: reverse
      pad: 3
      gap: 3
      row:
        - {if: who.portrait, portrait: "{{ who.portrait }}", radius: corner, width: 25%}
        - {if: not who.portrait, emblem: "{{ who.icon }}", color: reverse muted, width: 25%}
        - grow: 1
          column:
            - {text: Down, style: display, caps: true, spacing: 0.1}
            - {use: nameplate, align: left, grow: 1}
        - {if: who.number, valign: middle, column: [use: number-seal]}

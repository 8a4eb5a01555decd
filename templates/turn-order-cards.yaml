version: 2
title: Turn order cards
about: A wide, low card for each combatant, with spots for status dice and the Acted token.
audience: players
pieces:
  - for: who in combatants or padded([], 8)
    with: {who: who or blank_pc, numbered: true}
    front:
      fill: "{{ 'gold' if who.pc else 'wash' if who.ally else 'night' }}"
      color: reverse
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
                - grow: 1
                  gap: 1.5
                  valign: middle
                  row:
                    - {use: nameplate, align: left, grow: 1, height: 23pt, pad: [0, 0.5]}
                    - for: pool in (who.pools if who.pc else [])[:1]
                      each:
                        - {text: "{{ pool.label }}", style: label, color: reverse}
                        - {if: pool.ticks|length <= 6, boxes: "{{ pool.ticks }}", size: head, color: ink}
                        - {if: pool.ticks|length > 6, text: "{{ pool.value }}", style: blank name, color: ink, width: 20mm, valign: middle, pad: [0, 1]}
                    - {if: who.order, text: "Init {{ who.order }}", style: name, pad: [0, 0.5]}
                # Each spot takes a 1 in token, or a die.
                - first:
                    - for: statuses_held in [2, 1, 0]
                      gap: 0.5
                      align: right
                      row:
                        - for: spot in range(statuses_held)
                          style: spot
                          width: 74pt
                          height: 74pt
                          radius: corner
                          gap: 0.5
                          column: [{icon: "dice-5-outline", size: display, color: rule}, {text: Status, style: label}]
                        - style: spot
                          width: 74pt
                          height: 74pt
                          radius: round
                          gap: 0.5
                          column: [{icon: "game:check-mark", size: display, color: rule}, {text: Acted, style: label}]
    back:
      style: art
      fill: charcoal
      color: reverse
      pad: 3
      gap: 3
      row:
        - {emblem: "{{ who.icon }}", color: reverse muted, width: 25%}
        - grow: 1
          column:
            - {text: Down, style: display, caps: true, spacing: 0.1}
            - {use: nameplate, align: left, grow: 1}
        - {if: who.number, valign: middle, column: [use: number-seal]}

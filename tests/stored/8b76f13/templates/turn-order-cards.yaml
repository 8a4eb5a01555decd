version: 1
title: Turn order cards
about: A wide, low card for each combatant, with spots for status dice and the Acted token.
audience: players
pieces:
  - for: who in combatants or padded([], 8)
    with: {who: who or blank_pc}
    front:
      column:
        - {if: not piece.wide, use: marked-face, with: {large: 28, corner: "'bottom right'"}, grow: 5}
        - grow: 1
          row:
            - {if: piece.wide, use: marked-face, with: {large: 24, corner: "'bottom left'"}, width: 21%}
            - grow: 1
              pad: [1, 1.25, 1.25, 1.75]
              gap: 0.25
              column:
                - grow: 1
                  gap: 1
                  valign: middle
                  row:
                    - {text: "{{ who.shown }}", style: head, size: 20, leading: 1, color: "{{ who.color }}", lines: 1, grow: 1}
                    - {if: not who.shown, box: , height: 8mm, under: rule, grow: 1}
                    - if: who.order
                      align: center
                      column: [{text: Initiative, style: label, leading: 1}, {text: "{{ who.order }}", style: figure, size: 14, leading: 1}]
                - gap: 1
                  row:
                    - grow: 1
                      gap: 0.5
                      valign: bottom
                      column:
                        - for: pool in (who.pools if who.pc else [])[:1]
                          grow: 1
                          gap: 0.75
                          valign: middle
                          row:
                            - {text: "{{ pool.label }}", style: label}
                            - {if: pool.ticks|length <= 10, boxes: "{{ pool.ticks }}", size: "{{ 17 if pool.ticks|length <= 5 else 14 }}", color: muted}
                            - {if: pool.ticks|length > 10, text: "{{ pool.value }}", style: figure}
                            - {if: pool.ticks|length > 10, box: , style: blank, grow: 1}
                        - gap: 0.5
                          row:
                            - for: spot in range(3)
                              grow: 1
                              height: 36pt
                              stroke: rule
                              radius: corner
                              align: center
                              valign: middle
                              column: [{icon: dice-5-outline, size: 14, color: rule}, {text: Status, style: label, spacing: 0}]
                    - {text: Acted, style: label, width: 72pt, height: 72pt, radius: round, stroke: rule, fill: wash, align: center, valign: middle}
    back:
      fill: slate tint
      pad: 3
      gap: 3
      valign: middle
      row:
        - {icon: skull, size: 44, color: "{{ who.color }}"}
        - grow: 1
          column:
            - {text: Down, style: display, caps: true, spacing: 0.1, color: slate}
            - {text: "{{ who.shown }}", style: head, color: "{{ who.color }}", lines: 2}

version: 1
title: Turn order cards
about: A wide, low card for each combatant, with spots for status dice and the Acted token.
audience: players
pieces:
  - for: who in combatants or padded([], 8)
    with: {who: who or blank_pc}
    front:
      row:
        - width: 25%
          stack:
            - use: face
            - {if: who.mark, pad: 1.5, width: auto, at: bottom left, column: [{use: badge, width: "{{ max(24, 8 + 10 * who.mark|length) }}pt", height: 24pt, size: 15, stroke: white, line: 1.5}]}
        - grow: 1
          pad: [2, 0, 2, 2]
          gap: 0.75
          column:
            - grow: 1
              column:
                - {text: "{{ who.shown }}", style: head, size: 18, color: "{{ who.color }}", lines: 2}
                - {if: not who.shown, box: , height: 8mm, under: rule}
                - text: [{text: "Initiative ", if: who.order, style: label}, {text: "{{ who.order }}", style: name}]
            - if: who.pc and who.pools and who.shown|length < 14
              gap: 1
              valign: middle
              row:
                - {text: "{{ who.pools[0].label }}", style: label}
                - {if: "who.pools[0].value <= 10", boxes: "{{ who.pools[0].value }}", size: "{{ 12 if who.pools[0].value <= 5 else 9 if who.pools[0].value <= 7 else 6.5 }}", color: muted}
                - {if: "who.pools[0].value > 10", text: "{{ who.pools[0].value }}", style: name}
            - {text: Status dice, style: label}
            - gap: 0.75
              row:
                - {for: spot in range(3), box: , grow: 1, height: 31pt, stroke: rule, radius: corner}
        - pad: [0, 1.5]
          valign: middle
          column:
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

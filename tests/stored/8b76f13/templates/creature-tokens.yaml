version: 1
title: Creature tokens
about: Numbered round tokens or fold-up standees, sized for a 1 in grid.
audience: players
pieces:
  - for: "who in combatants|sort(attribute='squares') or padded([], 14)"
    if: aid.style == 'round'
    with: {who: who or blank_pc}
    front:
      fill: "{{ who.color }}"
      radius: round
      pad: 3.5pt
      stack:
        - {if: who.portrait, image: "{{ who.portrait }}", radius: round}
        - if: who.portrait
          at: bottom
          width: auto
          column: [{use: badge, width: "{{ max(20, 6 + 7.5 * who.mark|length) }}pt", height: 20pt, size: 13, stroke: white, line: 1}]
        - if: not who.portrait
          fill: white
          stroke: "{{ who.color }}"
          radius: round
          align: center
          valign: middle
          pad: "{{ [0.5, 1.5 if who.squares >= 1 else 0.25] }}"
          # The icon gives way to a long name. A name too long for any token leaves its colour and mark.
          with: {letters: (who.known_as or '')|length * (2 if who.squares < 1 else 1 if who.squares == 1 else 0.6)}
          column:
            - {if: 0 < letters <= 16 and who.squares >= 1 or 0 < letters <= 24 and not who.number or letters > 36, icon: "{{ who.icon }}", size: "{{ 30 if letters <= 10 and not who.number else 20 }}", color: "{{ who.color }}"}
            - {if: letters <= 36, text: "{{ who.known_as }}", style: name, size: "{{ 11 if letters <= 8 and not who.number else 9 }}", leading: 1, lines: 2}
            - {text: "{{ who.number if letters <= 36 else who.mark }}", style: head, size: 16, leading: 1, lines: 1, color: "{{ who.color }}"}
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
                - {use: face, grow: 1}
                - {text: "{{ who.shown if who.shown and who.shown|length <= 60 * min(1, who.squares) else who.mark }}", style: name, size: 9, leading: 1, align: center, valign: middle, height: "{{ 30 if (who.shown or '')|length <= 30 * min(1, who.squares) else 50 }}pt", pad: 0.5}
                - {fold: , color: muted}
                - {text: "{{ who.mark }}", style: head, align: center, valign: middle, height: 30pt, fill: "{{ who.color }} tint", color: "{{ who.color }}"}

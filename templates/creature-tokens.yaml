version: 2
title: Creature tokens
about: Numbered flat tokens or fold-up standees, sized for a 1 in grid.
audience: players
pieces:
  - for: "who in (combatants + extra_tokens)|sort(attribute='squares') or padded([], 14)"
    if: aid.style != 'standee'
    with: {who: who or blank_pc}
    front:
      # The margin keeps the name 2 mm from the cut. The rim is metal for PCs, pale for allies and dark for enemies.
      pad: 4.5pt
      stack:
        - with:
            band: "max(14 if aid.large_print else 10, 0.11 * piece.across)"
            rim: "'gold' if who.pc else 'wash' if who.ally else 'night'"
          fill: "{{ rim }}"
          stroke: "{{ 'muted' if who.ally else rim }}"
          line: 0.6
          color: reverse
          radius: round
          stack:
            - pad: "{{ band }}pt"
              stack:
                - {if: who.portrait, portrait: "{{ who.portrait }}", radius: round}
                - {if: who.portrait and who.pc and aid.ink == 'saver', box: , stroke: "{{ who.color }}", line: 2.5, radius: round}
                - if: not who.portrait
                  emblem: "{{ who.icon if who.shown }}"
                  style: art
                  fill: "{{ who.color if who.shown else 'white' }}"
                  color: "reverse {{ who.color }}"
                  stroke: "{{ who.color if aid.ink == 'saver' else 'night' if who.pc or who.ally else 'gold' }}"
                  line: "{{ 2.5 if aid.ink == 'saver' and who.pc else 0.7 }}"
                  radius: round
                  grow: 1
                  pad: "{{ (0.12 if piece.across > 120 else 0.085) * (piece.across - 9 - 2 * band) }}pt"
            - first:
                - {for: "name in [who.known_as, who.brief]", rim: "{{ name }}", style: rim, band: "{{ band }}pt"}
                - box:
            - if: who.number
              at: bottom
              text: "{{ who.number }}"
              style: figure seal
              size: "{{ 'display' if piece.across > 120 else 'large' if piece.across > 60 and who.number < 10 else 'lead' }}"
              leading: 1
              width: "{{ max(14, min(36, 0.24 * piece.across)) * (1 if who.number < 100 else 1.6) }}pt"
              height: "{{ max(14, min(36, 0.24 * piece.across)) }}pt"
  - for: "who in (combatants + extra_tokens)|sort(attribute='squares') or padded([], 14)"
    if: aid.style == 'standee'
    with: {who: who or blank_pc}
    part: standee
    diagram: {use: standee-diagram}
    front: {use: standee}

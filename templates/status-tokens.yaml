version: 2
title: Status tokens
about: Round tokens for conditions, with a key to their effects.
audience: players
pieces:
  - for: status in statuses
    copies: status.count
    front:
      with:
        band: "max(10, 0.165 * piece.across)"
        name: "words(status.name, '#' if status.stacks)"
      fill: "{{ status.color }}"
      color: "reverse {{ status.color }}"
      radius: round
      first:
        - stack:
            - pad: "{{ band }}pt"
              stack:
                - {emblem: "{{ status.icon }}", fill: plate, color: "{{ status.color }}", stroke: "{{ status.color }} deep", radius: round, pad: "{{ 0.125 * (piece.across - 2 * band) }}pt"}
            - {rim: "{{ name }}", style: rim, band: "{{ band }}pt"}
            - first:
                - for: "words_below in [words(status.die, status.timing, between=' · '), status.die, status.timing]"
                  rim: "{{ words_below }}"
                  style: rim
                  spacing: 0
                  caps: false
                  band: "{{ band }}pt"
                  valign: bottom
                - box:
        # A name too long for the rim takes the middle.
        - for: side in [0.15, 0.05]
          text: "{{ name }}"
          style: name
          size: fine
          leading: 1
          align: center
          valign: middle
          pad: ["{{ 0.15 * piece.across }}pt", "{{ side * piece.across }}pt"]
      grow: 1
  - spare: true
    front:
      fill: rule
      radius: round
      pad: 4pt
      column:
        - {box: , grow: 1, fill: white, stroke: rule, radius: round}
  - if: aid.key and statuses
    part: key
    run_on: true
    front:
      style: page
      pad: 2.5
      gap: 1
      column:
        - {text: Statuses, style: section}
        - across: "{{ max(1, piece.width // 170) }}"
          gap: 1
          flow:
            - {for: thing in statuses, if: thing.count, use: status-line, leading: 1.1}

version: 2
title: Status tokens
about: Tokens for the conditions that can come up, with a key to their effects.
audience: players
grows_in_large_print: true
pieces:
  - for: status in statuses
    if: status.needed or aid.all|default(false)
    copies: status.count
    front:
      # The margin keeps the name 2 mm from the cut, unless the token is too small to spare it.
      pad: "{{ clamp((piece.across - 51) / 4.5, 0, 4.5) }}pt"
      stack:
        - with:
            band: "max(10, 0.16 * piece.across)"
            name: "words(status.name, '#' if status.stacks)"
          fill: "{{ status.color }}"
          color: "reverse {{ status.color }}"
          radius: round
          first:
            - stack:
                - pad: "{{ band }}pt"
                  stack:
                    - {emblem: "{{ status.icon }}", fill: plate, color: "{{ status.color }}", stroke: "{{ status.color }} deep", radius: round, pad: "{{ 0.12 * (0.88 * piece.across - 2 * band) }}pt"}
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
            - for: side in [0.12, 0.05]
              text: "{{ name }}"
              style: name
              size: fine
              leading: 1
              align: center
              valign: middle
              pad: ["{{ 0.12 * piece.across }}pt", "{{ side * piece.across }}pt"]
          grow: 1
  - copies: 2
    front:
      pad: 4.5pt
      stack:
        - {box: , stroke: rule, line: 2.5, radius: round}
        - {if: piece.across >= 70, text: Status, style: label, size: body, align: center, valign: bottom, pad: [0, 0, 2.5]}
  # The statuses that only a secret brings have a key of their own, to hold back with their tokens.
  - for: "listed in status_keys|map(attribute='all' if aid.all|default(false) else 'needed')|list"
    if: aid.key and listed
    part: key
    with:   # for the layout, which makes the key as large as its words need
      columns: "min(listed|length, clamp(aid.room[0] // 168, 1, 3))"
      letters: "listed|map(attribute='text')|map('default', '_' * 70, true)|map('length')|list"   # a blank counts as two lines
      rows: "ceil(listed|length / clamp(aid.room[0] // 168, 1, 3))"
    run_on: true
    front:
      pad: [2, 2.5]
      gap: 1
      column:
        - {text: Statuses, style: section}
        - across: "{{ max(1, piece.width // 168) }}"
          gap: 1
          flow:
            - {for: thing in listed, use: status-line, leading: 1.1}

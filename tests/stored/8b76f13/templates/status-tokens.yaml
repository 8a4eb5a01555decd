version: 1
title: Status tokens
about: Round tokens for conditions, with a key to their effects.
audience: players
pieces:
  - for: status in statuses
    copies: status.count
    front:
      fill: "{{ status.color }}"
      radius: round
      pad: "{{ '3pt' if piece.width < 64 else '4pt' }}"
      column:
        # On a small token the name takes the widest place, and the icon what is left.
        - if: piece.width < 64
          grow: 1
          fill: white
          stroke: "{{ status.color }}"
          radius: round
          align: center
          pad: [0.75, 0.25]
          column:
            - {icon: "{{ status.icon }}", size: 26, color: "{{ status.color }}", grow: 1, valign: bottom}
            - {text: "{{ status.name }}{{ ' #' if status.stacks else '' }}", style: name, size: "{{ clamp(1.55 * piece.width / status.name|length, 6, 8) }}", leading: 1, pad: "{{ [0, 1] if ' ' in status.name else 0 }}"}
            - {text: "{{ words(status.marker if status.marker != 'token', status.timing, between='\n') }}", style: name, size: 6, leading: 1, color: muted}
            - {box: , grow: "{{ 0.1 if status.timing else 0.6 }}"}
        - if: piece.width >= 64
          grow: 1
          fill: white
          stroke: "{{ status.color }}"
          radius: round
          align: center
          valign: middle
          pad: [0.75, 1]
          column:
            - {icon: "{{ status.icon }}", size: "{{ 15 if status.timing else 24 }}", color: "{{ status.color }}"}
            - {text: "{{ status.name }}{{ ' #' if status.stacks else '' }}", style: name, size: "{{ 10.5 if status.timing else 8.5 if status.name|length in [12, 13] else 9.5 }}", leading: 1, lines: 2, pad: "{{ [0.25, 0, 0] if status.name|length < 14 else [0.25, 1.25, 0] }}"}
            - {text: "{{ status.marker if status.marker != 'token' }}", size: fine, leading: 1.1}
            - {text: "{{ status.timing }}", style: label, leading: 1.1}
            - {if: not status.timing, box: , height: 5pt}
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
      pad: 2.5
      gap: 1
      column:
        - {text: Statuses, style: section}
        - across: "{{ max(1, piece.width // 170) }}"
          gap: 1
          flow:
            - {for: thing in statuses, if: thing.count, use: status-line, leading: 1.1}

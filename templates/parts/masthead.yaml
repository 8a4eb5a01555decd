# The band at the head of a page: `kicker` over `heading`.
version: 2
repeat: true
column:
  - style: band
    pad: [1.75, 3]
    gap: 2.5
    valign: middle
    row:
      - {emblem: "{{ system.icon }}", width: 34pt, height: 34pt, color: "{{ 'accent' if aid.ink == 'saver' else 'gold' }}"}
      - grow: 1
        column:
          - {text: "{{ kicker }}", style: label, color: reverse muted, spacing: 0.16}
          - first:
              - {text: "{{ heading }}", style: display, lines: 1}
              - {text: "{{ heading }}", style: display, size: head}
  - {box: , style: trim}

# The slim head of a panel: its `heading`, `large` if it is for the players, and an `aside` at the right.
version: 2
repeat: true
pad: [1.75, 2.5, 0]
column:
  - gap: 1.5
    valign: middle
    pad: [0, 0, 0.5]
    row:
      - {use: medal, with: {thing: "{'icon': system.icon, 'color': 'accent'}"}, width: "{{ '26pt' if large else '17pt' }}", height: "{{ '26pt' if large else '17pt' }}"}
      - {text: "{{ heading }}", style: display, size: "{{ 'display' if large else 'head' }}", color: accent, caps: true, spacing: 0.05, lines: 1, grow: 1}
      - {text: "{{ aside }}", style: name, caps: true, spacing: 0.12, color: muted, width: auto}
  - {box: , fill: accent, height: 1.5pt, solid: true}
  - {box: , style: trim, height: 1.5pt}

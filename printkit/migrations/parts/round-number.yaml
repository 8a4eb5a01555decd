# The `number` of a round, at an edge where a paperclip can grip.
version: 2
width: 20mm
fill: "{{ 'accent' if number is odd else 'accent tint' }}"
color: reverse accent
stroke: accent light
align: center
valign: middle
pad: 1
column:
  - {text: "{{ 'Round' if number }}", style: label, color: reverse accent}
  - {text: "{{ number }}", style: display, leading: 0.95, lines: 1}

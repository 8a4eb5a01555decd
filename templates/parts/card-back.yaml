# The plain back that every card of a deck shares.
fill: accent
pad: 3.5
column:
  - {icon: "{{ system.icon }}", size: 64, color: reverse accent, align: center, grow: 1, stroke: gold, line: 1.5, radius: corner}

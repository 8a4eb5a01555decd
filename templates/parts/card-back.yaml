# The plain back that every card of a deck shares.
version: 2
fill: white
pad: 2.5
column:
  - style: art frame
    fill: accent tint
    grow: 1
    pad: 7
    column: [{emblem: "{{ system.icon }}", color: accent, grow: 1}]

# The plain back that every card of a deck shares.
version: 2
fill: accent frame
pad: 2.5
column:
  - style: art frame
    fill: accent
    grow: 1
    pad: 5
    column: [{emblem: "{{ system.icon }}", color: reverse accent, shadow: true, grow: 1}]

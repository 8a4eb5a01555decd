# The picture of `thing` (a phase, a status or a creature) on a disc of its colour.
version: 2
emblem: "{{ thing.icon }}"
width: 17pt
height: 17pt
pad: 2.25pt
radius: round
fill: "{{ thing.color }}"
color: "reverse {{ thing.color }}"

# The icon of `thing` (a phase or a status) on a disc of its colour.
icon: "{{ thing.icon }}"
width: 16pt
height: 16pt
size: 11
radius: round
fill: "{{ thing.color }}"
color: "reverse {{ thing.color }}"
valign: middle

# The round mark of `who`: the same colour and number on every aid.
version: 2
column: [{box: , width: 9pt}, {text: "{{ who.mark }}"}]
width: auto
pad: [0, 3pt]
height: 15pt
radius: round
fill: "{{ who.color if who.mark else 'white' }}"
stroke: "{{ who.color if who.mark else 'rule' }}"
color: reverse
font: heading
size: body
leading: 1
align: center
valign: middle

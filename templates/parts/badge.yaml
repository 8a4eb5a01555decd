# The round mark of `who`: the same colour and number on every aid.
text: "{{ who.mark }}"
width: "{{ max(15, 5 + 5.2 * (who.mark or '')|length) }}pt"
height: 15pt
radius: round
fill: "{{ who.color if who.mark else 'white' }}"
stroke: "{{ who.color if who.mark else 'rule' }}"
color: reverse
font: heading
size: 9
leading: 1
align: center
valign: middle

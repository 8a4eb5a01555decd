# The portrait or picture of `who`, set in a frame, with its number in a corner. A PC's frame is heavy, in any ink.
version: 2
with: {weight: 3 if who.pc and aid.ink == 'saver' else 1}
stack:
  - {if: who.portrait, portrait: "{{ who.portrait }}", radius: corner, stroke: "{{ who.color }}", line: "{{ weight }}"}
  - if: not who.portrait
    emblem: "{{ who.icon if who.shown }}"
    style: window
    fill: "{{ who.color ~ ' tint' if who.shown else 'white' }}"
    color: "{{ who.color }}"
    stroke: "{{ who.color }}"
    line: "{{ weight }}"
    pad: 1.25
    grow: 1
  - {if: who.number, at: bottom right, width: auto, pad: 0.75, column: [use: number-seal]}

# The portrait or picture of `who`, set in a frame, with its number in a corner.
version: 2
stack:
  - {if: who.portrait, image: "{{ who.portrait }}", radius: 0.5}
  - {if: not who.portrait, emblem: "{{ who.icon if who.shown }}", style: window, fill: "{{ who.color if who.shown else 'white' }}", color: "reverse {{ who.color }}", pad: 1.25, grow: 1, line: "{{ 3 if who.pc else 0.6 }}"}
  - {if: who.number, at: bottom right, width: auto, pad: 0.5, column: [use: number-seal]}

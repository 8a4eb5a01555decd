# The portrait of `who`, or its picture on its colour.
version: 2
stack:
  - {if: who.portrait, image: "{{ who.portrait }}"}
  - {if: not who.portrait, emblem: "{{ who.icon }}", style: art, fill: "{{ who.color }}", color: "reverse {{ who.color }}", pad: 1.25}

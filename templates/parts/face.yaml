# The portrait of `who`, or its icon on its colour.
stack:
  - {if: who.portrait, image: "{{ who.portrait }}"}
  - {if: not who.portrait, icon: "{{ who.icon }}", fill: "{{ who.color }}", color: "reverse {{ who.color }}", size: 44, grow: 1, pad: 1.5, align: center}

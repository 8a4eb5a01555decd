# The portrait of `who`, or its icon on its colour.
stack:
  - {if: who.portrait, image: "{{ who.portrait }}"}
  - {if: not who.portrait, icon: "{{ who.icon }}", fill: "{{ who.color }}", color: "reverse {{ who.color }}", size: "{{ max(44, 0.34 * min(piece.width, piece.height) / piece.zoom) }}", grow: 1, pad: 1.5, align: center}

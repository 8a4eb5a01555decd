# The picture of `who`, `side` points square. A PC's is round.
version: 2
width: "{{ side }}pt"
height: "{{ side }}pt"
stack:
  - {if: who.portrait, portrait: "{{ who.portrait }}", radius: "{{ 'round' if who.pc else 'corner' }}", stroke: "{{ who.color }}", line: "{{ 1.8 if who.pc and aid.ink == 'saver' else 1 }}"}
  - if: not who.portrait
    emblem: "{{ who.icon }}"
    radius: "{{ 'round' if who.pc else 'corner' }}"
    pad: "{{ side * (0.15 if who.pc else 0.08) }}pt"
    fill: "{{ who.color }}"
    color: "reverse {{ who.color }}"

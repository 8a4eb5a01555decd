# The picture of `who`, `side` points square, beside its `heading` and `caption`; a line to write on if it has no name.
gap: 1.25
valign: middle
row:
  - {if: who.heading, use: cameo}
  - grow: 1
    column:
      - if: who.heading
        first:
          - {text: "{{ who.heading }}", style: name, lines: 1}
          - {text: "{{ who.heading }}", style: name, size: body}
      - {text: "{{ who.caption }}", style: fine, leading: 1.1}
      - {if: not who.heading, box: , height: 6.2mm, under: rule}

# The badge of `who`, then `name`; a blank line if there is no name.
version: 2
gap: 1.25
valign: middle
row:
  - {use: badge, if: who.mark or not name}
  - grow: 1
    column:
      - {if: name, text: "{{ name }}", style: name}
      - {text: "{{ caption }}", style: fine}
      - {if: not name, box: , height: 6.2mm, under: rule}

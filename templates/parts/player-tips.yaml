# The foot of the fold-out's face: the names of a player's `choices`, and `tips` on the rules.
version: 2
if: choices or tips
over: gold
line: 1.2
pad: [1.25, 2]
gap: 1.25
column:
  - for: line in chunks(choices, 5 if piece.width > 450 else 3)
    align: center
    gap: 2.5
    row:
      - for: choice in line
        gap: 0.75
        valign: middle
        row:
          - {emblem: "{{ choice.icon }}", width: 14pt, height: 14pt, color: accent}
          - {text: "{{ choice.name }}", style: name}
  - if: tips
    across: "{{ 2 if piece.width > 450 else 1 }}"
    gap: 1
    grid:
      - for: item in tips
        gap: 1
        row:
          - {emblem: "{{ item.icon }}", width: 16pt, height: 16pt, color: accent}
          - {use: line, grow: 1, with: {on_screen: 9}, size: "{{ on_screen }}", leading: 1.1}

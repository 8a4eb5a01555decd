# Where the damage to each copy of `who` is marked.
version: 2
keep: true
under: rule
line: 0.4
pad: "{{ [1 if hit_sheet.is_roomy else 0.15, 0] }}"
gap: 1
valign: middle
row:
  - {use: who, with: {side: 17}, width: 24%}
  - for: stat in who.main
    width: 26pt
    column:
      - {text: "{{ stat.value }}", style: figure, size: large, lines: 1}
      - {if: stat.value is none, box: , style: blank}
  - grow: 1
    across: "{{ who.across if piece.width > 450 else 1 }}"
    gap: 0.4
    grid:
      - for: label in who.copies
        gap: 0.75
        valign: middle
        row:
          - if: label
            width: "{{ [0, 22, 29, 58][who.across if piece.width > 450 else 1] }}%"
            align: right
            first:
              - {text: "{{ label }}", style: name, size: body, leading: 1, lines: 1}
              - {text: "{{ label }}", style: name, size: fine, leading: 1}
          - grow: 1
            column:
              - {boxes: "{{ who.boxes }}", mark: "{{ who.marked }}", size: head, color: muted}
              - for: line in range(who.lines)
                with: {is_hurt: line == 0 and who.left is not none}
                row:
                  - {if: is_hurt, text: "{{ who.left }}", style: figure blank, size: large, leading: 1, lines: 1, color: red, valign: middle, radius: 0, grow: 1}
                  - {for: "cell in range(who.cells - (1 if is_hurt else 0))", box: , style: blank, radius: 0, grow: 1}
          - for: tally in who.tallies
            each:
              - {text: "{{ tally.label }}", style: label, spacing: 0, leading: 1, align: right, width: 34pt}
              - {boxes: "{{ tally.value }}", size: head, color: muted}
              - {if: tally.value is none, box: , style: blank, width: 34pt}

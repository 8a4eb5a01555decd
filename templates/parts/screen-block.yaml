# One `block` of the DM screen. Its rows share whatever height the board adds.
version: 2
place: "{{ block.place }}"
width: "{{ '100%' if block.wide }}"
column:
  - {use: screen-heading, with: {icon: block.icon, title: block.name, color: block.color, die: block.die}}
  - {prose: "{{ block.lead }}", style: strong, color: "{{ block.color }}", pad: [0.5, 0.5], leading: 1.1}
  - {for: sheet in block.tables, use: screen-table}
  - if: block.kind == 'party'
    use: screen-party
  - if: block.wide and block.lines
    with: {across: "clamp(floor(piece.width / (280 if panel.blocks|length == 1 or panel.count > 2 else 220)), 1, 3 if piece.width < 1000 else 5)"}
    each:
      - across: "{{ across }}"
        grow: "{{ block.lines|length }}"
        grid:
          - {for: "line in padded(block.lines, across * ceil(block.lines|length / across))", with: {shaded: false}, use: screen-line}
  - {for: line in block.lines, if: not block.wide, with: {shaded: false}, use: screen-line}
  - {prose: "{{ block.text }}", color: muted, pad: [0.3, 0.5, 0], leading: 1.1}

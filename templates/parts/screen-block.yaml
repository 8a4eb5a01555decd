# One `block` of the DM screen. Its rows share whatever height the board adds.
version: 2
place: "{{ block.place }}"
width: "{{ '100%' if block.wide }}"
stroke: "{{ block.color }}"
line: 1
pad: 0.5pt
column:
  - {use: screen-heading, with: {icon: block.icon, title: block.name, color: block.color, die: block.die}}
  - {prose: "{{ block.lead }}", style: strong, color: "{{ block.color }}", pad: [0.75, 1.25]}
  - {for: sheet in block.tables, use: screen-table}
  - if: block.kind == 'party'
    use: screen-party
  - if: block.wide and block.lines
    with: {across: "clamp(floor(piece.width / (280 if panel.blocks|length == 1 else 180)), 1, 3 if piece.width < 1000 else 5)"}
    each:
      - across: "{{ across }}"
        grow: "{{ block.lines|length }}"
        grid:
          - {for: "line in padded(block.lines, across * ceil(block.lines|length / across))", with: {shaded: "(loop.index - 1) // across % 2"}, use: screen-line}
  - for: line in block.lines
    if: not block.wide
    with: {shaded: "(loop.index + (1 if block.lead or block.tables and block.tables[-1].rows|length % 2 else 0)) % 2 == 0"}
    use: screen-line
  - {prose: "{{ block.text }}", color: muted, pad: [0.5, 1.25, 0.75], over: rule, line: 0.4}

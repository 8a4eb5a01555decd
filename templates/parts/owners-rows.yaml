# The name of `who` beside its `rows` of deeds, and beside its traits and boxes if `facts` is true.
version: 2
with: {indent: 84 if wide else 0}
over: "{{ 'none' if loop.first else 'rule' }}"
line: 0.6
column:
  - {if: not wide, use: owner-name, repeat: true}
  - for: deed in ([none] if facts else []) + rows
    with: {leads: loop.first}
    keep: true
    row:
      - {if: wide, width: "{{ indent }}pt", column: [{if: leads, use: owner-name}]}
      - {if: deed, use: deed-row, grow: 1, with: {ruled: not leads}}
      - {if: not deed, grow: 1, pad: [0.4, 0], gap: 0.5, column: [{use: creature-facts}, {use: use-boxes}, {for: pool in who.refills, use: round-boxes}]}

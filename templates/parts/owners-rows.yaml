# The name of `who` beside its `rows` of deeds.
version: 2
over: "{{ 'none' if loop.first else 'rule' }}"
line: 0.6
column:
  - {if: not wide, use: owner-name, repeat: true}
  - for: deed in who.rows
    with: {ruled: not loop.first}
    keep: true
    row:
      - {if: wide, width: "{{ indent }}pt", column: [{if: not ruled, use: owner-name}]}
      - {use: deed-row, grow: 1}

# Lines to write on, where a panel has room left.
version: 2
place: rest
stroke: slate
line: 1
pad: 0.5pt
column:
  - {use: screen-heading, with: {icon: "'pencil'", title: "'Notes'", color: "'slate'", die: none}}
  - {ruled: 6.5mm, grow: 1, color: rule, pad: [0, 1.5, 2]}

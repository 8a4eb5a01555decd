# Lines to write on, where a panel has room left.
place: rest
stroke: rule
line: 0.6
column:
  - {use: screen-heading, with: {icon: "'pencil'", title: "'Notes'", color: "'slate'", die: none}}
  - {ruled: 6.5mm, grow: 1, color: rule, pad: [0, 1.5, 2]}

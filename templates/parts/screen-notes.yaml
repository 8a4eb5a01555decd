# Lines to write on, where a panel has room left.
version: 2
place: rest
column:
  - {use: screen-heading, with: {icon: "'pencil'", title: "'Notes'", color: "'slate'", die: none}}
  - {ruled: 6.5mm, grow: 1, color: rule, pad: [0, 0, 1]}

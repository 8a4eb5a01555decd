# The head of a block: its `icon` and `title` over a rule of its `color`, and any `die` to roll.
version: 2
repeat: true
color: "{{ color }}"
under: "{{ color }}"
line: 1.2
pad: [0, 0.5, 0.25]
gap: 1
valign: middle
row:
  - {icon: "{{ icon }}", size: lead}
  - {text: "{{ title }}", style: name, caps: true, spacing: 0.04, grow: 1}
  - {text: "{{ die }}", style: name}

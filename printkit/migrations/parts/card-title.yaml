# The head of a card: its `name` over its `subtitle`.
version: 2
repeat: true
color: reverse
pad: [0, 0, 0, 0.5]
gap: 0.25
column:
  - {text: "{{ name }}", style: display, size: head, lines: 1}
  - {text: "{{ subtitle }}", style: label, color: reverse muted, spacing: 0.1}

# One `line` of a block: a rule, a phase or a status. Every other one is `shaded`.
version: 2
keep: true
grow: 1
fill: "{{ 'wash' if shaded else 'none' }}"
pad: [0.5, 1.25]
gap: 1.25
valign: middle
row:
  - {if: line.icon, use: medal, with: {thing: line}}
  - grow: 1
    leading: 1.15
    text:
      - {text: "{{ line.name }}{{ '.' if line.text and (line.name|trim('.')) == line.name else '' }} ", style: strong}
      - prose: "{{ line.text }}"
      - {text: " ({{ line.aside }})", color: muted}

# One `line` of a block: a rule, a phase or a status.
version: 2
keep: true
grow: 1
under: rule
line: 0.4
pad: [0.3, 0.5]
gap: 1
valign: middle
row:
  - {if: line.icon, emblem: "{{ line.icon }}", color: "{{ line.color }}", width: 14pt, height: 14pt}
  - grow: 1
    leading: 1.1
    text:
      - {text: "{{ line.name }}{{ '.' if line.text and (line.name|trim('.')) == line.name else '' }} ", style: strong}
      - prose: "{{ line.text }}"
      - {text: " ({{ line.aside }})", color: muted}

# The party's slots, `members`, under one line of labels.
version: 2
gap: 0.75
column:
  - repeat: true
    gap: 0.75
    under: accent
    line: 1.2
    valign: bottom
    pad: [0, 0, 0.5]
    row:
      - {text: Party, style: section, under: none, pad: 0, grow: 1}
      - {for: stat in blank_pc.main, text: "{{ stat.label }}", style: label, width: 26pt, align: center}
  - {for: who in members, with: {who: who or blank_pc}, use: slot, grow: 1}

# A name with its main figures, for `who`; blanks where they are not known.
gap: 0.75
valign: middle
keep: true
row:
  - {use: name, with: {name: who.name, caption: none}, grow: 1}
  - for: stat in who.main
    text: "{{ stat.value }}"
    style: figure blank
    size: 13
    width: 26pt
    valign: middle

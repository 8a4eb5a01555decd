# An item's only `figure`, on one line, which leaves more room for its picture.
version: 2
under: "{{ line.rule }}"
pad: [0, 0, 0.5]
gap: 1.25
align: center
valign: middle
row:
  - {text: "{{ figure.label }}", style: label, width: auto}
  - {text: "{{ figure.value }}", style: figure, color: "{{ line.color }}", width: auto}
  - {if: figure.is_blank, box: , style: blank, width: 30pt}
  - {if: figure.note, text: "{{ figure.note }}", style: fine, align: left, leading: 1.05, width: auto}

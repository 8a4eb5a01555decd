# One figure on a stat card, `stat`, under its label and its score.
version: 2
grow: 1
align: center
pad: [0, 0.15]
column:
  - {text: "{{ words(stat.label, stat.score) }}", style: label, spacing: 0, leading: 1}
  - {text: "{{ stat.value }}", style: name, leading: 1}
  - {if: stat.value is none, box: , style: blank}

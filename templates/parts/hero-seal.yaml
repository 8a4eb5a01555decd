# One main figure, `stat`, on a seal that is `side` points wide and white enough to write on.
version: 2
style: seal
width: "{{ side }}pt"
height: "{{ side }}pt"
fill: white
color: ink
column:
  - {text: "{{ stat.value }}", style: figure, size: "{{ 'display' if side > 45 else 'large' }}", leading: 0.9, lines: 1, height: "{{ side * 0.44 }}pt"}
  - {text: "{{ stat.label }}", style: label, spacing: 0, leading: 0.9, lines: 1}

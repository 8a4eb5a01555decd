# One stop of a track of rounds, with its `label` in type of `size`. The clip slides over the slot at its `edge`.
version: 2
grow: 1
stroke: accent
line: 0.8
color: accent
align: center
gap: 0.5
pad: "{{ [0, 0, 1.5] if edge == 'top' else [0.75, 0, 0] }}"
column:
  - {if: edge == 'top', polygon: "0,0 1,0 1,0.8 0.5,1 0,0.8", width: 5mm, height: 11mm, fill: gold}
  - {text: "{{ label }}", style: figure, size: "{{ size }}", leading: 1, lines: 1}
  - {if: edge == 'bottom', polygon: "0,1 0,0.4 0.5,0 1,0.4 1,1", width: 4mm, height: 3mm, fill: gold}

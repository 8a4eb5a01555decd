# A tent seen from the side: flat with its two folds, and then astride the screen.
version: 2
pad: [0, 0, 0, 2]
gap: 1
valign: middle
row:
  - width: 50pt
    height: 15pt
    stack:
      - {polygon: "0,0.42 0.5,0.42 0.5,0.58 0,0.58", stroke: ink, line: 0.5}
      - {for: "x in [0.22, 0.28]", polygon: "{{ x }},0.2 {{ x }},0.8", stroke: accent, line: 0.6}
      - {polygon: "0.57,0.34 0.66,0.5 0.57,0.66", fill: muted, solid: true}
      - {polygon: "0.83,0.16 0.89,0.16 0.89,1 0.83,1", fill: rule, solid: true}
      - {for: "line in ['0.75,0.8 0.815,0.06', '0.81,0.06 0.91,0.06', '0.905,0.06 0.97,0.8']", polygon: "{{ line }}", stroke: accent, line: 1.2}
  - {text: "Fold on the dotted lines,\nand hang it on the screen.", size: fine, leading: 1.05, grow: 1}

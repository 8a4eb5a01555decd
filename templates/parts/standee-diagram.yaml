# How a standee stands: its two slit feet from below, and then the whole from the side.
version: 2
pad: [0, 0, 0, 2]
gap: 1
valign: middle
row:
  - width: 50pt
    height: 15pt
    stack:
      - {for: "foot in ['0,0.1 0.22,0.1 0.22,0.9 0,0.9', '0.27,0.1 0.49,0.1 0.49,0.9 0.27,0.9']", polygon: "{{ foot }}", stroke: ink, line: 0.5}
      - {for: "slit in ['0.15,0.1 0.15,0.5', '0.34,0.9 0.34,0.5']", polygon: "{{ slit }}", stroke: accent, line: 1.2}
      - {polygon: "0.56,0.34 0.64,0.5 0.56,0.66", fill: muted, solid: true}
      - for: "line in ['0.7,0.92 0.84,0.04', '0.84,0.04 0.98,0.92', '0.7,0.92 0.91,0.76', '0.98,0.92 0.77,0.76']"
        polygon: "{{ line }}"
        stroke: accent
        line: 1
  - {text: "Cut both slits, fold, and\nslide one into the other.", size: fine, leading: 1.05, grow: 1}

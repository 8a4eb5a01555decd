# A twenty-sided die that shows `number`.
version: 2
width: 250pt
height: 282pt
stack:
  - for: >-
      facet in [
        ['0.5,0 1,0.25 0.5,0.14', 'accent soft'], ['0.5,0 0,0.25 0.5,0.14', 'accent light'],
        ['0,0.25 0.5,0.14 0.11,0.7', 'accent soft'], ['1,0.25 0.5,0.14 0.89,0.7', 'accent'],
        ['0,0.25 0.11,0.7 0,0.75', 'accent'], ['1,0.25 0.89,0.7 1,0.75', 'accent soft'],
        ['0,0.75 0.11,0.7 0.5,1', 'accent soft'], ['1,0.75 0.89,0.7 0.5,1', 'accent soft'],
        ['0.11,0.7 0.89,0.7 0.5,1', 'accent'], ['0.5,0.14 0.89,0.7 0.11,0.7', 'plate']]
    polygon: "{{ facet[0] }}"
    fill: "{{ facet[1] }}"
    stroke: gold
    line: 2.5
  - {text: "{{ number }}", style: numeral, size: sign, color: accent, align: center, valign: bottom, pad: [0, 15, 22.5], leading: 0.9, lines: 1}

# A twenty-sided die that shows `number`.
width: 250pt
height: 280pt
line: 2.5
stack:
  - {polygon: "0.5,0 1,0.25 1,0.75 0.5,1 0,0.75 0,0.25", fill: accent, stroke: accent, line: 3}
  - {polygon: "0.5,0 1,0.25 0.5,0.12 0,0.25", fill: accent light, stroke: gold, line: 2}
  - {polygon: "0,0.75 0.07,0.73 0.5,1 0.93,0.73 1,0.75 0.5,1", fill: accent light, stroke: gold, line: 2}
  - {polygon: "0.5,0 0.5,0.12", stroke: gold, line: 2}
  - {polygon: "0,0.25 0.07,0.73", stroke: gold, line: 2}
  - {polygon: "1,0.25 0.93,0.73", stroke: gold, line: 2}
  - {polygon: "0.5,0.12 0.93,0.73 0.07,0.73", fill: white, stroke: gold, line: 3}
  - {polygon: "0.5,0 1,0.25 1,0.75 0.5,1 0,0.75 0,0.25", stroke: gold, line: 3}
  - {text: "{{ number }}", style: display, size: 96, color: accent, align: center, valign: bottom, pad: [0, 15, 19], leading: 0.9, lines: 1}

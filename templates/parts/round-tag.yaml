# When something happens, `label`, as a tag at the head of its line.
version: 2
column:
  - {text: "{{ label|replace(' ', '\_') }}", style: label, spacing: 0, color: accent, fill: accent tint, stroke: accent, line: 0.5, radius: 0.5, align: center, width: 56pt, pad: [0.25, 0]}

# A `phase`, large enough to read across a table.
fill: "{{ phase.color }} tint"
stroke: "{{ phase.color }}"
line: 1
radius: corner
grow: 1
row:
  - {icon: "{{ phase.icon }}", fill: "{{ phase.color }}", color: "reverse {{ phase.color }}", radius: corner, width: "{{ 19 if roomy else 14 }}", size: "{{ 46 if roomy else 30 }}", pad: 1}
  - grow: 1
    valign: middle
    pad: [0.5, 2.5]
    gap: "{{ 0.5 if roomy else 0 }}"
    column:
      - {text: "{{ phase.name }}", style: display, size: "{{ 28 if roomy else 20 }}", color: "{{ phase.color }}", lines: 1}
      - {prose: "{{ phase.text }}", size: "{{ 12 if roomy else 11 }}", leading: 1.15}
  - {text: "{{ phase.number }}", style: display, color: "{{ phase.color }} light", pad: [0, 2.5, 0, 0], valign: middle, size: "{{ 36 if roomy else 26 }}"}

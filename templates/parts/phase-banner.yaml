# A `phase`, large enough to read across a table. A `scale` of 1 suits three to a page.
fill: "{{ phase.color }} tint"
stroke: "{{ phase.color }}"
line: 1
radius: corner
grow: 1
row:
  - {icon: "{{ phase.icon }}", fill: "{{ phase.color }}", color: "reverse {{ phase.color }}", radius: corner, width: "{{ 19 * scale }}", size: "{{ 44 * scale }}", pad: 0.75}
  - grow: 1
    valign: middle
    pad: [0.25, 2.5]
    gap: "{{ max(0, 2 * scale - 1.5) }}"
    column:
      - {text: "{{ phase.name }}", style: display, size: "{{ 28 * scale }}", color: "{{ phase.color }}", lines: 1}
      - {prose: "{{ phase.text }}", size: "{{ max(10.5, 12 * scale) }}", leading: 1.15}
  - {if: round.numbered, text: "{{ phase.number }}", style: display, color: "{{ phase.color }} soft", pad: [0, 2.5, 0, 0], valign: middle, size: "{{ 36 * scale }}"}

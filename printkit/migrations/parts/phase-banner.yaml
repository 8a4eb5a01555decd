# A `phase`, large enough to read across a table. A `scale` under 1 suits more than three to a page.
version: 2
fill: "{{ phase.color }} tint"
radius: corner
grow: 1
row:
  - {emblem: "{{ phase.icon }}", style: window, fill: "{{ phase.color }}", color: "reverse {{ phase.color }}", width: "{{ 19 * scale }}", pad: 1.25}
  - grow: 1
    valign: middle
    pad: [0.25, 2.5]
    column:
      - {text: "{{ phase.name }}", style: display, size: "{{ 'display' if scale >= 1 else 'head' }}", color: "{{ phase.color }}", lines: 1}
      - {prose: "{{ phase.text }}", size: "{{ 'large' if scale >= 1.2 else 'lead' }}", leading: 1.15}
  - {if: round.numbered, text: "{{ phase.number }}", style: display, color: "{{ phase.color }} soft", pad: [0, 2.5, 0, 0], valign: middle}

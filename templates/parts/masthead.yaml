# The band at the head of a page: `kicker` over `heading`.
repeat: true
column:
  - row:
      - grow: 1
        column:
          - {text: "{{ kicker }}", style: label, color: reverse muted, size: 8, spacing: 0.14}
          - {text: "{{ heading }}", style: display, size: 21, color: reverse accent, lines: 1}
      - {icon: "{{ system.icon }}", size: 28, color: reverse accent}
    fill: accent
    pad: [1.75, 3]
    gap: 2
    valign: middle
  - {box: , height: 2.5pt, fill: gold}

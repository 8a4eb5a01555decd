# A line of `pools`, each with its boxes to tick.
version: 2
gap: 1
valign: middle
row:
  - for: pool in pools
    each:
      - {text: "{{ pool.label }}", style: label}
      - {boxes: "{{ pool.ticks }}", size: head, color: muted, pad: [0, 1.5, 0, 0]}

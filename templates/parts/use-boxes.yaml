# The slots and other uses of a creature, in `lines`, each with its boxes to tick.
version: 2
gap: 0.5
column:
  - for: pools in lines
    gap: 0.75
    valign: middle
    row:
      - for: pool in pools
        each:
          - {text: "{{ pool.label }}", style: label, spacing: 0}
          - {boxes: "{{ pool.ticks }}", size: large, color: muted, pad: [0, 1.25, 0, 0]}

# The slots and other uses of a creature, in `lines`, each with its boxes to tick.
version: 2
gap: 0.5
column:
  - for: pools in lines
    first:  # where the type is too large for one line, each pool takes its own
      - for: rows in [[pools], chunks(pools, 1)]
        gap: 0.5
        column:
          - for: side_by_side in rows
            gap: 0.75
            valign: middle
            row:
              - for: pool in side_by_side
                each:
                  - {text: "{{ pool.label|replace(' ', '\_') if side_by_side|length > 1 else pool.label }}", style: label, spacing: 0}
                  - {boxes: "{{ pool.ticks }}", size: large, color: muted, pad: [0, 1.25, 0, 0]}

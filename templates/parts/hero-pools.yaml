# The slots and other uses of `who`: boxes to tick, or one box to write in where their number is not known.
version: 2
gap: 1.25
column:
  - for: pools in who.pool_lines
    gap: 1
    valign: "{{ 'bottom' if pools|rejectattr('ticks')|list else 'middle' }}"
    row:
      - for: pool in pools
        each:
          - if: pool.ticks
            each:
              - {text: "{{ pool.label }}", style: label, spacing: 0, leading: 1}
              - {boxes: "{{ pool.ticks }}", size: large, color: muted, pad: [0, 1, 0, 0]}
          - if: not pool.ticks
            width: auto
            column:
              - {text: "{{ pool.label }}", style: label, spacing: 0, leading: 1.1}
              - {text: "{{ pool.value }}", style: blank, width: "{{ 7.5 if pool.level else 14 }}mm", valign: middle, align: center}

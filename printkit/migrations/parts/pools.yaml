# Boxes to tick for what `who` can spend.
version: 2
each:
  - for: line in chunks(who.pools, 2 if piece.width > 400 else 1)
    gap: 1.5
    valign: middle
    row:
      - for: pool in line
        each:
          - {text: "{{ pool.label }}", style: label}
          - {boxes: "{{ pool.ticks }}", size: head, color: muted, pad: [0, 2, 0, 0]}

# Uses that come back every round, `pool`, with a cell for each round and `cells` to a line.
version: 2
keep: true
gap: 0.25
column:
  - {text: "{{ words(pool.owner, pool.label ~ ': ' ~ pool.value ~ ' in each round', between=' · ') }}", style: label, spacing: 0}
  - across: "{{ cells }}"
    gap: 0.5
    grid:
      - for: number in range(1, rounds + 1)
        stroke: rule
        line: 0.5
        radius: 0.5
        height: "{{ 13 if pool.pips else 18 }}pt"
        valign: middle
        pad: [0, 0.6]
        align: "{{ 'center' if pool.pips else 'left' }}"
        gap: 0.3
        row:
          - {text: "{{ number }}", style: label, color: accent, spacing: 0, pad: [0, 0.3, 0, 0]}
          - {for: pip in range(pool.pips), box: , width: "{{ 9 if pool.pips < 4 else 5 }}pt", height: 9pt, radius: round, stroke: muted}

# Who can do what in one phase, `band`.
version: 2
keep: "{{ band.is_short }}"
with: {indent: 78 if wide else 0, heads: band.columns}
column:
  - repeat: true
    fill: "{{ band.color }} tint"
    under: "{{ band.color }}"
    line: 1
    pad: [0.25, 0]
    column:
      - gap: 1
        valign: middle
        row:
          - {if: wide, use: phase-name, width: "{{ 104 + indent }}pt"}
          - {if: not wide, use: phase-name, grow: 1}
          # No head stands over the dice, so the phase's text may start there.
          - {if: heads.roll or heads.save or heads.harm, use: column-heads, with: {wide: false}}
          - {if: wide, prose: "{{ band.text }}", grow: 1, leading: 1.05}
      - {if: not wide, prose: "{{ band.text }}"}
  - {for: who in band.rows, use: owners-rows}
  - {if: not band.rows, ruled: 7mm, lines: 2, color: rule}

# `count` stops of the round track from `start`, along the `side` edge. The clip slides over the slot.
version: 2
width: 17mm
column:
  - for: round in range(start, start + count)
    grow: 1
    stroke: accent
    line: 0.8
    color: accent
    valign: middle
    align: center
    pad: [0.25, 0]
    gap: 0.5
    column:
      - {if: count <= 6 and piece.height > 650, text: Round, style: label, color: accent, pad: [0, 2mm]}
      - {text: "{{ round }}", style: figure, size: "{{ 'display' if count <= 7 and piece.height > 650 else 'head' }}", leading: 0.85}
      - align: "{{ side }}"
        column:
          - {polygon: "{{ '0,0 0.85,0 1,0.5 0.85,1 0,1' if side == 'left' else '1,0 0.15,0 0,0.5 0.15,1 1,1' }}", width: 13mm, height: 2.5mm, fill: gold}

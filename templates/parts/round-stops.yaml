# `count` stops of the round track from `start`, along the `side` edge. The clip slides over the slot.
version: 2
width: 17mm
column:
  - for: round in range(start, start + count)
    grow: 1
    fill: "{{ 'accent frame' if round is odd else 'accent deep' }}"
    stroke: "{{ 'accent' if aid.ink == 'saver' else 'gold' }}"
    color: reverse accent
    valign: middle
    align: center
    pad: [0.25, 0]
    gap: 0.5
    column:
      - {if: count <= 7 and piece.height > 650, text: Round, style: label, color: reverse accent}
      - {text: "{{ round }}", style: figure, size: "{{ 'display' if count <= 8 and piece.height > 650 else 'head' }}", leading: 0.85}
      - align: "{{ side }}"
        column:
          - {polygon: "{{ '0,0 0.85,0 1,0.5 0.85,1 0,1' if side == 'left' else '1,0 0.15,0 0,0.5 0.15,1 1,1' }}", width: 13mm, height: 3.5mm, fill: white, stroke: accent light}

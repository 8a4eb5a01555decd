# Five stops of the round track from `start`. The clip slides over the slot, under the number.
width: 17mm
column:
  - for: round in range(start, start + 5)
    grow: 1
    fill: "{{ 'accent tint' if round is odd else 'wash' }}"
    under: accent light
    valign: middle
    gap: 0.75
    align: center
    column:
      - {if: piece.height > 650, text: Round, style: label, color: accent}
      - {text: "{{ round }}", style: display, color: accent, leading: 0.85}
      - align: "{{ side }}"
        column:
          - {polygon: "{{ '0,0 0.8,0 1,0.5 0.8,1 0,1' if side == 'left' else '1,0 0.2,0 0,0.5 0.2,1 1,1' }}", width: 13mm, height: 4.5mm, fill: white, stroke: accent light}

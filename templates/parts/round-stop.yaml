# Round `number`, at the `edge` where a paperclip can grip, with room to note what ends in it.
version: 2
grow: 1
gap: 1.5
pad: "{{ [0.75, 1.5, 0.75, 0] if edge == 'left' else [0.75, 0, 0.75, 1.5] }}"
row:
  - for: "place in ['number', 'notes'] if edge == 'left' else ['notes', 'number']"
    if: number
    each:
      - if: place == 'number'
        width: "{{ 24 if numeral == 'huge' else 21 }}mm"
        style: art
        fill: "{{ 'accent tint' if number is odd else 'white' }}"
        pattern: none
        stroke: accent
        line: 1
        color: accent
        align: center
        valign: middle
        column:
          - {text: Round, style: label, color: accent, spacing: "{{ 0 if aid.large_print else 0.14 }}", leading: 1, pad: [0, 2mm]}
          - pad: [0, 2mm]
            first:
              - {text: "{{ number }}", style: numeral, size: "{{ numeral }}", leading: 1, lines: 1}
              - {text: "{{ number }}", style: numeral, leading: 1, lines: 1}
          - align: "{{ edge }}"
            column:
              - {polygon: "{{ '0,0 0.85,0 1,0.5 0.85,1 0,1' if edge == 'left' else '1,0 0.15,0 0,0.5 0.15,1 1,1' }}", width: 16mm, height: 3mm, fill: gold}
      - if: place == 'notes'
        grow: 1
        style: panel
        fill: none
        pad: [1, 1.5, 1.5]
        column:
          - gap: 1
            row:
              - {text: "{{ prompt }}", style: label, color: accent, grow: 1}
              - {text: "{{ round_sheet.rounds[number - 1].stretch }}", style: name, color: accent, width: auto, leading: 0.9}
          - {ruled: 7mm, grow: 1, color: rule}

# The fold-out's flap, which hangs on the DM's side.
with: {members: "share(padded(party[:10 * aid.panels], max(8, aid.panels * (7 if piece.height > 650 else 4))), panel, aid.panels)"}
column:
  - fill: accent
    pad: [1, 4]
    gap: 2
    valign: middle
    row:
      - {text: "{{ title or 'Game master' if panel == 1 else '' }}", style: name, color: reverse accent, grow: 1, lines: 1}
      - {text: "{{ system.name }}", style: label, color: reverse muted, spacing: 0.14}
  - {box: , height: 2pt, fill: gold}
  - grow: 1
    pad: [2.5, 4, 3]
    gap: 4
    row:
      - {use: slots, grow: 1}
      - grow: 1.15
        gap: 1.25
        column:
          - with: {steps: "share(phases|selectattr('track')|list, panel, aid.panels)"}
            each:
              - {if: steps, text: "{{ round.title }}", style: section}
              - for: thing in steps
                gap: 1.5
                grow: 1
                valign: middle
                row:
                  - use: medal
                  - grow: 1
                    text:
                      - {text: "{{ thing.name|trim('.') }}. ", style: name, size: 10, color: "{{ thing.color }}"}
                      - prose: "{{ thing.detail or thing.text }}"
          - gap: 2
            row:
              - for: "end in [['Round starts', round.start, panel == 1], ['Round ends', round.end, panel == aid.panels]]"
                if: end[1] and end[2]
                grow: 1
                fill: wash
                stroke: rule
                line: 0.4
                radius: corner
                pad: 1.5
                gap: 0.5
                column:
                  - {text: "{{ end[0] }}", style: label, color: accent, size: 8}
                  - {for: "item in end[1]", use: line}

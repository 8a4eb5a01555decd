# The fold-out's flap, which hangs on the DM's side.
version: 2
with:
  members: "share(padded(party[:10 * aid.panels], max(8, aid.panels * 4)), panel, aid.panels)"
  steps: "share(phases|selectattr('track')|list, panel, aid.panels)"
style: page
column:
  - style: band
    pad: [1.25, 4]
    gap: 2
    valign: middle
    row:
      - {text: "{{ 'Game master' if panel == 1 else '' }}", style: display, size: lead, caps: true, spacing: 0.08, grow: 1}
      - {text: "{{ system.name }}", style: label, color: reverse muted, spacing: 0.14}
  - {box: , style: trim}
  - grow: 1
    pad: [2, 4, 2.5]
    gap: 4
    row:
      - {use: slots, grow: 1}
      - grow: 1.35
        first:
          # The whole rule of each step where there is room, then the players' short words, then the names alone.
          - for: "words_of in ['detail', 'text', none]"
            gap: 1
            column:
              - {if: steps, text: "{{ round.title }}", style: section}
              - for: thing in steps
                gap: 1.5
                grow: 1
                valign: middle
                row:
                  - use: medal
                  - grow: 1
                    leading: 1.12
                    text:
                      - {text: "{{ thing.name|trim('.') }}. ", style: strong, color: "{{ thing.color }}"}
                      - {if: words_of, prose: "{{ thing[words_of] or thing.text }}"}
              - gap: 1.5
                row:
                  - for: "end in [['Round starts', round.start, panel == 1], ['Round ends', round.end, panel == aid.panels]]"
                    if: end[1] and end[2]
                    grow: 1
                    style: panel
                    gap: 0.5
                    column:
                      - {text: "{{ end[0] }}", style: label, color: accent}
                      - {for: "item in end[1]", use: line, leading: 1.12}

# The fold-out's face. Both tracks run along cut edges, where a paperclip can grip.
with: {steps: "phases|selectattr('track')|list"}
column:
  - fill: accent
    height: "{{ 13 if piece.height > 650 else 11 }}"
    pad: [1, 4]
    gap: 3
    valign: middle
    row:
      - {icon: "{{ system.icon }}", size: 30, color: reverse accent}
      - grow: 1
        align: center
        column:
          - {text: "{{ round.title if panel == 1 else system.name }}", style: display, caps: true, spacing: 0.08, color: reverse accent, lines: 1}
          - {prose: "{{ round.text if panel == 1 }}", size: 10, color: reverse}
      - {if: piece.width > 450, icon: "{{ system.icon }}", size: 30, color: reverse accent}
  - {box: , height: 2.5pt, fill: gold}
  - grow: 1
    row:
      - {if: panel == 1, use: round-stops, with: {start: 1, side: "'left'"}}
      - grow: 1
        pad: [2.5, 3]
        gap: 1.5
        with: {own: "share(steps, panel, aid.panels)", room: "(piece.height - 400) / ceil(steps|length / aid.panels or 1)"}
        column:
          - {for: phase in own, use: phase-banner, with: {scale: "clamp(room / 112, 0.7, 1.7 if piece.width > 450 else 1)"}}
          - {if: not own, icon: "{{ system.icon }}", size: 120, color: accent light, grow: 1, align: center}
          - if: round.choices|length <= 5 and steps|length <= 3 * aid.panels
            align: center
            gap: 3
            pad: [0.5, 0, 0]
            row:
              - for: choice in share(round.choices, panel, aid.panels)
                gap: 0.75
                valign: middle
                row:
                  - {icon: "{{ choice.icon }}", size: 13, color: accent}
                  - {text: "{{ choice.name }}", style: name, color: accent}
      - {if: panel == aid.panels, use: round-stops, with: {start: 6, side: "'right'"}}
  - row:
      - for: run in runs(share(stops, panel, aid.panels), 'group')
        grow: "{{ run|length }}"
        column:
          - {text: "{{ run[0].group }}", style: name, size: 12, caps: true, spacing: 0.12, align: center, fill: accent, stroke: "{{ 'accent' if aid.ink == 'saver' else 'white' }}", color: reverse accent, pad: 0.75}
          - row:
              - for: stop in run
                grow: 1
                fill: "{{ stop.color }}"
                stroke: "{{ stop.color if aid.ink == 'saver' else 'white' }}"
                color: "reverse {{ stop.color }}"
                align: center
                pad: [1.25, 0.5, 0]
                gap: 0.5
                column:
                  - {text: "{{ stop.short }}", style: head, lines: 1}
                  - gap: 1.25
                    row:
                      - {icon: "{{ stop.icon }}", size: 22}
                      - {polygon: "0,1 0,0.18 0.5,0 1,0.18 1,1", width: 6mm, height: "{{ '14mm' if piece.height > 650 else '9mm' }}", fill: white, stroke: "{{ stop.color }}"}

# The fold-out's face. Both tracks run along cut edges, where a paperclip can grip.
version: 2
with:
  steps: "phases|selectattr('track')|list"
  per_side: "clamp(ceil(rounds / 2), 5, 10 if aid.room[1] > 650 else 6)"
column:
  - grow: 1
    row:
      - {if: panel == 1, use: round-stops, with: {start: 1, count: per_side, side: "'left'"}}
      - grow: 1
        column:
          - style: band
            height: "{{ 13.5 if piece.height > 650 else 11 }}"
            pad: [0.5, 3]
            align: center
            valign: middle
            column:
              - {text: "{{ round.title if panel == 1 else system.name }}", style: display, caps: true, spacing: 0.08, lines: 1}
              - {prose: "{{ round.text if panel == 1 }}", size: lead, leading: 1.1, lines: 1}
          - {box: , style: trim}
          - style: stage
            pattern: none
            grow: 1
            column:
              - grow: 1
                row:
                  - {if: panel == 1, style: stage, grow: 1, pad: [2, 1.75], stack: [use: cycle]}
                  - with: {own: "steps if aid.panels == 1 else share(steps, panel - 1, aid.panels - 1)"}
                    if: aid.panels == 1 or panel > 1
                    grow: 0.9
                    fill: plate
                    color: ink
                    pad: [2, 2, 2, 2.5]
                    column:
                      - {if: own, use: phase-list, with: {steps: own}, grow: 1}
                      - {if: not own, emblem: "{{ system.icon }}", color: accent light, grow: 1, pad: 8}
              - {use: player-tips, with: {tips: "share(round.tips, panel, aid.panels)", choices: "share(round.choices, panel, aid.panels)"}}
      - {if: panel == aid.panels, use: round-stops, with: {start: per_side + 1, count: per_side, side: "'right'"}}
  - use: phase-track

# The fold-out's face. Both tracks run along cut edges, where a paperclip can grip.
version: 2
with:
  face: "fold_out.panels[panel - 1]"
  per_side: "clamp(ceil(rounds / 2), 5, 10 if aid.room[1] > 650 else 6)"
  titles: "{'steps': 'Step by step', 'choices': 'Your choices', 'tips': 'Remember', 'statuses': 'Statuses'}"
style: page
for_players: true
column:
  - grow: 1
    row:
      - {if: panel == 1, use: round-stops, with: {start: 1, count: per_side, side: "'left'"}}
      - grow: 1
        column:
          - pad: [1.75, 3, 1]
            align: center
            column:
              - {text: "{{ round.title if panel == 1 else titles[face.sections[0].kind] if face.sections else system.name }}", style: display, size: "{{ 'display' if piece.height > 540 else 'head' }}", color: accent, caps: true, spacing: 0.08, lines: 1}
              - {prose: "{{ round.text if panel == 1 }}", size: "{{ 'lead' if piece.height > 540 else 9 }}", leading: 1.1}
          - {box: , style: trim, height: 1.5pt}
          - grow: 1
            pad: [1.75, 2.5]
            gap: 2.5
            row:
              - {if: panel == 1, use: cycle, grow: 1.25}
              - {for: section in face.sections, use: face-list, grow: 1}
              - {if: panel > 1 and not face.sections, emblem: "{{ system.icon }}", color: accent light, grow: 1, pad: 8}
          - {use: player-tips, with: {tips: face.tips, choices: face.choices}}
      - {if: panel == aid.panels, use: round-stops, with: {start: per_side + 1, count: per_side, side: "'right'"}}
  - {if: face.stops, use: phase-track}

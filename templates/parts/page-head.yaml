# The light head of one of the DM's pages: its `heading`, and how hard the fight is, if it has a `rating`.
version: 2
repeat: true
gap: 0.35
column:
  - gap: 1.75
    valign: middle
    under: accent
    line: 1.6
    pad: [0, 0, 1.5]
    row:
      - {emblem: "{{ system.icon }}", width: 28pt, height: 28pt, pad: 3pt, radius: corner, fill: accent, color: reverse accent}
      - grow: 1
        color: accent
        gap: 0.3
        column:
          - {text: "{{ aid.title }} · {{ system.name }}", style: label, spacing: 0.14, leading: 1}
          - first:
              - {text: "{{ heading }}", style: display, leading: 0.92, lines: 1}
              - {text: "{{ heading }}", style: display, size: large}
      - if: rating
        align: right
        column:
          - text:
              - {text: "{{ rating.rating|capitalize }}\_ ", style: name, color: accent}
              - {text: "{{ rating.xp }}\_XP"}
              - {if: rating.adjusted_xp != rating.xp, text: ", {{ rating.adjusted_xp }}\_adjusted"}
          - style: fine
            text:
              - {for: "step in rating.thresholds|dictsort(by='value')", text: "{{ '' if loop.first else ' · ' }}{{ step[0]|capitalize }}\_{{ step[1] }}"}
  - {box: , style: trim, height: 0.8pt}

# An outside panel: the rule set's statuses, each with the picture of its token.
version: 2
with: {across: "clamp(ceil(panel.statuses|length / (6 if piece.wide else 10)), 1, 3 if piece.wide else 2)"}
style: page
for_players: true
gap: 1.5
across: 1
board:
  - {use: screen-banner, with: {heading: "'Statuses'", aside: system.name, large: true}}
  - across: "{{ across }}"
    gap: 1
    grid:
      - for: thing in panel.statuses
        gap: 1.25
        valign: middle
        pad: [0, 1, 0.5, 0]
        under: rule
        line: 0.4
        row:
          - {use: medal, width: 24pt, height: 24pt, pad: 3pt}
          - grow: 1
            column:
              - {text: "{{ thing.name }}{{ ' #' if thing.stacks else '' }}", style: name, size: large, leading: 1}
              - {prose: "{{ thing.text }}", leading: 1.1}
  - {use: screen-credit}

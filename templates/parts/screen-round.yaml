# The round for the players: its wheel, and each phase in order. Three phases stand under the wheel, more beside it.
version: 2
with:
  steps: "phases|selectattr('track')|list"
  below: "piece.wide and phases|selectattr('track')|list|length <= 3"
gap: 1.25
column:
  - {prose: "{{ round.text }}", style: name, align: center}
  - if: below and steps
    each:
      - {grow: 1, stack: [{box: , height: 90pt}, {use: cycle}]}
      - gap: 1
        row:
          - for: phase in steps
            grow: 1
            radius: corner
            stroke: "{{ phase.color }}"
            line: 0.6
            align: center
            column:
              - {text: "{{ words(phase.number ~ '.' if round.numbered, phase.name) }}", style: name, size: large, color: "{{ phase.color }}", pad: [0.75, 0.75, 0]}
              - {prose: "{{ phase.text }}", leading: 1.1, pad: [0.75, 1], grow: 1, valign: middle}
  - if: not below and steps
    grow: 1
    gap: 1.5
    row:
      - {if: not piece.wide or round.choices|length <= 6, use: cycle, grow: 5}
      - grow: 6
        gap: 0.75
        column:
          - for: phase in steps
            grow: 1
            radius: corner
            stroke: "{{ phase.color }}"
            line: 0.6
            row:
              - {emblem: "{{ phase.icon }}", width: 24pt, pad: [2pt, 0, 2pt, 4pt], color: "{{ phase.color }}"}
              - grow: 1
                pad: [0.5, 1.25]
                valign: middle
                column:
                  - {text: "{{ words(phase.number ~ '.' if round.numbered, phase.name) }}", style: name, size: large, color: "{{ phase.color }}"}
                  - {prose: "{{ phase.text }}", leading: 1.1}

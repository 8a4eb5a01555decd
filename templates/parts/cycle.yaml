# The round as a wheel, as large as its box: names on a ring of arrows, and pictures within. Give it a size, or `grow`.
version: 2
with: {turning: "phases|selectattr('track')|rejectattr('once')|list"}
stack:
  - gap: 0.75
    band: 0.23
    wheel:
      - {for: phase in turning, rim: "{{ phase.short }}", font: heading, caps: true, spacing: 0.06, fill: "{{ phase.color }}", color: "reverse {{ phase.color }}"}
  - column:
      - {box: , grow: 1}
      - grow: 6.4
        row:
          - {box: , grow: 1}
          - grow: 6.4
            band: 0.58
            wheel:
              - for: phase in turning
                emblem: "{{ phase.icon }}"
                color: "{{ phase.color }}"
          - {box: , grow: 1}
      - {box: , grow: 1}
  - column:
      - {box: , grow: 2}
      - grow: 1
        row:
          - {box: , grow: 2}
          # The `cycle` icon turns against the ring.
          - {emblem: "{{ 'game:clockwise-rotation' if system.icon == 'game:cycle' else system.icon }}", color: gold, grow: 1}
          - {box: , grow: 2}
      - {box: , grow: 2}

# The round as a wheel, as large as its box. Give it a size, or `grow`.
version: 2
stack:
  - gap: 0.75
    wheel:
      - for: phase in phases|selectattr('track')|rejectattr('once')|list
        emblem: "{{ phase.icon }}"
        fill: "{{ phase.color }}"
        color: "reverse {{ phase.color }}"
        shadow: true
  - column:
      - {box: , grow: 3}
      - grow: 3
        row:
          - {box: , grow: 3}
          - {emblem: "{{ system.icon }}", color: accent, grow: 3}
          - {box: , grow: 3}
      - {box: , grow: 3}

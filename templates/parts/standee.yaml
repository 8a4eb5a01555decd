# A standee for `who`. Each foot has a slit from the opposite side, and the two slide together to make the base.
version: 2
with: {foot: "max(24, 0.135 * piece.down)"}
column:
  - for: turn in [180, 0]
    each:
      - {if: not turn, fold: , color: muted}
      - rotate: "{{ turn }}"
        height: "{{ piece.down / 2 }}pt"
        column:
          - {use: figure-face, with: {plate: "clamp(0.08 * piece.down, 28 if aid.large_print and piece.down > 200 else 16, 34)"}, grow: 1}
          - {fold: , color: muted}
          - height: "{{ foot }}pt"
            stack:
              - {polygon: "0.5,0.56 0.5,0.8", stroke: ink, line: 1}
              - {cut: "{{ '0,0.68 0.5,0.68' }}", stroke: ink, line: 1}
              - {emblem: "game:scissors", color: muted, at: top left, width: 50%, height: "{{ 0.64 * foot }}pt", pad: ["{{ 0.2 * foot }}pt", 0, 0]}

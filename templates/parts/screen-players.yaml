# The panel that faces the players. The board sets it in the largest type that fits.
version: 2
style: page
for_players: true
gap: 2
across: 1
smallest: 9
board:
  - {use: screen-banner, with: {heading: round.title, aside: system.name, large: true}}
  - gap: 1.5
    keep: true
    column:
      - if: piece.wide
        grow: 3
        gap: 1.5
        row:
          - {use: screen-round, grow: 5}
          - {use: screen-choices, if: round.choices, grow: "{{ 9 if round.choices|length > 6 else 4.5 if round.choices|length > 4 and piece.height < 400 else 2.7 }}"}
      - {if: not piece.wide, use: screen-round, grow: 3}
      - {if: not piece.wide and round.choices, use: screen-choices, grow: 2}
      - if: round.tips
        across: "{{ min(round.tips|length, 4 if piece.wide else 2) if round.tips|length % 3 else 3 }}"
        gap: 1.5
        grow: 0.3
        grid:
          - for: tip in round.tips
            over: gold
            line: 1.2
            pad: [1, 1, 0, 0]
            gap: 0.5
            column:
              - gap: 1
                valign: middle
                row:
                  - {icon: "{{ tip.icon }}", size: large, color: accent}
                  - {text: "{{ tip.name }}", style: name, color: accent, grow: 1}
              - {prose: "{{ tip.text }}", leading: 1.15}
  - {use: screen-credit}

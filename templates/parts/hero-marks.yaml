# Where the player of `who` marks damage, uses, and what each round gives to spend. A spot takes a coin or a 16 mm die.
version: 2
gap: 1.25
with:
  beside: who.spends|length <= 4 and piece.width > 320
  has_track: who.has_tracks and who.track
column:
  - gap: 2
    row:
      - if: has_track
        grow: 1
        gap: 0.5
        with: {across: "floor((piece.width - 16 - (50 * who.spends|length if beside else 0)) / 28)"}
        column:
          - text:
              - {text: "{{ who.track.label }} left\_ ", style: label, color: red}
              - {text: Write each new total., style: fine}
          - across: "{{ across }}"
            gap: 0.5
            grow: 1
            grid:
              - {text: "{{ first(who.track.left, who.track.value) }}", style: figure blank, size: large, leading: 1, lines: 1, valign: middle, stroke: red, line: 1}
              - {for: "box in range(across * (3 if across < 8 else 2) - 1)", box: , style: blank}
      - {if: who.spends and beside, use: hero-spends, width: "{{ 50 * who.spends|length - 2 }}pt"}
  - {if: not beside, use: hero-spends}
  - {if: who.pool_lines, use: hero-pools}

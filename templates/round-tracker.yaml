version: 2
title: Round tracker
about: A mat or a paperclip strip of rounds, with room to note when effects end.
audience: players
scope: "{{ 'fight' if round.reroll or round.declare else 'evening' }}"
pieces:
  - for: page in chunks(range(1, rounds + 1), 20)
    if: aid.style != 'strip' and not (round.declare or round.reroll and (aid.style == 'grid' or not order_track))
    with: {rows: "max(3, ceil(page|length / 2))", prompt: "'Ends this round'"}
    front:
      style: page
      gap: 1
      column:
        - {use: page-head, with: {heading: "'Rounds'", rating: none}, pad: [2.5, 3, 0]}
        - grow: 1
          with: {numeral: "'huge' if piece.height / rows > 90 else 'display'"}
          column:
            - for: line in range(rows)
              grow: 1
              row:
                - for: "edge in ['left', 'right']"
                  width: 50%
                  column:
                    - {use: round-stop, with: {number: "padded(share(page, 1 if edge == 'left' else 2, 2), rows)[line]"}}

  - for: page in chunks(range(1, rounds + 1), 10)
    if: aid.style == 'strip'
    part: strip
    with: {edge: "'left'", numeral: "'display'", prompt: "'Ends'"}
    front:
      style: page
      column:
        - {for: number in page, use: round-stop, pad: [0.25, 1, 0.25, 0]}

  # Where the order is rolled or declared anew each round, the rounds head a grid of everyone who takes part.
  # An order track holds rolls but not declarations, so beside one a grid of rolls comes only on request.
  - if: aid.style != 'strip' and (round.declare or round.reroll and (aid.style == 'grid' or not order_track))
    enlarge: 100
    front:
      style: page
      with: {grids: "ceil(rounds / max(1, piece.width // (100 if round.declare else 38)))"}
      column:
        - {use: page-head, with: {heading: "round.declare or 'Rounds and initiative'", rating: none}, pad: [2.5, 3, 0]}
        - {prose: "{{ round.reroll }}", style: name, size: large, color: accent, pad: [2, 3, 0], repeat: true}
        - {for: "part in range(1, grids + 1)", use: round-grid, with: {columns: "share(round_sheet.rounds, part, grids)"}, grow: 1, pad: [2, 3, 2]}

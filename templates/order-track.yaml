version: 2
title: Order track
about: A numbered track and a chit for each roll, for an order that is rolled anew each round.
audience: players
empty: this game does not roll its order each round; a rule set of your own can add an `order_track`
grows_in_large_print: true
pieces:
  # The track, and then any stops that only an NPC can reach, which are held back.
  - for: >-
      board in track_boards(order_track, aid.size, aid.room) if order_track and not round.sides else []
    part: board
    with: {board_width: board.width, board_height: board.height}
    front: {use: order-board}

  - for: who in order_track.chits if order_track and not round.sides else []
    front: {use: order-chit}

  # Blanks, for whoever else joins in and for a further roll.
  - if: order_track and not round.sides
    copies: 2 if npcs else 10
    front:
      pad: 2mm
      gap: 0.5
      column:
        - {emblem: "{{ system.icon }}", color: rule, grow: 1}
        - {box: , style: blank}

  - if: order_track and round.sides
    part: sides
    front: {use: order-sides}
  - if: order_track and round.sides
    front:
      pad: [0.75, 0.75, 2mm]
      gap: 0.5
      column:
        - {emblem: "game:laurel-crown", style: band window, pad: 0.5, grow: 1}
        - {text: Goes first, style: name, size: body, align: center, leading: 1, lines: 1}

version: 2
title: Initiative tents
about: Tents for the top of the screen, with a picture for the players and figures for the DM.
audience: both
pieces:
  - for: "turn in (turns_each if aid.each else turns) or padded([], 8)"
    diagram: {use: tent-diagram}
    front:
      with:
        who: turn.public if turn else blank_pc
        spine: "min(aid.spine|default(0) / piece.zoom, piece.down / 5)"
      column:
        - {use: tent-figures, with: {who: turn.own if turn else blank_pc}, rotate: 180, height: "{{ (piece.down - spine) / 2 }}pt"}
        - {fold: , color: muted}
        - if: spine
          each:
            - {box: , height: "{{ spine }}pt", fill: "{{ who.color }} light"}
            - {fold: , color: muted}
        - {use: figure-face, with: {plate: 32}, height: "{{ (piece.down - spine) / 2 }}pt", for_players: true}

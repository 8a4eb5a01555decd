version: 2
title: Initiative tents
about: Tents for the top of the screen, with a picture for the players and figures for the DM.
audience: both
pieces:
  - for: "turn in (turns_each if aid.each else turns) or padded([], 9)"
    front:
      column:
        - {use: tent-figures, with: {who: turn.own if turn else blank_pc}, rotate: 180, height: "{{ piece.down / 2 }}pt"}
        - {fold: , color: muted}
        - with: {who: turn.public if turn else blank_pc}
          height: "{{ piece.down / 2 }}pt"
          fill: "{{ 'gold' if who.pc else 'wash' if who.ally else 'night' }}"
          color: reverse
          pad: [1.25, 1.25, 0]
          column:
            - {use: picture-window, grow: 1}
            - {use: nameplate, height: 32pt, pad: [0.25, 0.5]}

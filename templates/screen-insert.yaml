version: 2
title: Screen insert
about: Panels for a pocket screen, with the rules for the DM and the round for the players.
audience: both
scope: evening
pieces:
  - for: panel in screen
    enlarge: 100
    front:
      each:
        - {if: panel.players, use: screen-players}
        - if: not panel.players
          style: page
          gap: 1.5
          board:
            - {if: piece.width * piece.height > 250000, use: masthead, with: {kicker: "'Game master'", heading: system.name}}
            # A small panel has no room to spare for a masthead.
            - {if: piece.width * piece.height <= 250000, repeat: true, style: band name, text: "{{ system.name }}", pad: [1, 2.5]}
            - {for: block in panel.blocks, use: screen-block}
            - {use: screen-notes}
            - {use: screen-credit}

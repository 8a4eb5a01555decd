version: 1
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
            - {use: masthead, with: {kicker: "'Game master'", heading: system.name}}
            - {for: block in panel.blocks, use: screen-block}
            - {use: screen-notes}
            - {use: screen-credit}

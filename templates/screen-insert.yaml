version: 2
title: Screen insert
about: Panels for a pocket screen, with the rules inside and the round, the statuses or your picture outside.
audience: both
scope: evening
pieces:
  - for: panel in screen
    enlarge: 100
    front:
      each:
        - {if: panel.shows == 'players', use: screen-players}
        - {if: panel.shows == 'cycle', use: screen-cycle}
        - {if: panel.shows == 'rounds', use: screen-rounds}
        - {if: panel.shows == 'statuses', use: screen-statuses}
        - {if: panel.picture, column: [{image: "{{ panel.picture }}", grow: 1}]}
        - if: not panel.players
          style: page
          gap: 1.75
          smallest: 9
          # Narrow columns waste least where a whole book of rules must fit.
          across: "{{ floor(piece.width / 172) if panel.blocks|length > 20 and panel.count < 3 else 0 }}"
          pieces: "{{ panel.count }}"
          board:
            - {use: screen-banner, with: {heading: system.name, aside: "'Game master'", large: false}}
            - {for: block in panel.blocks, use: screen-block}
            - {use: screen-notes}
            - {use: screen-credit}

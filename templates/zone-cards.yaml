version: 2
title: Zone cards
about: Numbered slots to lay beside the turn order, square zone tiles, and terrain tokens.
audience: players
grows_in_large_print: true
pieces:
  - for: number in range(1, heads + 1)
    front:
      pad: 1.5
      gap: 2
      row:
        - style: window
          fill: accent tint
          stroke: accent
          line: 1.5
          shadow: false
          color: accent
          grow: 1
          align: center
          valign: middle
          column:
            - {text: Zone, style: name, caps: true, spacing: 0.16}
            - {text: "{{ number }}", style: numeral, size: huge, lines: 1}
        - valign: middle
          column:
            - style: spot
              width: 1.15in
              height: 1.15in
              radius: corner
              gap: 0.5
              column: [{icon: "game:stack", size: display, color: rule}, {text: Tile, style: label}]
  - for: tile in tiles
    if: not tile.round and (tile.needed or aid.all|default(false))
    part: tile
    copies: first(tile.count, 2)
    front:
      pad: [1, 1.5, 1.5]
      align: center
      first:
        # The effect in full if it fits; the cheat sheet has it in any case.
        - for: with_text in [true, false]
          gap: 0.25
          column:
            - grow: 1
              stack:
                - {box: , height: 24pt}
                - {emblem: "{{ tile.icon }}", style: window, fill: "{{ tile.color }}", color: "reverse {{ tile.color }}", pad: 0.6}
            - first:
                - {text: "{{ tile.name }}", style: name, leading: 1, lines: 1}
                - {text: "{{ tile.name }}", style: name, size: body, leading: 1}
            - {if: tile.text, prose: "{{ words(tile.kind, tile.text if with_text, between=': ') }}", size: fine, leading: 1.05}
            - {if: not tile.text, box: , style: blank}
      grow: 1
  - part: tile
    copies: 2
    front:
      pad: 1
      column:
        - {text: Zone, style: label, grow: 1, stroke: rule, line: 2, radius: corner, align: center, valign: bottom, pad: 1}
  - for: tile in tiles
    if: tile.round and (tile.needed or aid.all|default(false))
    part: terrain
    copies: first(tile.count, 1)
    front:
      pad: 4.5pt
      stack:
        - fill: "{{ tile.color }} frame"
          color: "reverse {{ tile.color }}"
          radius: round
          stack:
            - pad: 12pt
              stack: [{emblem: "{{ tile.icon }}", style: art, fill: "{{ tile.color }}", color: "reverse {{ tile.color }}", stroke: gold, radius: round, pad: 7pt}]
            - first: [{rim: "{{ tile.name }}", style: rim, band: 12pt}, {text: "{{ tile.name }}", style: name, size: fine, align: center, valign: middle, fill: white, color: ink, radius: round, pad: 3}]
            - {rim: Terrain, style: rim, band: 12pt, valign: bottom}

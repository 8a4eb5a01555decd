version: 1
title: Zone cards
about: Numbered slots to lay beside the turn order, square zone tiles, and terrain tokens.
audience: players
pieces:
  - for: number in range(1, heads + 1)
    front:
      row:
        - grow: 1
          fill: accent tint
          stroke: "{{ 'accent' if aid.ink == 'saver' else 'none' }}"
          align: center
          valign: middle
          column:
            - {text: Zone, style: label, color: accent, size: 9, spacing: 0.14}
            - {text: "{{ number }}", style: display, size: 48, color: accent, lines: 1}
        - pad: [0, 3]
          valign: middle
          column:
            - {text: Tile, style: label, width: 1.15in, height: 1.15in, stroke: rule, radius: 0.5, align: center, valign: middle}
  - for: tile in tiles
    if: tile.kind != 'Terrain'
    part: tile
    copies: first(tile.count, 2)
    front:
      fill: "{{ tile.color }}"
      pad: 1
      column:
        - grow: 1
          fill: white
          stroke: "{{ tile.color }}"
          radius: 0.5
          align: center
          valign: middle
          pad: [0.75, 1]
          gap: 0.25
          column:
            - {icon: "{{ tile.icon }}", size: 28, color: "{{ tile.color }}", grow: 1}
            - {text: "{{ tile.name }}", style: name, size: 10, leading: 1, lines: 2}
            - {prose: "{{ words(tile.kind, tile.text, between=': ') if tile.text|length <= 45 else tile.kind }}", if: tile.text, size: 8, leading: 1.05}
            - {if: not tile.text, box: , style: blank}
  - part: tile
    spare: true
    front:
      fill: rule
      pad: 1
      column:
        - {text: Zone, style: name, size: 10, grow: 1, fill: white, stroke: rule, radius: 0.5, align: center, valign: bottom, pad: 1.5}
  - for: tile in tiles
    if: tile.kind == 'Terrain'
    part: terrain
    copies: first(tile.count, 1)
    front:
      fill: "{{ tile.color }}"
      color: "reverse {{ tile.color }}"
      radius: round
      align: center
      valign: middle
      pad: [1.5, 2.5]
      column:
        - {icon: "{{ tile.icon }}", size: 28}
        - {text: "{{ tile.name }}", style: name, lines: 2, leading: 1}
        - {text: Terrain, style: label, color: reverse muted}
